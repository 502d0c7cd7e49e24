/** What administrators do to one resource in a storm. `guests.ts` deletes namespaces, and `chaos.ts` restores them. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Kind, KubeObject } from '@windlass/runtime';
import type { TestNamespace } from '@windlass/testing';
import type { Dice } from './dice.ts';

/** What `kubectl replace` does with a file that has the same spec. */
export function replace(namespace: TestNamespace, kind: Kind, name: string): Promise<KubeObject> {
  return namespace.patch(kind, name, { metadata: { finalizers: null, annotations: null } });
}

/** Makes a typo in a spec, and puts it right a moment later. */
export async function breakForAWhile(
  dice: Dice,
  edit: (isBroken: boolean) => Promise<unknown>,
): Promise<void> {
  await edit(true);
  await sleep(dice.pick([0, 200, 1500]));
  await edit(false);
}
