import { setTimeout as sleep } from 'node:timers/promises';
import {
  restoreFromBackup,
  type BackupOptions,
  type ControlPlane,
  type OperatorPackage,
  type TestNamespace,
} from '@windlass/testing';
import type { Dice } from './dice.ts';
import { faults, runFault, serverFaults, slowFaults, type FaultTarget } from './faults.ts';
import { Guests } from './guests.ts';
import { Replicas } from './replicas.ts';
import {
  messageOf,
  ignoreNotFoundOrConflict,
  type Prepare,
  type RollBack,
  type Scenario,
} from './scenario.ts';

/** Enough for the longest backoff plus the time that an operator takes to notice a silent watch. */
const timeToConverge = 150_000;

/** Runs one operator's scenario: it picks the users' acts, injects faults and checks the result. */
export class ScenarioRunner implements AsyncDisposable {
  readonly name: string;
  /** What was done, and when. */
  readonly journal: string[] = [];
  readonly counts = { acts: 0, faults: 0 };
  /** The latest failure of a convergence check. It is reported if the operator was slow to converge. */
  lastFailedCheck = { time: 0, text: '' };
  readonly #namespace: TestNamespace;
  readonly #scenario: Scenario;
  readonly #guests: Guests | undefined;
  readonly #target: FaultTarget;
  readonly #dice: Record<'acts' | 'faults', Dice>;
  #rollBack: RollBack | undefined;

  private constructor(
    namespace: TestNamespace,
    scenario: Scenario,
    guests: Guests | undefined,
    target: FaultTarget,
    dice: Dice,
  ) {
    this.name = namespace.name.replace('chaos-', '');
    this.#namespace = namespace;
    this.#scenario = scenario;
    this.#guests = guests;
    this.#target = target;
    this.#dice = { acts: dice.for('acts'), faults: dice.for('faults') };
  }

  static async start(
    cluster: ControlPlane,
    operator: OperatorPackage,
    prepare: Prepare,
    dice: Dice,
  ): Promise<ScenarioRunner> {
    const namespace = await cluster.namespace({ name: `chaos-${operator.name}` });
    const scenario = await prepare(namespace, dice.for('choices'), cluster);
    const proxy = await cluster.startProxy();
    const guests = scenario.createGuest && new Guests(namespace, scenario.createGuest);
    const namespaces = guests ? [namespace, guests.namespace] : [namespace];
    const replicas = await Replicas.start(namespace, operator, { env: scenario.env, proxy, namespaces });
    return new ScenarioRunner(
      namespace,
      scenario,
      guests,
      { cluster, proxy, replicas, server: scenario.server },
      dice,
    );
  }

  get logs(): string[] {
    return this.#target.replicas.logs;
  }

  /** Makes random acts, one at a time, until the time `until`. When it resolves, no act is under way. */
  async act(until: number): Promise<void> {
    while (Date.now() < until) await this.#actOnce();
  }

  /** Injects random faults, two at a time, until the time `until`. When it resolves, no fault is in force. */
  async injectFaults(until: number, { slow }: { slow: boolean }): Promise<void> {
    const oneAfterAnother = async (): Promise<void> => {
      while (Date.now() < until) await this.#injectOneFault(slow);
    };
    await Promise.all([oneAfterAnother(), oneAfterAnother()]);
    this.#target.proxy.clearRequests();
  }

  /** Call it just before a snapshot of etcd, and `rollBack` once that snapshot is restored. */
  async saveExpectations(): Promise<void> {
    this.#note('SNAPSHOT');
    this.#rollBack = await this.#scenario.saveExpectations();
  }

  async rollBack(): Promise<void> {
    this.#note('RESTORED');
    await this.#rollBack?.();
  }

  async converge(): Promise<void> {
    await this.#eventually(async () => {
      await this.#scenario.assertConverged();
      await this.#guests?.assertConverged();
    });
  }

  /** The operator sees and writes nothing meanwhile, and is then killed. Its webhooks still answer. */
  async restoreNamespace(options: BackupOptions): Promise<void> {
    const { proxy, replicas } = this.#target;
    this.#note(`RESTORED FROM A BACKUP ${JSON.stringify(options)}`);
    using _events = proxy.holdEvents({});
    using _requests = proxy.reset({ verb: 'write', where: ({ resource }) => resource !== 'leases' });
    await restoreFromBackup(this.#namespace, replicas.operator, options);
    await this.#scenario.restored?.(options);
    await replicas.killAll();
  }

  async removeAll(): Promise<void> {
    const { operator } = this.#target.replicas;
    await Promise.all([this.#scenario.removeAll(), this.#guests?.removeAll(operator, this.#scenario.env)]);
    await this.#eventually(() => this.#scenario.assertNothingLeft());
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#target.replicas[Symbol.asyncDispose]();
  }

  async #actOnce(): Promise<void> {
    const dice = this.#dice.acts;
    const [name, act] = dice.pick(Object.entries({ ...this.#scenario.acts, ...this.#guests?.acts }));
    this.counts.acts++;
    const object = await act().catch(ignoreNotFoundOrConflict);
    this.#note(`${name}: ${object ?? 'missed'}`);
    // Vary the pause, so that edits arrive at every stage of a pass, and also between passes.
    await sleep(dice.pick([0, 20, 100, 400, 1000]));
  }

  async #injectOneFault(slow: boolean): Promise<void> {
    const dice = this.#dice.faults;
    const usual = { ...faults, ...(this.#target.server && serverFaults), ...this.#scenario.faults };
    const [name, startFault] = dice.pick(Object.entries(slow && dice.oneIn(25) ? slowFaults : usual));
    await sleep(dice.between(0, 5000));
    this.counts.faults++;
    this.#note(`FAULT ${name}`);
    await runFault(startFault, this.#target, dice);
  }

  async #eventually(check: () => Promise<void>): Promise<void> {
    const recordFailure = (error: unknown): never => {
      this.lastFailedCheck = { time: Date.now(), text: messageOf(error).split('\n', 1).join() };
      throw error;
    };
    await this.#namespace.eventually(() => check().catch(recordFailure), { timeout: timeToConverge });
    this.#target.replicas.assertCleanLogs(this.#scenario.secrets());
  }

  #note(text: string): void {
    this.journal.push(`${new Date().toISOString()} ${text}`);
  }
}
