import { hash } from 'node:crypto';
import type { NamespacedMetadata, Pass } from '@windlass/runtime';
import { accountSettings } from '../settings/service.ts';

/** The resource that a claim names. */
export interface Owner {
  installation: string;
  namespace: string;
  name: string;
}

/** The owner of whatever a pass makes outside Kubernetes. */
export function ownerOf({ primary, use }: Pass<{ metadata: NamespacedMetadata }>): Owner {
  const { namespace, name } = primary.metadata;
  return { installation: use(accountSettings).installation, namespace, name };
}

/** What a server allows in a name, besides lower-case letters and digits. */
export interface NameLimits {
  maxLength: number;
  separator: '_' | '-';
}

/** Returns a name such as `prod_team_a_shop_1x8k2m9qzt`. Servers store it, so this algorithm must never change. */
export function derivedName(owner: Owner, { maxLength, separator }: NameLimits): string {
  const parts = [owner.installation, owner.namespace, owner.name];
  // The readable part is lossy: `a-b/c` and `a/b-c` read alike. The digest is what tells owners apart.
  const digest = BigInt(`0x${hash('sha256', parts.join('/'))}`)
    .toString(36)
    .slice(-10);
  const readable = shortened(parts, maxLength - digest.length - parts.length);
  return [...readable, digest].join(separator).replaceAll(/[^a-z0-9]+/g, separator);
}

/**
 * Whether a name could be derived for some resource. A derived name cannot be read back, so this goes by its form. But
 * `prod_team_shop_production` is a name that people choose: it ends in a word, and is too short to have been cut.
 */
export function looksDerived(given: string, limits: NameLimits): boolean {
  const name = given.toLowerCase();
  const words = name.split(limits.separator);
  const ending = words.pop() ?? '';
  if (words.length < 3 || !/^[a-z0-9]{10}$/.test(ending) || !words.every((word) => /^[a-z0-9]*$/.test(word)))
    return false;
  if (/\d/.test(ending) || name.length > limits.maxLength - 6) return true;
  const part = (from: number, to?: number): string => words.slice(from, to).join('-');
  return words.some((_, first) =>
    words.some((_, second) => {
      const owner = { installation: part(0, first), namespace: part(first, second), name: part(second) };
      return derivedName(owner, limits) === name;
    }),
  );
}

/** Cuts the longest parts first, so that each stays recognisable. */
function shortened(parts: string[], room: number): string[] {
  const cutTo = (length: number): string[] => parts.map((part) => part.slice(0, length));
  let length = room;
  while (length > 0 && cutTo(length).join('').length > room) length--;
  return cutTo(length);
}
