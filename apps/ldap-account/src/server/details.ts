import type { Change } from '@windlass/credentials/driver';
import type { Edit, Entry } from './entry.ts';
import type { Account, Report, Site, Wanted } from './site.ts';

export const detailAttributes = ['description', 'mail'] as const;

type Details = Pick<Report, (typeof detailAttributes)[number]>;

/**
 * Compares `description` and `mail`. The records have the values that we wrote last time, which answers two questions.
 *
 * 1. If the attribute is no longer wanted, is the entry's value ours to remove? Only if the records have the same value.
 * 2. Is this change a repair? It is if the wanted value has not changed, because then somebody edited the entry.
 */
export function compareDetails(
  { directory, records }: Site,
  { dn, entry, mail }: Account,
  { description }: Wanted,
): { changes: Change[]; report: Details } {
  const wanted = { description, mail };
  const outdated = detailAttributes.filter((attribute) => {
    const [value, earlier] = [wanted[attribute], records[attribute]];
    if (!entry) return false;
    if (value !== undefined) return !hasOnlyValue(entry, attribute, value);
    return !!earlier && hasOnlyValue(entry, attribute, earlier);
  });
  if (outdated.length === 0) return { changes: [], report: wanted };

  const report = { description: records.description, mail: records.mail };
  const repaired = outdated.filter((attribute) => wanted[attribute] === records[attribute]).join(' and ');
  const change = {
    description: `Modify ${dn}: ${outdated.join(', ')}`,
    done: repaired && `Somebody had changed the ${repaired} of ${dn}. It is set back`,
    async make() {
      await directory.modify(dn, ...outdated.map((name): Edit => ['replace', name, listOf(wanted[name])]));
      Object.assign(report, wanted);
    },
  };
  return { changes: [change], report };
}

function hasOnlyValue(entry: Entry, attribute: keyof Details, value: string): boolean {
  const found = entry.values(attribute).join('\n');
  return attribute === 'mail' ? found.toLowerCase() === value.toLowerCase() : found === value;
}

/** LDAP has no empty values: an attribute without one is absent. */
export function listOf(value: string | undefined): string[] {
  return value ? [value] : [];
}
