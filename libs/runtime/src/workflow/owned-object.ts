import { byQuery } from '../cache/lookup.ts';
import { managedByLabel } from '../cache/view.ts';
import { reject, wait } from '../controller/outcome.ts';
import { statusOf } from '../controller/status.ts';
import type { Body, Desired, Kind } from '../kinds/kind.ts';
import { keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { titleOf } from './addressing.ts';
import { forEach, type Turn } from './dependent.ts';
import { hasManager, heldFields, sameFields } from './managed-fields.ts';
import { admitWrite, forgetWrites } from './repeats.ts';

/** Creates or repairs an object that the primary owns, and gives it as the server stores it. */
export async function applyOwned<O extends KubeObject>(
  turn: Turn,
  kind: Kind<O>,
  address: Address,
  desire: (current: O | undefined) => Promise<Desired>,
  nameField?: string,
): Promise<O> {
  const { pass, manager } = turn;
  const title = titleOf(kind, address);
  const home = pass.stored.metadata.namespace;
  if (home !== undefined && home !== address.namespace) {
    throw new Error(
      `${title} is outside the primary's namespace, where Kubernetes allows no owner reference to it`,
    );
  }

  // A new primary's objects are simply created. Later, a miss is more likely a hole in the cache.
  const isNew = pass.memory.passes === 0 && statusOf(pass.stored).observedGeneration === undefined;
  const seen =
    (await pass.reads.get(kind, address)) ??
    (isNew ? undefined : await pass.reads.live(kind, address, pass.deadline.signal));

  const stored = await pass.change(kind, address, seen, async (current) => {
    if (current) assertOurs(turn, title, current, nameField);
    const body = withOwner(turn, (await desire(current)).body);
    const held = current ? heldFields(current, manager) : {};
    const remember = sameFields(body, held) ? undefined : admitWrite(turn, title, body, held);
    return (
      remember && {
        type: 'apply',
        manager,
        force: true,
        body,
        stored: (object) => remember(heldFields(object, manager)),
      }
    );
  });
  return stored ?? wait(`${title} is being deleted`);
}

/** Deletes what this dependent made and no longer wants. Gives the objects that have yet to go. */
export async function deleteOwned(turn: Turn, kind: Kind, wanted: Address[]): Promise<KubeObject[]> {
  const { pass, manager } = turn;
  const { namespace, uid } = pass.stored.metadata;
  const keys = new Set(wanted.map(keyOf));
  const surplus = pass.reads
    .find(kind, byQuery(namespace, uid))
    .filter((object) => !keys.has(keyOf(object.metadata)) && hasManager(object, manager));
  const going = await forEach(surplus, (object) => deleteIfOurs(turn, kind, object));
  return going.filter((object) => object !== undefined);
}

/** Gives the object if it is ours and has yet to go. */
export async function deleteIfOurs(
  turn: Turn,
  kind: Kind,
  object: KubeObject,
): Promise<KubeObject | undefined> {
  forgetWrites(turn, titleOf(kind, object.metadata));
  const left = await turn.pass.change(kind, object.metadata, object, (current) =>
    current && isOurs(turn, current) && !current.metadata.deletionTimestamp ? { type: 'delete' } : undefined,
  );
  return left && isOurs(turn, left) ? left : undefined;
}

export function isOurs({ pass }: Turn, { metadata }: KubeObject): boolean {
  return (
    metadata.ownerReferences?.some(({ uid, controller }) => controller && uid === pass.stored.metadata.uid) ??
    false
  );
}

function assertOurs(turn: Turn, title: string, current: KubeObject, nameField?: string): void {
  const { pass, manager } = turn;
  const owner = current.metadata.ownerReferences?.find(({ controller }) => controller);
  // With no owner but our manager, it is ours all the same: somebody took the reference off, or orphaned it.
  const ours = owner ? isOurs(turn, current) : hasManager(current, manager);
  if (ours && !current.metadata.deletionTimestamp) return;

  // An object without our label is outside the watch, so nothing would tell us that it has gone.
  pass.recheck = 'soon';
  const ofPredecessor =
    owner?.kind === pass.stored.kind &&
    owner.name === pass.stored.metadata.name &&
    hasManager(current, manager);
  if (ours || ofPredecessor) wait(`Waiting until the previous ${title} is deleted`);
  const holder = owner ? `belongs to ${owner.kind} ${owner.name}` : 'was made by somebody else';
  const where = nameField ? ` in ${nameField}` : '';
  reject('Conflict', `${title} exists and ${holder}. Delete it, or choose another name${where}`);
}

function withOwner({ pass }: Turn, body: Body<KubeObject>): { metadata: object } {
  const { apiVersion, kind, metadata } = pass.stored;
  const { labels, annotations } = body.metadata ?? {};
  return {
    ...body,
    metadata: {
      labels: { ...labels, [managedByLabel]: pass.environment.operator },
      annotations,
      ownerReferences: [
        {
          apiVersion,
          kind,
          name: metadata.name,
          uid: metadata.uid,
          controller: true,
          blockOwnerDeletion: true,
        },
      ],
    },
  };
}
