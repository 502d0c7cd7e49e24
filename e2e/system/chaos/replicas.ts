import assert from 'node:assert/strict';
import {
  eventually,
  type Account,
  type OperatorOptions,
  type OperatorPackage,
  type RunningOperator,
  type TestNamespace,
} from '@windlass/testing';

const flags = [
  '--leader-elect',
  '--leader-elect-lease-duration=5s',
  '--leader-elect-renew-deadline=4s',
  '--leader-elect-retry-period=500ms',
];

/** Two replicas of an operator with leader election. Like pods, they start again whenever they end. */
export class Replicas implements AsyncDisposable {
  /** The ServiceAccount that both use. */
  readonly account: Account;
  readonly operator: OperatorPackage;
  readonly #replicas: RunningOperator[];
  readonly #supervision: Promise<unknown>;
  #wanted = true;

  private constructor(operator: OperatorPackage, replicas: [RunningOperator, RunningOperator]) {
    this.operator = operator;
    this.account = replicas[0].account;
    this.#replicas = replicas;
    this.#supervision = Promise.all(replicas.map((replica) => this.#supervise(replica)));
  }

  static async start(
    namespace: TestNamespace,
    operator: OperatorPackage,
    options: OperatorOptions,
  ): Promise<Replicas> {
    const start = (): Promise<RunningOperator> =>
      namespace.startOperator(operator, { ...options, flags, ready: false });
    return new Replicas(operator, [await start(), await start()]);
  }

  /** Waits up to two seconds for `isTime`, and then signals the leader. Does nothing if no replica leads. */
  async endLeader(signal: 'SIGTERM' | 'SIGKILL', isTime = (): boolean => true): Promise<void> {
    await eventually(isTime, { timeout: 2000 }).catch(() => undefined);
    const leader = this.#replicas.find(
      (replica) => replica.logs({ msg: /^(Starting |Leading|Stopping)/ }).at(-1)?.msg === 'Leading',
    );
    await (signal === 'SIGTERM' ? leader?.stop() : leader?.kill());
  }

  async killAll(): Promise<void> {
    await Promise.all(this.#replicas.map((replica) => replica.kill()));
  }

  /** Throws if a replica logged one of `secrets`, or exited for any reason other than a signal or a lost Lease. */
  assertCleanLogs(secrets: string[]): void {
    for (const replica of this.#replicas) {
      const crashes = replica.logs({ msg: /^(Uncaught|A promise was rejected|Exiting: (?!.*Lease))/ });
      assert.deepEqual(crashes, [], `${replica.name} crashed: ${JSON.stringify(crashes[0])}`);
      const { output } = replica;
      assert(!secrets.some((secret) => output.includes(secret)), `${replica.name} logged a secret value`);
    }
  }

  get logs(): string[] {
    return this.#replicas.map(({ output }) => output);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#wanted = false;
    await this.killAll();
    await this.#supervision;
  }

  async #supervise(replica: RunningOperator): Promise<void> {
    while (this.#wanted) {
      await replica.waitForExit({ timeout: Infinity });
      await this.#restartIfWanted(replica);
    }
  }

  async #restartIfWanted(replica: RunningOperator): Promise<void> {
    if (this.#wanted) await replica.start({ ready: false });
  }
}
