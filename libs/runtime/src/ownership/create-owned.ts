/** Owned objects that are created once and never changed afterwards, such as a Job. */
import type { Body, Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { Write } from '../objects/write.ts';
import type { Actor } from './actor.ts';
import { assertMayOwn, cannotHaveReference, warnOfIgnoredMetadata, whoseIs, withOwner } from './marks.ts';

/** Returns the write that creates an object, with our marks on it. */
export function creation<O>(
  actor: Actor,
  kind: Kind,
  address: Address,
  body: Body<KubeObject>,
  finalizers?: string[],
): Write<O> {
  warnOfIgnoredMetadata(actor, kind, address, body);
  const owned = withOwner(actor, body, cannotHaveReference(actor, address));
  const metadata = { ...owned.metadata, finalizers };
  return { type: 'apply', manager: actor.manager, force: true, body: { ...owned, metadata } };
}

/** Returns the write that gives a restored object its owner reference back. Somebody else's is a `Conflict`. */
export function reclaiming<O extends KubeObject>(actor: Actor, current: O): Write<O> | undefined {
  if (whoseIs(current, actor) === 'ours') return undefined;
  assertMayOwn(actor, current);
  const body = withOwner(actor, {}, cannotHaveReference(actor, current.metadata));
  return { type: 'merge', manager: actor.manager, body };
}
