import { byName, type Lookup } from '../cache/lookup.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { illegalTextIn } from '../kinds/selector.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { wait } from '../outcome/halt.ts';
import { NotWatchedError } from '../objects/reader.ts';
import { parsedOr, parsedOrWait } from '../objects/parsing.ts';
import { addressFor, lookupFor, type Query, type Ref } from '../objects/addressing.ts';
import { invoke, type Behaviour, type Demand, type DependentContext } from './dependent.ts';
import type { Needs } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

/** The options of `workflow.reads`. */
export interface ReadsOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  Kept = unknown,
> extends DependentOptions<P, N, W, Kept> {
  name: Callback<P, N, W, Ref>;
  /** Returns the part to cache and yield. Define it once: it is the cache's key. Default: the whole object. */
  keep?: (object: O) => Kept;
}

/** The options of `workflow.readsEach`. It needs `names`, `query` or both. */
export interface ReadsEachOptions<
  P = KubeObject,
  N extends Needs = Needs,
  W = unknown,
  O = KubeObject,
  Kept = unknown,
> extends DependentOptions<P, N, W, Kept[]> {
  names?: Callback<P, N, W, Ref[]>;
  query?: Callback<P, N, W, Query | undefined>;
  /** True makes this pass ask the API server too, for objects that the watch has yet to bring. Default: false. */
  askServer?: Callback<P, N, W, boolean>;
  /** As for `reads`. */
  keep?: (object: O) => Kept;
}

type Keep<Kept> = ((object: KubeObject) => Kept) | undefined;

/** The watch that reading a kind takes. */
export function reading(kind: Kind): Demand {
  return { kind, use: 'read', verbs: [] };
}

/** What `keep` has made of an object. It is boxed, so that `undefined` is not taken for a missing object. */
interface Found<Kept> {
  kept: Kept;
}

/** Reads an object for an author's callback. One of our own kinds is checked and gets its defaults, as a primary does. */
export async function readOne<Kept>(
  context: DependentContext,
  kind: Kind,
  address: Address,
  keep: Keep<Kept>,
): Promise<Found<Kept> | undefined> {
  const { reader } = context.pass;
  noteRead(context, kind, [byName(address)]);
  if (keep && !isCustom(kind)) return reader.get(kind, address, boxing(keep));
  const stored = await reader.get(kind, address);
  return stored && { kept: kept(parsedOrWait(kind, stored), keep) };
}

/** The same for several. One tenant's invalid object must not stop the others, so in another namespace it is left out. */
export async function readMany<Kept>(
  context: DependentContext,
  kind: Kind,
  lookups: Lookup[],
  keep: Keep<Kept>,
): Promise<Kept[]> {
  const { pass } = context;
  noteRead(context, kind, lookups);
  if (keep && !isCustom(kind))
    return (await pass.reader.list(kind, lookups, boxing(keep))).map(({ kept }) => kept);
  const home = pass.stored.metadata.namespace;
  const parsed = (await pass.reader.list(kind, lookups)).map((stored) => {
    const { metadata } = stored;
    if (metadata.namespace === undefined || metadata.namespace === home) return parsedOrWait(kind, stored);
    return parsedOr(kind, stored, (problems) => {
      pass.warn('InvalidObject', `${titleOf(kind, metadata)} is left out: ${problems}`);
      return undefined;
    });
  });
  return parsed.filter((object) => object !== undefined).map((object) => kept(object, keep));
}

function noteRead({ pass, onRead }: DependentContext, kind: Kind, lookups: Lookup[]): void {
  for (const lookup of lookups) {
    pass.reads.push({ kind, lookup });
    onRead?.(kind, lookup);
    const illegal = lookup.selector && illegalTextIn(lookup.selector);
    if (illegal !== undefined)
      pass.warn('InvalidSelector', `A selector has ${JSON.stringify(illegal)}, which no label can have`);
  }
}

function kept<Kept>(object: KubeObject, keep: Keep<Kept>): Kept {
  return keep ? keep(object) : (object as Kept);
}

/** The cache uses the function as its key, so each `keep` has one boxing form. */
const boxingForms = new WeakMap<object, (object: KubeObject) => Found<unknown>>();

function boxing<Kept>(keep: (object: KubeObject) => Kept): (object: KubeObject) => Found<Kept> {
  const form = boxingForms.get(keep) ?? ((object) => ({ kept: keep(object) }));
  boxingForms.set(keep, form);
  return form as (object: KubeObject) => Found<Kept>;
}

export function reads(kind: Kind, { name, keep }: ReadsOptions): Behaviour {
  return {
    demands: [reading(kind)],
    onlyReads: kind,
    async converge(context) {
      const address = addressFor(kind, await invoke(context, name, {}), context.pass.stored);
      const missing = (): never => {
        context.onMissing?.(address);
        return wait(`${titleOf(kind, address)} does not exist. Create it`);
      };
      try {
        return ((await readOne(context, kind, address, keep)) ?? missing()).kept;
      } catch (error) {
        if (error instanceof NotWatchedError) context.onMissing?.(address);
        throw error;
      }
    },
  };
}

export function readsEach(kind: Kind, { names, query, askServer, keep }: ReadsEachOptions): Behaviour {
  if (!names && !query) throw new Error(`To read each ${kind.kind}, give "names", "query" or both`);
  return {
    demands: [reading(kind)],
    onlyReads: kind,
    async converge(context) {
      const { stored } = context.pass;
      const refs = names ? await invoke(context, names, {}) : [];
      const lookups = refs.map((ref) => byName(addressFor(kind, ref, stored)));
      const conditions = query && (await invoke(context, query, {}));
      if (conditions) lookups.push(lookupFor(kind, conditions, stored));
      if (askServer && (await invoke(context, askServer, {})))
        for (const lookup of lookups) await context.pass.reader.fetchLate(kind, lookup);
      return readMany(context, kind, lookups, keep);
    },
  };
}
