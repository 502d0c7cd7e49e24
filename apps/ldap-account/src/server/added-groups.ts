/**
 * The record of the memberships that the operator added. It has each group's DN, and beside it the group's id, by which
 * we find the group again after somebody has renamed or moved it.
 */
import { claimed, claimEdits, claimValues } from './claim.ts';
import { isAmong, nameIn, type Edit, type Entry } from './entry.ts';
import { groupWithId, idOf } from './members.ts';
import type { Account, Site } from './site.ts';

interface Group {
  dn: string;
  id: string | undefined;
}

export class AddedGroups {
  readonly #site: Site;
  readonly #account: Account;
  #groups: Group[];
  /** The values that the account's entry has. */
  #stored: string[];

  constructor(site: Site, account: Account) {
    const { entry, addedGroups } = account;
    const ids = entry ? claimed(entry, 'group-id') : [];
    this.#site = site;
    this.#account = account;
    this.#stored = [...claimValues('group', addedGroups), ...claimValues('group-id', ids)];
    this.#groups = addedGroups.map((dn) => ({
      dn,
      id: ids
        .find((text) => isAmong([dn], text.slice(text.indexOf(' ') + 1)))
        ?.split(' ')[0]
        ?.toLowerCase(),
    }));
  }

  get dns(): string[] {
    return this.#groups.map(({ dn }) => dn);
  }

  get isSaved(): boolean {
    return this.#editsFor(this.#groups).length === 0;
  }

  /**
   * Finds out where each group is now. Those among `known` cost no request. Returns the DNs that have one of the
   * `missing` names, which stay as they are. Such a group may be hidden for now, or renamed with the spec yet to follow.
   */
  async follow(known: Entry[], missing: string[] = []): Promise<string[]> {
    const { directory, groupBase } = this.#site;
    const awaited: string[] = [];
    const groups = new Map<string, Group>();
    for (const group of this.#groups) {
      const { dn, id } = group;
      if (isAmong(missing, nameIn(dn))) {
        awaited.push(dn);
        groups.set(dn.toLowerCase(), group);
        continue;
      }
      const same = id
        ? (known.find((each) => idOf(each) === id) ?? (await groupWithId(directory, groupBase, id)))
        : undefined;
      const entry = same ?? known.find((each) => isAmong([dn], each.dn));
      const now = entry ? { dn: entry.dn, id: idOf(entry) } : group;
      groups.set(now.dn.toLowerCase(), now);
    }
    this.#groups = [...groups.values()];
    return awaited;
  }

  add(group: Entry): Promise<void> {
    return this.save([...this.#without(group.dn), { dn: group.dn, id: idOf(group) }]);
  }

  delete(dn: string): Promise<void> {
    return this.save(this.#without(dn));
  }

  async save(groups = this.#groups): Promise<void> {
    await this.#site.directory.modify(this.#account.dn, ...this.#editsFor(groups));
    this.#groups = groups;
    this.#stored = valuesFor(groups);
  }

  #without(dn: string): Group[] {
    return this.#groups.filter((group) => !isAmong([dn], group.dn));
  }

  #editsFor(groups: Group[]): Edit[] {
    const values = valuesFor(groups);
    return claimEdits(
      this.#stored.filter((value) => !isAmong(values, value)),
      values.filter((value) => !isAmong(this.#stored, value)),
    );
  }
}

function valuesFor(groups: Group[]): string[] {
  return groups.flatMap(({ dn, id }) => [
    ...claimValues('group', [dn]),
    ...claimValues('group-id', id ? [`${id} ${dn}`] : []),
  ]);
}
