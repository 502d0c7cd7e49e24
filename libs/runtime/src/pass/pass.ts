import type { StatusFields } from '../kinds/custom-resource.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Trigger } from '../objects/inbox.ts';
import type { Attempt } from '../outcome/outcome.ts';
import type { UseService } from '../settings/service.ts';
import type { Log } from '../telemetry/log.ts';
import type { CounterMeasure, HistogramMeasure, Measure, MetricLabels } from '../telemetry/author-metrics.ts';

/** What `effect` gives. A caller that promises `void` can return it too, whatever the change returns. */
type EffectValue<T, Wanted> = Promise<Wanted> extends Promise<void> ? Wanted : T | undefined;

/** One reconciliation of one object: the first argument of every callback. */
export interface Pass<out P> {
  /** The object being reconciled. A custom resource's spec has been checked and has its defaults. */
  readonly primary: P;
  /** Why this pass runs. For logs and diagnosis: decide from state, because a restart loses triggers. */
  readonly triggers: readonly Trigger[];
  /** Aborts at the pass's deadline. Hand it to everything that waits. */
  readonly signal: AbortSignal;
  /** When the pass started, in milliseconds since the epoch. */
  readonly now: number;
  /** Adds controller, object and pass id, and takes out the values of Secrets that the pass has seen. */
  readonly log: Log;
  /** Asks for another pass at this time, or at once if it has gone by. Each pass must ask again. */
  readonly wakeAt: (time: number) => void;
  /**
   * Records a Warning Event on the primary, unless the previous pass recorded the same. While passes repeat it,
   * it is sent again after `every` milliseconds: by default after half an hour, so that it does not expire.
   */
  readonly warn: (reason: string, message: string, options?: { every?: number }) => void;
  /** Records a Normal Event on the primary, unless the previous pass recorded the same. */
  readonly note: (reason: string, message: string) => void;
  /** Sets the primary's series of a gauge. The series is removed by `undefined`, and when the primary is deleted. */
  readonly measure: (measure: Measure, value: number | undefined) => void;
  /** Adds to a counter, by default 1. */
  readonly count: (counter: CounterMeasure, amount?: number, labels?: MetricLabels) => void;
  /** Adds a value to a histogram. */
  readonly observe: (histogram: HistogramMeasure, value: number, labels?: MetricLabels) => void;
  /**
   * Stores status fields now, so that they outlast a crash or a failure later in the pass. Await it before the effect
   * that it records. `undefined` clears a field. Later callbacks see the fields in `primary.status`.
   */
  checkpoint(this: void, fields: Partial<StatusFields<P>>): Promise<void>;
  /**
   * Runs `callback` and returns how it ended, so that one item's `wait`, `reject` or error need not stop the others.
   * An error is still logged and retried, and a `Conflict` is still polled. Ready shows none of them unless you give
   * the outcomes to `assertReady`.
   */
  readonly attempt: <T>(callback: () => T | Promise<T>) => Promise<Attempt<T>>;
  /**
   * Makes one change outside Kubernetes, such as `Create the bucket shop`, names it in the pass's log line, and returns
   * what `change` does. A plan shows the description, does not run `change`, and gets `undefined`. An effect within
   * another is not named. `takes` names something that only one resource can have, so that a plan can tell if two want it.
   */
  readonly effect: <T = void, Wanted = unknown>(
    description: string,
    change?: () => T | Promise<T>,
    options?: { takes?: string },
  ) => Promise<EffectValue<T, Wanted>>;
  /** True in a plan: `effect` changes nothing then, and so a later read will not find what it made. */
  readonly dryRun: boolean;
  /** True if the primary is being deleted with `--cascade=orphan`. Only an operator that was running then can know. */
  readonly isOrphaning: boolean;
  /** Returns one of the operator's services. */
  readonly use: UseService;
  /**
   * Reads an object live, and returns only if it is unchanged and this replica still leads. Otherwise the pass
   * ends quietly and runs again. Call it before acting on an object where Kubernetes cannot refuse a stale write.
   */
  readonly confirm: (object: KubeObject) => Promise<void>;
}
