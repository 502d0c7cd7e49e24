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
import { textOf, type Difference, type Expectation, type Recording } from './expectation.ts';
import type { Trap } from './faults.ts';
import { entryFor, snapshotOf, type Snapshot } from './snapshot.ts';
import { externalTitle, fieldsOf, type State } from './state.ts';
import { Stored } from './stored.ts';
import { Witness } from './witness.ts';
import { describeWrite, isWrite, nthOf, sortOf, type StepWrite } from './writes.ts';

/** What all the runs of one story share. */
export interface RunContext {
  operator: RunningOperator;
  proxy: FaultProxy;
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
  /** True if a Job was unfinished at the end of the last step. */
  hadRunningJob = false;
  readonly #context: RunContext;
  readonly #watches = new DisposableStack();
  readonly #witness: Witness;
  readonly #excuses: ((difference: Difference) => boolean)[] = [];
  #lastBusy = 0;
  /** The fault of this step, until it is over. */
  #trap: Trap | undefined;
  #springing: Promise<void> | undefined;

  private constructor(context: RunContext, namespace: TestNamespace) {
    this.#context = context;
    this.namespace = namespace;
    this.#witness = new Witness(context.operator, namespace);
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

  beginStep(): void {
    this.#context.proxy.clearRequests();
    this.#lastBusy = Date.now();
  }

  /** Sets a trap for one write of this step, and springs it in the background. The story goes on meanwhile. */
  setTrap({ sort, nth }: StepWrite, trapFor: (write: FaultMatch) => Trap): void {
    const isTheWrite = (request: ProxiedRequest): boolean => {
      if (sortOf(request) === sort && nthOf(request, this.writes) === nth) this.trapped ??= request;
      return request === this.trapped;
    };
    const trap = (this.#trap = trapFor({ where: isTheWrite, times: 1 }));
    const hasCome = (): boolean => trap.fault.hits.length > 0 || this.#trap !== trap;
    this.#springing = poll(hasCome, { what: 'the write', timeout: Infinity })
      .then(() => (this.#trap === trap ? trap.spring() : undefined))
      .finally(() => (this.#trap = undefined));
    // Avoids an unhandled rejection. `converge` awaits this promise later, and throws its error.
    this.#springing.catch(() => undefined);
  }

  /** From now on, overlooks the differences for which `isExcused` returns true. */
  excuse(isExcused: (difference: Difference) => boolean): void {
    this.#excuses.push(isExcused);
  }

  /** Waits until nothing more happens, and returns the state. */
  waitUntilQuiet(): Promise<State> {
    this.#lastBusy = Date.now();
    return poll(
      async () => {
        const { state, pending } = await this.readState();
        if (pending) this.#lastBusy = Date.now();
        if (pending) throw new Error(pending);
        if ((await this.#idleTime()) < quietTime)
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
    this.#lastBusy = Date.now();
    const state = await poll(
      async () => {
        const { state, hasGarbage } = await this.readState();
        const differences = this.#differences(expectation, [...this.recording.states, state]);
        const idleTime = await this.#idleTime();
        if (differences.length === 0) return idleTime > 0 && state;
        const text = textOf(differences);
        throw idleTime > giveUpTime && !hasGarbage ? new StopWaiting(text) : new Error(text);
      },
      { what: 'the state of the undisturbed run' },
    );
    await this.#removeTrap();
    await this.#record(state);
  }

  /**
   * After a mishap, waits until the state of the last step is back, but for differences that are `tolerable`, or until
   * the operator has stopped trying. Returns the differences. Jobs that run again meanwhile are made to succeed.
   */
  async recover(
    expectation: Expectation,
    isTolerable: (difference: Difference) => boolean,
  ): Promise<Difference[]> {
    const { states } = this.recording;
    const endsJobs = !this.hadRunningJob;
    states.pop();
    this.#lastBusy = Date.now();
    const [state, differences] = await poll(
      async () => {
        for (const job of endsJobs ? this.#witness.runningJobs : [])
          await this.namespace.endJob(job, 'Complete');
        const { state, hasGarbage } = await this.readState();
        const differences = this.#differences(expectation, [...states, state]);
        const patience = differences.every(isTolerable) ? quietTime : giveUpTime;
        if (hasGarbage || (await this.#idleTime()) < patience) throw new Error(textOf(differences));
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
    await operator.kill();
    proxy.clearRequests();
    const since = operator.mark();
    await operator.start();
    await poll(async () => this.writes.length > 0 || (await this.#idleTime()) > 0, {
      what: 'the first passes',
    });
    const records = operator
      .logs({}, { since })
      .flatMap(({ wrote = [] }) => wrote as { description?: string }[]);
    const [write] = [
      ...this.writes.map(describeWrite),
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
    await act();
    await operator.kill();
    proxy.heal();
    await operator.start();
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
    await this.#removeTrap().catch(() => undefined);
    const { cluster, name } = this.namespace;
    await cluster.patch(Namespace, name, { metadata: { labels: null } }).catch(ignoreNotFound);
  }

  async #removeTrap(): Promise<void> {
    this.#trap = undefined;
    await this.#springing;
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
    this.hadRunningJob = this.#witness.runningJobs.length > 0;
    await this.#witness.check();
  }

  /** Returns the milliseconds since the operator last ran a pass or sent a request, or 0 if it is busy now. */
  async #idleTime(): Promise<number> {
    const { operator, proxy } = this.#context;
    const isStruck = (): boolean => !!this.#trap?.fault.hits.length;
    const metrics = await operator.metrics().catch((error: unknown) => {
      if (!isStruck()) throw error;
    });
    if (
      !metrics ||
      isStruck() ||
      metrics.sum('workqueue_depth') + metrics.sum('controller_runtime_active_workers') > 0
    ) {
      this.#lastBusy = Date.now();
      return 0;
    }
    // An idle operator goes on watching, and listing any optional kind that is not installed.
    const isWork = ({ verb }: ProxiedRequest): boolean => verb !== 'watch' && verb !== 'list';
    const lastRequest = proxy.requests({ where: isWork }).at(-1)?.time ?? 0;
    return Math.max(1, Date.now() - Math.max(this.#lastBusy, lastRequest));
  }
}
