import { Namespace } from '@windlass/runtime';
import { ignoreNotFound } from '../cluster/api.ts';
import type { RunningOperator, TestNamespace } from '../cluster/cluster.ts';
import { conditionOf } from '../cluster/conditions.ts';
import { watchChanges } from '../cluster/history.ts';
import type { FaultProxy } from '../proxy/fault-proxy.ts';
import type { FaultMatch } from '../proxy/fault.ts';
import type { ProxiedRequest } from '../proxy/request.ts';
import { StopWaiting, poll } from '../system/wait.ts';
import type { Collection } from './collections.ts';
import type { Effects } from './effects.ts';
import { textOf, type Difference, type Expectation, type Recording } from './expectation.ts';
import type { Trap } from './faults.ts';
import { Idleness } from './idleness.ts';
import { restore, type BackupOptions } from './restore.ts';
import { entryFor, snapshotOf, type Snapshot } from './snapshot.ts';
import { externalTitle, fieldsOf, type State } from './state.ts';
import { Stored } from './stored.ts';
import { Witness } from './witness.ts';
import { describeWrite, isWrite, nthOf, sortOf, type StepWrite } from './writes.ts';

/** What all the runs of one story share. */
export interface RunContext {
  operator: RunningOperator;
  proxy: FaultProxy;
  effects: Effects;
  /** Returns all that the operator's `plan` prints for a namespace. */
  plan: (namespace: TestNamespace) => Promise<string>;
  collections: Collection[];
  primaryKinds: string[];
  externalState: ((namespace: TestNamespace) => unknown) | undefined;
}

/** In a run without faults, a step is finished once the operator has been idle for this many milliseconds. */
const quietTime = 1000;
/** After a fault, an operator that has been idle for this long is not going to fix the state. */
const giveUpTime = 10_000;

/** One run of a story, in a namespace of its own. */
export class Run implements AsyncDisposable {
  readonly namespace: TestNamespace;
  readonly recording: Recording = { states: [], history: [] };
  /** The write that a trap has met. */
  trapped: ProxiedRequest | undefined;
  wasStruck = false;
  readonly #context: RunContext;
  readonly #watches = new DisposableStack();
  readonly #witness: Witness;
  readonly #excuses: ((difference: Difference) => boolean)[] = [];
  readonly #idleness: Idleness;
  /** The fault of this step, until it is over. */
  #trap: Trap | undefined;
  #springing: Promise<void> | undefined;

  private constructor(context: RunContext, namespace: TestNamespace) {
    this.#context = context;
    this.namespace = namespace;
    this.#witness = new Witness(context.operator, namespace);
    this.#idleness = new Idleness(context.operator, context.proxy, () => !!this.#trap?.hasStruck());
  }

  static async start(context: RunContext): Promise<Run> {
    const run = new Run(context, await context.operator.namespace());
    const { namespace, recording } = run;
    for (const collection of context.collections) {
      const watch = await watchChanges(namespace.cluster.api, collection.pathIn(namespace.name), {
        onChange(change) {
          recording.history.push(...entryFor(collection, change.object));
          run.#witness.see(collection, change);
        },
        onBreak: () => undefined,
      });
      run.#watches.use(watch);
    }
    return run;
  }

  /** The operator's writes since the step began. */
  get writes(): ProxiedRequest[] {
    return this.#context.proxy.requests({ where: isWrite });
  }

  get hasRunningJob(): boolean {
    return this.#witness.runningJobs.length > 0;
  }

  beginStep(): void {
    this.#context.effects.clear();
    this.#context.proxy.clearRequests();
    this.#idleness.reset();
  }

  /** Matches one write of this step. */
  matchFor({ sort, nth }: StepWrite): FaultMatch {
    const isTheWrite = (request: ProxiedRequest): boolean => {
      if (sortOf(request) === sort && nthOf(request, this.writes) === nth) this.trapped ??= request;
      return request === this.trapped;
    };
    return { where: isTheWrite, times: 1 };
  }

  /** Springs a trap in the background, once it has struck. The story goes on meanwhile. */
  setTrap(trap: Trap): void {
    this.#trap = trap;
    this.#springing = poll(() => trap.hasStruck() || this.#trap !== trap, {
      what: 'the trap',
      timeout: Infinity,
    })
      .then(() => {
        this.wasStruck = this.#trap === trap;
        return this.wasStruck ? trap.spring() : undefined;
      })
      .finally(() => (this.#trap = undefined));
    // Avoids an unhandled rejection. `converge` awaits this promise later, and throws its error.
    this.#springing.catch(() => undefined);
  }

  /** From now on, overlooks the differences for which `isExcused` returns true. */
  excuse(isExcused: (difference: Difference) => boolean): void {
    this.#excuses.push(isExcused);
  }

  /** Waits until the operator has been idle for this many milliseconds, or until `isOver`. */
  async waitUntilIdle(time = quietTime, isOver = (): boolean => false): Promise<void> {
    await poll(async () => isOver() || (await this.#idleness.time()) > time, {
      what: 'the operator to finish',
    });
  }

  /** Waits until nothing more happens, and returns the state. */
  waitUntilQuiet(): Promise<State> {
    this.#idleness.reset();
    return poll(
      async () => {
        const { state, pending } = await this.readState();
        if (pending) this.#idleness.reset();
        if (pending) throw new Error(pending);
        if ((await this.#idleness.time()) < quietTime)
          throw new Error('It keeps sending requests or running passes');
        return state;
      },
      { what: 'the operator to finish' },
    );
  }

  /** Ends a step: waits until nothing more happens, and records the state. */
  async settle(): Promise<void> {
    await this.#record(await this.waitUntilQuiet());
  }

  /** Ends a step: waits until the state is as expected, and records it. If it never is, throws with the differences. */
  async converge(expectation: Expectation): Promise<void> {
    this.#idleness.reset();
    const state = await poll(
      async () => {
        const { state, hasGarbage } = await this.readState();
        const differences = this.#differences(expectation, [...this.recording.states, state]);
        const idleTime = await this.#idleness.time();
        if (differences.length === 0) return idleTime > 0 && state;
        const text = textOf(differences);
        throw idleTime > giveUpTime && !hasGarbage ? new StopWaiting(text) : new Error(text);
      },
      { what: 'the state of the undisturbed run' },
    );
    await this.removeTrap();
    await this.#record(state);
  }

  /**
   * After a mishap, waits until the state is that of the step numbered `index`, but for differences that are
   * `tolerable`, or until the operator has stopped trying. Returns the differences. With `endsJobs`, Jobs that run
   * again meanwhile are made to succeed.
   */
  async recover(
    expectation: Expectation,
    { index, endsJobs }: { index: number; endsJobs: boolean },
    isTolerable: (difference: Difference) => boolean,
  ): Promise<Difference[]> {
    const { states } = this.recording;
    states.splice(index);
    this.#idleness.reset();
    const [state, differences] = await poll(
      async () => {
        for (const job of endsJobs ? this.#witness.runningJobs : [])
          await this.namespace.endJob(job, 'Complete');
        const { state, hasGarbage } = await this.readState();
        const differences = this.#differences(expectation, [...states, state]);
        const patience = differences.every(isTolerable) ? quietTime : giveUpTime;
        if (hasGarbage || (await this.#idleness.time()) < patience) throw new Error(textOf(differences));
        return [state, differences] as const;
      },
      { what: 'the operator to finish' },
    );
    await this.#record(state);
    return differences;
  }

  /** Kills the operator and starts it again. Throws if its first passes change anything. */
  async restart(): Promise<void> {
    const { operator, proxy } = this.#context;
    const versions = async (): Promise<string> =>
      (await this.objects()).map(({ object }) => object.metadata.resourceVersion).join();
    await operator.kill();
    const before = await versions();
    proxy.clearRequests();
    const since = operator.mark();
    await operator.start();
    await poll(async () => (await this.#idleness.time()) > 0 || (await versions()) !== before, {
      what: 'the first passes',
    });
    const records = operator
      .logs({}, { since })
      .flatMap(({ wrote = [] }) => wrote as { description?: string }[]);
    // After a start, the runtime applies once more what the API server stores in other words. That changes nothing.
    const isUnchanged = (await versions()) === before;
    const writes = this.writes.filter(({ namespace }) => !isUnchanged || namespace !== this.namespace.name);
    const [write] = [
      ...writes.map(describeWrite),
      ...records.flatMap(({ description }) => description ?? []),
    ];
    if (write)
      throw new Error(`After a restart there was nothing to do, but the operator made the write "${write}"`);
  }

  /**
   * Runs `act` while the operator sees and changes nothing, and then kills it and starts it again. That is like being
   * down, except that its webhooks still answer.
   */
  async whileDown(act: () => Promise<void>): Promise<void> {
    const { operator, proxy } = this.#context;
    proxy.holdEvents({});
    proxy.reset({ where: ({ verb }) => verb !== 'watch' });
    await proxy.waitForAnswers();
    await act();
    await operator.kill();
    proxy.heal();
    await operator.start();
  }

  /** Throws if a plan for the namespace shows a secret value. */
  async checkPlan(): Promise<void> {
    if (this.#witness.knowsSecrets)
      this.#witness.assertNoSecretIn('a plan', await this.#context.plan(this.namespace));
  }

  restore(options: BackupOptions): Promise<void> {
    return restore(this.namespace, this.#context.collections, options);
  }

  /** Deletes the namespace, unless that has begun already, and waits until it is gone. */
  async deleteNamespace(): Promise<void> {
    const { cluster, name } = this.namespace;
    const found = await cluster.find(Namespace, name);
    if (found && !found.metadata.deletionTimestamp) await cluster.delete(Namespace, name);
    await poll(async () => !(await cluster.find(Namespace, name)), {
      what: 'the namespace to go',
      explain: async () => (await this.readState()).pending ?? '',
    });
    await this.#witness.check();
  }

  objects(): Promise<Stored[]> {
    return Stored.list(this.namespace, this.#context.collections);
  }

  /** The objects of the operator's own CRDs. */
  async primaries(): Promise<Stored[]> {
    const { primaryKinds } = this.#context;
    return (await this.objects()).filter(({ collection }) => primaryKinds.includes(collection.kind));
  }

  /** False if the status of some primary says that it is not Ready. */
  async isReady(): Promise<boolean> {
    return (await this.primaries()).every(({ object }) => (conditionOf(object)?.status ?? 'True') === 'True');
  }

  async readState(): Promise<Snapshot> {
    const { collections, externalState } = this.#context;
    const snapshot = snapshotOf(await this.objects(), collections);
    if (externalState)
      snapshot.state.set(externalTitle, fieldsOf(await externalState(this.namespace), this.namespace.name));
    return snapshot;
  }

  /** Removes the namespace's labels, so that the operator stops watching it. */
  async [Symbol.asyncDispose](): Promise<void> {
    this.#watches.dispose();
    await this.removeTrap().catch(() => undefined);
    const { cluster, name } = this.namespace;
    await cluster.patch(Namespace, name, { metadata: { labels: null } }).catch(ignoreNotFound);
  }

  /** Throws what springing the trap has thrown. */
  async removeTrap(): Promise<void> {
    this.#trap = undefined;
    await this.#springing;
    this.#context.effects.freezeAfter(0);
    this.#context.proxy.heal();
  }

  #differences(expectation: Expectation, states: State[]): Difference[] {
    return expectation
      .differencesIn({ states, history: [...this.recording.history, ...(states.at(-1) ?? [])] })
      .filter((difference) => !this.#excuses.some((isExcused) => isExcused(difference)));
  }

  async #record(state: State): Promise<void> {
    this.recording.states.push(state);
    this.recording.history.push(...state);
    await this.#witness.check();
  }
}
