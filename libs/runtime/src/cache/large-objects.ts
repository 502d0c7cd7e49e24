import { LRUCache } from 'lru-cache';
import type { KubeObject } from '../kinds/wire.ts';

const large = 16 * 1024;
const budget = 32 * 1024 * 1024;

/**
 * The one place where an operator keeps large objects, whatever their kind. Users can make objects of any size, so
 * these share a budget in bytes. When it is spent, the least recently read one goes, and is fetched again if a pass
 * needs it. Objects that were fetched ahead of their first read are kept here too, whatever their size.
 */
export class LargeObjects {
  readonly #byVersion = new LRUCache<string, KubeObject>({ maxSize: budget });

  /** Returns the whole object in just the version that `known` has the metadata of. */
  get(known: KubeObject): KubeObject | undefined {
    return this.#byVersion.get(idOf(known));
  }

  /** Keeps the object if it is large, and returns whether it is. */
  addIfLarge(object: KubeObject): boolean {
    const size = sizeOfBody(object);
    if (size > large) this.#byVersion.set(idOf(object), object, { size });
    return size > large;
  }

  /** Keeps the object unless another would have to go, and returns whether it does. */
  addIfThereIsRoom(object: KubeObject): boolean {
    const size = sizeOfBody(object) + sizeOf(object.metadata);
    if (this.#byVersion.calculatedSize + size > budget) return false;
    this.#byVersion.set(idOf(object), object, { size });
    return true;
  }

  forget(known: KubeObject): void {
    if (this.#byVersion.size > 0) this.#byVersion.delete(idOf(known));
  }
}

export function isLarge(object: KubeObject): boolean {
  return sizeOfBody(object) > large;
}

function idOf({ apiVersion, metadata }: KubeObject): string {
  return `${metadata.uid} ${metadata.resourceVersion} ${apiVersion}`;
}

/** The metadata stays in the store in any case. */
function sizeOfBody(object: KubeObject): number {
  return sizeOf(object, object.metadata);
}

/** Estimates the bytes that a value takes. Not recursive: JSON can be nested more deeply than the call stack allows. */
function sizeOf(root: object, except?: object): number {
  let size = 0;
  const pending = [root];
  for (let value = pending.pop(); value; value = pending.pop()) {
    for (const key in value) {
      const inner = (value as Record<string, unknown>)[key];
      size += 8 + key.length;
      if (typeof inner === 'string') size += bytesIn(inner);
      else if (typeof inner === 'object' && inner !== null && inner !== except) pending.push(inner);
    }
  }
  return size;
}

/** One character beyond Latin-1 makes V8 store the whole text at two bytes a character. */
function bytesIn(text: string): number {
  return text.length > 256 && /[\u0100-\uffff]/.test(text) ? 2 * text.length : text.length;
}
