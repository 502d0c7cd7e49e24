import { ownerOf } from '@windlass/credentials';
import type { Pass, Salvaged } from '@windlass/runtime';
import type { Edit, Entry } from './directory.ts';
import type { LDAPServiceAccount } from './resource.ts';

/**
 * The claim is in the account's own entry, so that one request creates both. This attribute is in the stock
 * schemas, takes several values, and is set by no spec field. Directories store these names: they cannot change.
 */
export const claimAttribute = 'businessCategory';

/** `owner` is the resource, each `group` a membership that the operator added, and `seal` is for the password. */
type Part = 'owner' | 'group' | 'seal';

/** A pass that may be cleaning up after a spec that no longer parses. */
export type AnyPass = Pass<Salvaged<LDAPServiceAccount>>;

export function claimValues(part: Part, texts: string[]): string[] {
  return texts.map((text) => `windlass.dev/${part}=${text}`);
}

export function claimEdit(operation: 'add' | 'delete', part: Part, texts: string[]): Edit[] {
  return texts.length > 0 ? [[operation, claimAttribute, claimValues(part, texts)]] : [];
}

export function claimed(entry: Entry, part: Part): string[] {
  const prefix = `windlass.dev/${part}=`;
  return entry
    .values(claimAttribute)
    .filter((value) => value.toLowerCase().startsWith(prefix))
    .map((value) => value.slice(prefix.length));
}

export function ownerText(pass: AnyPass): string {
  const { installation, namespace, name } = ownerOf(pass);
  return `${installation}/${namespace}/${name}`;
}

/** An entry that names two owners is nobody's. */
export function isOurs(pass: AnyPass, entry: Entry): boolean {
  const [owner, ...others] = claimed(entry, 'owner');
  return owner?.toLowerCase() === ownerText(pass) && others.length === 0;
}
