import type { KubeObject } from '../kinds/wire.ts';

/** Compares resourceVersions as decimal numbers of any length: `Number` would round long ones. */
export function isNewer(version: string, than: string): boolean {
  return version.length === than.length ? version > than : version.length > than.length;
}

export function versionOf(object: KubeObject): string {
  return object.metadata.resourceVersion;
}
