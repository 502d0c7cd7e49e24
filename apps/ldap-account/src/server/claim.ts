import { Problem, type Claim } from '@windlass/credentials/driver';
import type { Directory } from './directory.ts';
import type { Edit, Entry } from './entry.ts';
import { isRefusal } from './refusal.ts';
import type { Account } from './site.ts';

/**
 * The claim is in the account's own entry, so that one request creates both. This attribute is in the stock
 * schemas, takes several values, and is set by no spec field. Directories store these names: they cannot change.
 */
export const claimAttribute = 'businessCategory';

/** `group` and `group-id` record a membership that the operator added. The others make up the library's claim. */
type Part = 'owner' | 'seal' | 'note' | 'group' | 'group-id';

export function claimValues(part: Part, texts: string[]): string[] {
  return texts.map((text) => `windlass.dev/${part}=${text}`);
}

export function claimed(entry: Entry, part: Part): string[] {
  const prefix = `windlass.dev/${part}=`;
  return entry
    .values(claimAttribute)
    .filter((value) => value.toLowerCase().startsWith(prefix))
    .map((value) => value.slice(prefix.length));
}

/** The attribute ignores case and order. An entry with two owners is neither's. */
export function claimIn(entry: Entry): Claim | undefined {
  const words = (part: Part): string[] =>
    claimed(entry, part)
      .map((text) => text.toLowerCase())
      .sort();
  const owner = words('owner').join(' and ');
  return owner ? { owner, state: 'active', seals: words('seal'), notes: words('note') } : undefined;
}

export function valuesOf({ owner, seals, notes }: Claim): string[] {
  return [...claimValues('owner', [owner]), ...claimValues('seal', seals), ...claimValues('note', notes)];
}

/** Leaves out an edit with no values, because a delete of none would delete them all. */
export function claimEdits(toDelete: string[], toAdd: string[]): Edit[] {
  const edits: Edit[] = [
    ['delete', claimAttribute, toDelete],
    ['add', claimAttribute, toAdd],
  ];
  return edits.filter(([, , values]) => values.length > 0);
}

/** The request deletes each earlier value, and so fails if one is no longer there. */
export async function writeClaim(
  directory: Directory,
  account: Account,
  claim: Claim | undefined,
): Promise<void> {
  const { dn, entry } = account;
  // Somebody who removes an owner by hand leaves the other parts.
  const leftOver = (['seal', 'note'] as const).flatMap((part) =>
    claimValues(part, entry ? claimed(entry, part) : []),
  );
  const earlier = account.claim ? valuesOf(account.claim) : leftOver;
  try {
    await directory.modify(dn, ...claimEdits(earlier, claim ? valuesOf(claim) : []));
  } catch (error) {
    if (!isRefusal(error, 'noSuchAttribute', 'attributeOrValueExists')) throw error;
    throw new Problem('Conflict', `Somebody else has just changed the claim on ${dn}`);
  }
}
