import type { Job } from '../kinds/built-in.ts';
import type { StatusFields, Salvaged } from '../kinds/custom-resource.ts';
import type { Desired, Fields, Kind, Patch, StatusPatch } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Pass } from '../pass/pass.ts';
import type { ConditionState } from '../pass/result.ts';
import type { Query, Ref } from '../objects/addressing.ts';
import type { NeedValues, Handle, Needs, RunHandle } from '../dependents/need.ts';

/** The needs of a dependent that has none. */
// eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- no key may be asked of it
export type NoNeeds = Record<never, never>;

/** What `when` returned, given that the dependent is switched on. */
export interface SwitchedOn<W> {
  readonly when: Exclude<W, false | undefined>;
}

/** A dependent's callback. `Extra` is what its kind of dependent adds to the pass. */
export type Callback<P, N extends Needs, W, Result, Extra = unknown> = (
  pass: Pass<P> & SwitchedOn<W> & Extra,
  needs: NeedValues<N>,
) => Result | Promise<Result>;

/** What every dependent can have. For types to be inferred, write `when` first and `ready` last. */
export interface DependentOptions<P, N extends Needs, W, Output> {
  /** It runs only when all of these are ready, and gets what they yield. Default: none. */
  needs?: N;
  /** While this returns `false` or `undefined`, it and whatever needs it are removed. Default: always on. */
  when?: (pass: Pass<P>, needs: NeedValues<N>) => W | Promise<W>;
  /** Returns `true`, or what it is waiting for. Default: ready as soon as it has an output. */
  ready?: (output: NoInfer<Output>) => true | string;
  /**
   * Its kinds may be missing from the cluster. It then waits, naming the CRD, but only while it is switched on.
   * Default `false`: the controller does not start without them.
   */
  optional?: boolean;
  /** `false` gives it no condition of its own. Ready still shows why it is not ready. Default `true`. */
  condition?: boolean;
}

/** How `owns` and `ownsEach` hold their objects. */
export interface OwningOptions<P> {
  /**
   * `label` can own objects in other namespaces and at cluster scope. The primary gets a finalizer, and the operator
   * deletes them itself. Default `reference`: an owner reference, by which Kubernetes collects them.
   */
  ownership?: 'reference' | 'label';
  /**
   * While this returns true, the objects have no owner reference and are never deleted. The primary gets a finalizer.
   * At deletion a field that no longer parses is `undefined`, so write `policy !== 'Delete'`. Default: never.
   */
  retain?: (primary: Salvaged<P>) => boolean;
  /**
   * Deletes an object that the API server will not change, and makes it anew. `recreateOrphaning` leaves what it owns,
   * such as a StatefulSet's pods. Default: such a change is `InvalidSpec`.
   */
  onImmutable?: 'recreate' | 'recreateOrphaning';
}

/** An object outside Kubernetes. Cleanup cannot count on any sibling, so only `apply` gets needs. All get `reads`. */
export interface ExternalOptions<
  P,
  N extends Needs,
  W,
  Id,
  Current,
  Output,
  R extends Needs = NoNeeds,
> extends DependentOptions<P, N, W, Output> {
  /**
   * `reads` dependents, such as those for credentials, which run in cleanup too. If one is missing,
   * deletion waits. They can need each other, and cannot have `when`. Default: none.
   */
  reads?: R;
  /** Names it for the other callbacks. Use only what never changes. Default: they name it themselves. */
  id?: (primary: Salvaged<P>) => Id;
  /** Finds it, or returns `undefined` if there is nothing to delete. Must not change anything. */
  observe: (
    pass: Pass<Salvaged<P>> & { id: Id },
    reads: NeedValues<R>,
  ) => Current | undefined | Promise<Current | undefined>;
  /** Runs in every pass, once the finalizer is stored. Must change nothing if `current` is right. */
  apply: Callback<P, N & R, W, Output, { id: Id; current: Current | undefined }>;
  /** Returns when it is gone or given up, and calls `wait` while it is still going. */
  delete: (pass: Pass<Salvaged<P>> & { id: Id; current: Current }, reads: NeedValues<R>) => Promise<void>;
  /**
   * Lets a plan show what it would do. `true` says that `apply` and `delete` make every change through `pass.effect`,
   * so a plan can run them. A callback runs in place of `apply`, and changes nothing. Default: the effect is unknown.
   */
  plan?: true | Callback<P, N & R, W, NoInfer<Output>, { id: Id; current: Current | undefined }>;
}

/** What a patch is computed from. */
export interface PatchTarget<O> {
  current: O;
  /** The fields of `current` that this dependent wrote and nobody has overwritten. */
  ours: Fields<O>;
}

/** What becomes of patched fields that are no longer wanted. */
export interface ReleaseOption {
  /** `never` leaves them, for fields whose removal would itself have an effect. Default: they are removed. */
  release?: 'never';
}

/** Declares the dependents of primaries of type `P`. An `id` names the dependent's condition and field manager. */
export interface Workflow<P> {
  /** An object that others own. While it is missing the dependent waits. `keep` stores a part in its place. */
  reads<O extends KubeObject, N extends Needs = NoNeeds, W = true, Kept = O>(
    id: string,
    kind: Kind<O>,
    options: DependentOptions<P, N, W, Kept> & { name: Callback<P, N, W, Ref>; keep?: (object: O) => Kept },
  ): Handle<Kept>;

  /** The objects that have one of the `names` or match the `query`, by name. Missing ones are left out. */
  readsEach<O extends KubeObject, N extends Needs = NoNeeds, W = true, Kept = O>(
    id: string,
    kind: Kind<O>,
    options: DependentOptions<P, N, W, Kept[]> & {
      names?: Callback<P, N, W, Ref[]>;
      query?: Callback<P, N, W, Query | undefined>;
      keep?: (object: O) => Kept;
    },
  ): Handle<Kept[]>;

  /** One object that the primary owns: created, kept as desired, and deleted with the primary. */
  owns<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: DependentOptions<P, N, W, O> &
      OwningOptions<P> & {
        /** Default: the primary's. When it changes, the old object is deleted. */
        name?: (primary: P) => Ref;
        /** Where users set the name, such as `spec.secretName`. A `Conflict` points them there. Default: nowhere. */
        nameField?: string;
        /** Asked about an object that exists and shows no owner. `true` adopts it. Default: it is a `Conflict`. */
        mayAdopt?: Callback<P, N, W, boolean, { current: O }>;
        /** May be asked again if `current` proves outdated. Only what the server stored is passed on. */
        desired: Callback<P, N, W, Desired<NoInfer<K>>, { current: O | undefined }>;
      },
  ): Handle<O>;

  /** One owned object for each item. Those of items that are gone are deleted. */
  ownsEach<O extends KubeObject, K extends string, Item, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: DependentOptions<P, N, W, O[]> &
      OwningOptions<P> & {
        items: Callback<P, N, W, readonly Item[]>;
        name: (item: Item, primary: P) => Ref;
        mayAdopt?: Callback<P, N, W, boolean, { item: Item; current: O }>;
        desired: Callback<P, N, W, Desired<NoInfer<K>>, { item: Item; current: O | undefined }>;
      },
  ): Handle<O[]>;

  /** Some fields of objects that others own. It waits for those that are missing. `undefined` wants none. */
  patches<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: DependentOptions<P, N, W, O[]> &
      ReleaseOption & {
        names: Callback<P, N, W, Ref[]>;
        desired: Callback<P, N, W, Patch<NoInfer<K>> | undefined, PatchTarget<O>>;
      },
  ): Handle<O[]>;

  /** Some fields of the primary itself. `undefined` wants none. */
  patchesPrimary<N extends Needs = NoNeeds, W = true>(
    id: string,
    options: DependentOptions<P, N, W, P> &
      ReleaseOption & { desired: Callback<P, N, W, Patch | undefined, PatchTarget<P>> },
  ): Handle<P>;

  /** Some status fields of objects whose kind others define. It follows the rules of `patches`. */
  patchesStatus<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: DependentOptions<P, N, W, O[]> &
      ReleaseOption & {
        /** Default: the primary, which must then be of this kind. */
        names?: Callback<P, N, W, Ref[]>;
        desired: Callback<P, N, W, StatusPatch<NoInfer<K>> | undefined, PatchTarget<O>>;
      },
  ): Handle<O[]>;

  /** One Job for each key. A success is stored in the primary's status, so no TTL, crash or restart repeats it. */
  runs<N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<Job, 'Job'>,
    options: Omit<DependentOptions<P, N, W, string>, 'ready'> & {
      /** What a run is for, such as an image. It is shown in status, and may have 512 characters. */
      key: Callback<P, N, W, string>;
      /** Where its Jobs run. In another namespace than the primary's, they are owned by label. Default: the primary's. */
      namespace?: (primary: P) => string;
      /** Is asked only when a run starts: a Job is never changed. */
      desired: Callback<P, N, W, Desired<'Job'>, { key: string }>;
      /** Adds to the message of a failed run, such as its last log lines. It is asked once. Default: nothing. */
      describeFailure?: Callback<P, N, W, string | undefined, { job: Job }>;
    },
  ): RunHandle;

  /** Something outside Kubernetes. It is polled for drift, and gives the primary a finalizer. */
  external<Current, Output, Id = undefined, N extends Needs = NoNeeds, W = true, R extends Needs = NoNeeds>(
    id: string,
    options: ExternalOptions<P, N, W, Id, Current, Output, R>,
  ): Handle<Output>;

  /** A plain function. A workflow of one step is a classic reconciler. */
  step<Output, N extends Needs = NoNeeds, W = true>(
    id: string,
    options: DependentOptions<P, N, W, Output> & {
      run: Callback<P, N, W, Output>;
      /** As for `external`. Give `true` to a step that only computes. Default: a plan does not run it. */
      plan?: true | Callback<P, N, W, NoInfer<Output>>;
    },
  ): Handle<Output>;

  /** Status fields: written when the needs are ready, kept while they are not, cleared while one is absent. */
  status<N extends Needs>(
    needs: N,
    fields: {
      [Field in keyof StatusFields<P>]?: (needs: NeedValues<N>, pass: Pass<P>) => StatusFields<P>[Field];
    },
  ): void;

  /** A condition of your own, written like a status field. `undefined` removes it. It has no bearing on Ready. */
  condition<N extends Needs>(
    type: string,
    needs: N,
    state: (needs: NeedValues<N>, pass: Pass<P>) => ConditionState | undefined,
  ): void;

  /**
   * Names keys of Secrets whose values may appear in logs and messages, such as `database`. All others are redacted,
   * except `type`, `provider`, `host`, `port`, `username` and `namespace`.
   */
  nonSecretKeys(...keys: string[]): void;
}

/**
 * The options of one of `Workflow`'s methods, for the file that implements it. The type parameters fall back to
 * their bounds, because the runtime treats all kinds and outputs alike.
 */
export type OptionsOf<Method extends keyof Workflow<KubeObject>> =
  Parameters<Workflow<KubeObject>[Method]> extends [...unknown[], infer Options] ? Options : never;
