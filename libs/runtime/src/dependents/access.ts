import { isSameVersion } from '../cache/versions.ts';
import { forgetWrites } from '../ownership/repeated-writes.ts';
import { Namespace } from '../kinds/built-in.ts';
import { bodyOf, titleOf, type Desired, type Kind, type Patch } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { outdated, reject, runCallback, wait } from '../outcome/halt.ts';
import { addressFor, lookupFor, type Query, type Ref } from '../objects/addressing.ts';
import { skip, type Demand, type DependentContext } from './dependent.ts';
import type { Values, Need, Needs, Verb } from './need.ts';
import { applyOwned, findExisting } from '../ownership/apply-owned.ts';
import { assertMayHaveReference, waitForPrevious, whoseIs } from '../ownership/marks.ts';
import { creation, reclaiming } from '../ownership/create-owned.ts';
import type { DigestKey } from '../objects/digest-key.ts';
import { parsedOrWait } from '../objects/parsing.ts';
import { owning } from './owns.ts';
import { writeForPatch } from '../ownership/patched-fields.ts';
import { asThisPrimary, patchExisting, patching } from './patches.ts';
import { reading, readMany, readOne } from './reads.ts';
import { deleteIfOurs } from '../ownership/surplus.ts';

/** What a dependent can do with one kind. Reads are tracked, and writes obey the rules of `owns` and `patches`. */
export interface Access<O, Name extends string = string> {
  /** Returns `undefined` if there is no such object. Its arrival then causes a pass. */
  get: <Kept = O>(name: Ref, keep?: (object: O) => Kept) => Promise<Kept | undefined>;
  /**
   * Returns what an `owns` of that name would find, before it decides whose that is. It needs no watch of other
   * people's objects, so a miss costs a request. As with `current`, the pass's own write causes no further pass.
   */
  getOwned: (name: Ref) => Promise<O | undefined>;
  /** Here and in `get`, `keep` stores a part in place of the body. Define it once: it is the cache's key. */
  list: <Kept = O>(query?: Query, keep?: (object: O) => Kept) => Promise<Kept[]>;
  /** Creates an object that the primary owns, unless it exists. It is returned as it is, and never changed. */
  create: (name: Ref, desired: Desired<Name> | (() => Desired<Name>)) => Promise<O>;
  /** Creates or repairs an object that the primary owns. */
  apply: (name: Ref, desired: (current: O | undefined) => Desired<Name>) => Promise<O>;
  /** Sets fields of an object that exists. They are never released. */
  patch: (name: Ref, patch: Patch<Name>) => Promise<O>;
  /**
   * Deletes an object that the primary owns. Anybody else's gives `Conflict`. Given an object that the pass has
   * read, it works like `deleteUnowned`.
   */
  delete: (target: Ref | O) => Promise<void>;
  /** Deletes an object that the pass has read, whoever owns it. If it has changed since, the pass starts again. */
  deleteUnowned: (object: O) => Promise<void>;
}

/** A need that yields just these verbs on a kind. The watch and the RBAC follow from it. */
export function access<O extends KubeObject, Name extends string, V extends Verb>(
  kind: Kind<O, Name>,
  ...verbs: [V, ...V[]]
): Need<Pick<Access<O, Name>, V>> {
  return { source: { type: 'access', kind, verbs } };
}

/** A need that yields a function, which returns the UID of the primary's namespace. A Role can give the right to that. */
export const namespaceUid: Need<() => Promise<string>> = { source: { type: 'namespaceUid' } };

/** A need that yields a function, which returns the operator's key for digests of secret values. */
export const digestKey: Need<() => Promise<DigestKey>> = { source: { type: 'digestKey' } };

export function accessDemands(needs: Needs, primary: Kind): Demand[] {
  return Object.values(needs).flatMap(({ source }) => {
    if (source.type === 'namespaceUid') return [{ kind: { ...Namespace, namespaced: true }, verbs: ['get'] }];
    if (source.type !== 'access') return [];
    const { kind, verbs } = source;
    return verbs.flatMap((verb): Demand[] => {
      if (verb === 'apply') return owning(kind, primary);
      // It is a server-side apply, which takes `patch` too.
      if (verb === 'create') return owning(kind, primary, { verbs: ['create', 'patch'] });
      if (verb === 'getOwned') return [{ kind, use: 'owned', verbs: [] }];
      if (verb === 'delete') return [{ kind, use: 'owned', verbs: ['delete'] }];
      if (verb === 'deleteUnowned') return [{ ...reading(kind), verbs: ['delete'] }];
      return [verb === 'patch' ? patching(kind) : reading(kind)];
    });
  });
}

/** Adds what the runtime's own needs yield to the values of those that name dependents. */
export function grantAccess(context: DependentContext, needs: Needs, values: Values): Values {
  for (const [name, { source }] of Object.entries(needs)) {
    if (source.type === 'namespaceUid') values[name] = () => namespaceUidOf(context);
    if (source.type === 'digestKey')
      values[name] = async () => (await context.pass.environment.digestKey()) ?? skip();
    if (source.type !== 'access') continue;
    const all = accessTo(context, source.kind);
    values[name] = Object.fromEntries(source.verbs.map((verb) => [verb, all[verb]]));
  }
  return values;
}

async function namespaceUidOf({
  pass: { environment, controller, stored, dryRun },
}: DependentContext): Promise<string> {
  const { namespaceUids, cache } = environment;
  const uid = await namespaceUids.of(stored, cache.of(controller.kind), cache.history.era);
  return uid ?? (dryRun ? 'of a new namespace' : wait('Its namespace is gone'));
}

function accessTo(context: DependentContext, kind: Kind): Access<KubeObject> {
  const { pass } = context;
  const at = (ref: Ref): Address => addressFor(kind, ref, pass.stored);
  return {
    get: async (ref, keep) => (await readOne(context, kind, at(ref), keep))?.kept,
    getOwned: (ref) => findExisting(context, kind, at(ref), { mayAssumeNew: false }),
    list: async (query = {}, keep) => readMany(context, kind, [lookupFor(kind, query, pass.stored)], keep),
    async create(ref, desired) {
      const address = at(ref);
      assertMayHaveReference(context, kind, address);
      const stored = await pass.writer.change(
        kind,
        address,
        await findExisting(context, kind, address),
        (current) => {
          if (current) return reclaiming(context, current);
          return creation(
            context,
            kind,
            address,
            bodyOf(kind, typeof desired === 'function' ? desired() : desired),
          );
        },
      );
      if (!stored || stored.metadata.deletionTimestamp) waitForPrevious(titleOf(kind, address));
      return parsedOrWait(kind, stored);
    },
    async apply(ref, desired) {
      assertMayHaveReference(context, kind, at(ref));
      return applyOwned(context, {
        kind,
        address: at(ref),
        desired: (current) => runCallback(() => desired(current)),
      });
    },
    patch: async (ref, patch) =>
      patchExisting(context, kind, at(ref), (current) =>
        writeForPatch(asThisPrimary(context), kind, current, patch, { release: 'never' }),
      ),
    async delete(target) {
      const seen = typeof target === 'object' && 'metadata' in target ? target : undefined;
      const address = at(seen?.metadata ?? (target as Ref));
      const existing = await findExisting(context, kind, address, { mayAssumeNew: false });
      if (!existing || (seen && seen.metadata.uid !== existing.metadata.uid)) return;
      if (whoseIs(existing, context) !== 'ours')
        reject('Conflict', `${titleOf(kind, address)} is somebody else's, so it is not deleted`);
      await (seen ? deleteAsSeen(context, kind, seen, existing) : deleteIfOurs(context, kind, existing));
    },
    deleteUnowned: async (seen) =>
      deleteAsSeen(context, kind, seen, await pass.reader.get(kind, seen.metadata)),
  };
}

/** The author has decided from this version of the object. If it has changed since, that decision may no longer hold. */
async function deleteAsSeen(
  context: DependentContext,
  kind: Kind,
  seen: KubeObject,
  cached: KubeObject | undefined,
): Promise<void> {
  const title = titleOf(kind, seen.metadata);
  forgetWrites(context, title);
  await context.pass.writer.change(kind, seen.metadata, cached, (current) => {
    if (current?.metadata.uid !== seen.metadata.uid || current.metadata.deletionTimestamp) return undefined;
    return isSameVersion(current, seen) ? { type: 'delete' } : outdated(`${title} changed during the pass`);
  });
}
