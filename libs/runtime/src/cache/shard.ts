import { kindId } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';

/** What a store is given in place of an object that it is not to keep. It remembers just the key and the owner. */
export interface LeftOut extends KubeObject {
  /** The UID of the primary that owns the object. */
  leftOutFor: string;
}

export function isLeftOut(object: KubeObject): object is LeftOut {
  return 'leftOutFor' in object;
}

/** The cache of a kind of primaries. */
interface Primaries {
  kind: { namespaced: boolean };
  isListed(namespace?: string): boolean | undefined;
  isListing(namespace?: string): boolean;
  known(address: { name: string; namespace: string | undefined }): KubeObject | undefined;
}

/**
 * With `--selector`, leaves out the owned objects of primaries that other installs look after. The API server cannot:
 * it selects by label, and not by owner. If such a primary starts to match, its first pass fetches them.
 */
export class Shard {
  readonly #primaries: Map<string, Primaries>;

  /** `primaries` holds the caches of the operator's primaries, by the id of their kind. */
  constructor(primaries: Map<string, Primaries>) {
    this.#primaries = primaries;
  }

  /** False while primaries are being listed. Until then we cannot tell whether an object belongs to this install. */
  isKnownIn(namespace: string | undefined): boolean {
    return !this.#primaries.values().some((cache) => cache.isListing(namespace));
  }

  /** Returns a stand-in for an object that is not to be kept, and `undefined` for any other. */
  leaveOut({ apiVersion, kind, metadata }: KubeObject): LeftOut | undefined {
    const { name, namespace, uid, resourceVersion, creationTimestamp, ownerReferences } = metadata;
    const owner = ownerReferences?.find(({ controller }) => controller);
    const cache = owner && this.#primaries.get(kindId(owner));
    // One that a finalizer keeps from going may have lost its owner, and then no install would let it go.
    if (!cache || metadata.deletionTimestamp) return undefined;
    const home = cache.kind.namespaced ? namespace : undefined;
    const ours = cache.known({ name: owner.name, namespace: home });
    if (ours?.metadata.uid === owner.uid || !cache.isListed(home)) return undefined;
    const identity = { name, namespace, uid, resourceVersion, creationTimestamp };
    return { apiVersion, kind, metadata: identity, leftOutFor: owner.uid };
  }
}
