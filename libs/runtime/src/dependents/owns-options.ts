import type { Salvaged } from '../kinds/custom-resource.ts';
import type { Desired } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Ref } from '../objects/addressing.ts';
import type { OnImmutable } from '../ownership/recreate.ts';
import type { Needs, NeedValues } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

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
  onImmutable?: OnImmutable;
}

/** The options of `workflow.owns`. */
export interface OwnsOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  K extends string = string,
>
  extends DependentOptions<P, N, W, O>, OwningOptions<P> {
  /** Default: the primary's. When it changes, the old object is deleted. */
  name?: (primary: P, needs: NeedValues<N>) => Ref;
  /** Where users set the name, such as `spec.secretName`. A `Conflict` points them there. Default: nowhere. */
  nameField?: string;
  /** Asked about an object that exists and shows no owner. `true` adopts it. Default: it is a `Conflict`. */
  mayAdopt?: Callback<P, N, W, boolean, { current: O }>;
  /** May be asked again if `current` proves outdated. Only what the server stored is passed on. */
  desired: Callback<P, N, W, Desired<NoInfer<K>>, { current: O | undefined }>;
}

/** The options of `workflow.ownsEach`. They work like those of `owns`, once for each item. */
export interface OwnsEachOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  K extends string = string,
  Item = unknown,
>
  extends DependentOptions<P, N, W, O[]>, OwningOptions<P> {
  items: Callback<P, N, W, readonly Item[]>;
  name: (item: Item, primary: P, needs: NeedValues<N>) => Ref;
  mayAdopt?: Callback<P, N, W, boolean, { item: Item; current: O }>;
  desired: Callback<P, N, W, Desired<NoInfer<K>>, { item: Item; current: O | undefined }>;
}
