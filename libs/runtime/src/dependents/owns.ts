/**
 * `owns` and `ownsEach`. Each pass works out the list of objects that are wanted, applies them, and then removes
 * whatever else this dependent has made. Say that the items change from [a, b] to [b, c]:
 *
 *     b      is applied, which sends nothing if it is right
 *     c      is created
 *     a      is found by its owner reference and our field manager. It is not wanted, so it is deleted
 *
 * If c waits or fails, a is deleted all the same: taking away must not wait for an unrelated problem. But if c is a
 * new name for the same item as a, then a stays until c exists.
 *
 * No list of names is stored, so this works after any downtime. To remove the dependent is to want nothing.
 */
import { hash } from 'node:crypto';
import { childOf, valueAt } from '../fields/path.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { itemAnnotation } from '../kinds/stored-names.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { addressFor } from '../objects/addressing.ts';
import { assertReady, reject, runCallback, wait } from '../outcome/halt.ts';
import { applyOwned, type Wanted } from '../ownership/apply-owned.ts';
import { assertMayHaveReference, whoseIs } from '../ownership/marks.ts';
import { assertMayRecreate } from '../ownership/recreate.ts';
import {
  deleteIfOurs,
  findByLabel,
  findByReference,
  hasMadeAny,
  retainObject,
} from '../ownership/surplus.ts';
import { invoke, type Behaviour, type Demand, type DependentContext } from './dependent.ts';
import { forEach, outcomesOf } from './each.ts';
import type { OwningOptions, OwnsEachOptions, OwnsOptions } from './owns-options.ts';

/** The watch and the rights that owning a kind takes. */
export function owning(
  kind: Kind,
  primary: Kind,
  { ownership, verbs = ['create', 'patch', 'delete'] }: OwningOptions<never> & { verbs?: string[] } = {},
): Demand[] {
  const objects: Demand = { kind, use: 'owned', verbs };
  if (ownership === 'label') return [objects];
  if (primary.namespaced && !kind.namespaced) {
    throw new Error(
      `A ${primary.kind} is namespaced, so Kubernetes does not let it own a ${kind.kind}. Declare it with ownership: 'label'`,
    );
  }
  // Some clusters ask this of whoever sets blockOwnerDeletion.
  return [objects, { kind: primary, subresource: 'finalizers', verbs: ['update'] }];
}

export function owns(kind: Kind, primary: Kind, options: OwnsOptions): Behaviour {
  const { name = ({ metadata }: KubeObject) => metadata.name, nameField, desired, mayAdopt } = options;
  const objects = new OwnedObjects(kind, options);
  return {
    demands: owning(kind, primary, options),
    removal: objects.removal,
    async converge(context) {
      const { pass, needs = {} } = context;
      const [stored] = await objects.applyOnly(
        context,
        [
          {
            kind,
            address: addressFor(kind, name(pass.primary, needs), pass.stored),
            nameField,
            desired: (current) => invoke(context, desired, { current }),
            mayAdopt: mayAdopt && ((current) => invoke(context, mayAdopt, { current })),
          },
        ],
        () => true,
      );
      return stored;
    },
  };
}

export function ownsEach(kind: Kind, primary: Kind, options: OwnsEachOptions): Behaviour {
  const { items, name, desired, mayAdopt } = options;
  const objects = new OwnedObjects(kind, options);
  return {
    demands: owning(kind, primary, options),
    removal: objects.removal,
    async converge(context) {
      const { pass, needs = {} } = context;
      const wanted = (await invoke(context, items, {})).map((item): Wanted => ({
        kind,
        address: addressFor(kind, name(item, pass.primary, needs), pass.stored),
        item: markOf(item),
        desired: (current) => invoke(context, desired, { item, current }),
        mayAdopt: mayAdopt && ((current) => invoke(context, mayAdopt, { item, current })),
      }));
      for (const [key, same] of Map.groupBy(wanted, ({ address }) => keyOf(address))) {
        if (same.length > 1)
          reject('InvalidSpec', `${same.length} items are named ${kind.kind} ${key}. Give each its own name`);
      }
      return objects.applyOnly(
        context,
        wanted,
        ({ item }, old) => !!item && item === old.metadata.annotations?.[itemAnnotation],
      );
    },
  };
}

/** An item is known by its name, as a list's entries are in Kubernetes. Returns `undefined` if it has none. */
function markOf(item: unknown): string | undefined {
  const name = [item, childOf(item, 'name'), valueAt(item, ['metadata', 'name'])].find(
    (candidate) => typeof candidate === 'string' || typeof candidate === 'number',
  );
  return name === undefined ? undefined : hash('sha256', String(name)).slice(0, 16);
}

/** The objects of one `owns` or `ownsEach`. */
class OwnedObjects {
  readonly removal: Behaviour['removal'];
  readonly #kind: Kind;
  readonly #options: OwningOptions<KubeObject>;
  readonly #alwaysByLabel: boolean;
  /**
   * True if the garbage collector cannot be left to delete them, so that the primary needs a finalizer. Any `retain`
   * counts, because the spec can ask for that just before the deletion, when no pass has yet seen it.
   */
  readonly #areLasting: boolean;

  constructor(kind: Kind, options: OwningOptions<KubeObject>) {
    const { ownership, retain, onImmutable } = options;
    if (onImmutable) assertMayRecreate(kind);
    if (onImmutable && retain)
      throw new Error('"retain" keeps an object that "onImmutable" would delete. Choose one');
    this.#kind = kind;
    this.#options = options;
    this.#alwaysByLabel = ownership === 'label';
    this.#areLasting = this.#alwaysByLabel || retain !== undefined;
    const of = this.#areLasting ? 'lasting things' : 'collectable objects';
    this.removal = {
      of,
      kind,
      isNeeded: (actor) => this.#areLasting && hasMadeAny(actor, kind),
      protect: retain && ((context) => this.#protect(context)),
      run: (context) => this.#removeAll(context),
    };
  }

  /** Applies the wanted objects, and deletes or retains all others. `replaces` says if a wanted one succeeds another. */
  async applyOnly(
    context: DependentContext,
    wanted: Wanted[],
    replaces: (successor: Wanted, old: KubeObject) => boolean,
  ): Promise<KubeObject[]> {
    const { pass, finalizer } = context;
    const byLabel = this.#alwaysByLabel || (await this.#isRetained(context));
    const outcomes = await outcomesOf(context, wanted, (each) => this.#apply(context, each, byLabel));
    // A pass that works from a stale object takes nothing away. It is about to be run again.
    if (pass.isOutdated) return assertReady(outcomes);

    const unmade = wanted.filter((_, index) => outcomes[index]?.state !== 'ready');
    const removal = await pass.outcomeOf(async () => {
      if (this.#areLasting && unmade.length < wanted.length) await finalizer.store();
      await this.#removeSurplus(context, wanted, (old) => unmade.some((each) => replaces(each, old)));
    });
    // Ends with the most urgent problem, if there is one. Otherwise the next line gives the objects.
    assertReady<unknown>([...outcomes, removal]);
    return assertReady(outcomes);
  }

  #apply(context: DependentContext, wanted: Wanted, byLabel: boolean): Promise<KubeObject> {
    if (!this.#alwaysByLabel) assertMayHaveReference(context, wanted.kind, wanted.address);
    const desired = this.#areLasting ? this.#withFinalizer(context, wanted.desired) : wanted.desired;
    return applyOwned(context, { ...wanted, desired, byLabel, onImmutable: this.#options.onImmutable });
  }

  /**
   * Stores the finalizer before an object that depends on it is written. With only `retain`, a new object gets it
   * afterwards: the name may prove to be taken, and a primary that is refused its object has nothing to clean up.
   */
  #withFinalizer(context: DependentContext, desired: Wanted['desired']): Wanted['desired'] {
    return async (current) => {
      if (current && whoseIs(current, context) === 'ours') await context.finalizer.store();
      const wanted = await desired(current);
      if (current || this.#alwaysByLabel) await context.finalizer.store();
      return wanted;
    };
  }

  /** A deletion in the foreground takes all that has an owner reference, before the operator gets a word in. */
  async #protect(context: DependentContext): Promise<void> {
    if (!(await this.#isRetained(context))) return;
    for (const object of findByReference(context, this.#kind))
      await retainObject(context, this.#kind, object);
  }

  async #removeAll(context: DependentContext): Promise<void> {
    // `kubectl delete --cascade=orphan`: the garbage collector is about to take our owner references off.
    if (!this.#alwaysByLabel && context.pass.stored.metadata.finalizers?.includes('orphan')) return;
    const [going] = await this.#removeSurplus(context, []);
    // The owner label also finds an object that has dropped out of the watch, so no event may tell of its end.
    if (going)
      wait(`Waiting until ${titleOf(this.#kind, going.metadata)} is gone`, { poll: this.#alwaysByLabel });
  }

  /** Deletes or retains the objects that are not wanted. Returns those whose deletion has not finished. */
  async #removeSurplus(
    context: DependentContext,
    wanted: Wanted[],
    awaitsSuccessor?: (old: KubeObject) => boolean,
  ): Promise<KubeObject[]> {
    const kind = this.#kind;
    const scope = this.#alwaysByLabel ? undefined : context.pass.stored.metadata.namespace;
    const byLabel = this.#areLasting ? await findByLabel(context, kind, scope) : [];
    const surplus = new Map<string, KubeObject>();
    for (const object of [...findByReference(context, kind), ...byLabel])
      surplus.set(keyOf(object.metadata), object);
    for (const { address } of wanted) surplus.delete(keyOf(address));
    for (const [key, object] of surplus) if (awaitsSuccessor?.(object)) surplus.delete(key);
    if (surplus.size === 0) return [];

    const dispose = (await this.#isRetained(context)) ? retainObject : deleteIfOurs;
    const going = await forEach(context, [...surplus.values()], (object) => dispose(context, kind, object));
    return going.filter((object) => object !== undefined);
  }

  #isRetained({ pass, retainsAll }: DependentContext): boolean | Promise<boolean> {
    const { retain } = this.#options;
    return retainsAll || (retain !== undefined && runCallback(() => retain(pass.primary)));
  }
}
