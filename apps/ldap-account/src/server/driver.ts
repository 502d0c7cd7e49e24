/**
 * The driver for OpenLDAP and directories like it. Start here:
 *
 *     accounts.ts    finds, creates and deletes an entry      passwords.ts, policy.ts    its password
 *     claim.ts       says whose it is                         groups.ts, details.ts      what else the spec asks for
 *     directory.ts   the requests                             pool.ts                    the connections
 */
import type { Driver, DriverContext } from '@windlass/credentials/driver';
import { createAccount, findAccount, whyUnavailable } from './accounts.ts';
import { writeClaim } from './claim.ts';
import { compareDetails } from './details.ts';
import { Directory } from './directory.ts';
import { compareGroups, leaveGroups } from './groups.ts';
import { setPasswords } from './passwords.ts';
import type { Account, DirectorySettings, Records, Report, Site, Wanted } from './site.ts';

export function ldapDriver(
  settings: DirectorySettings,
  records: Records,
  context: DriverContext,
): Driver<Account, Wanted, never, Report> {
  const directory = new Directory(settings.pool, context);
  const site: Site = { ...settings, ...context, directory, records };
  return {
    accounts: {
      holdsItsClaim: true,
      find: (name) => findAccount(site, name),
      writeClaim: (account, claim) => writeClaim(directory, account, claim),
      whyUnavailable: (account, { wanted }) => whyUnavailable(site, account, wanted),
      create: (account, wanted, claim) => createAccount(site, account, wanted, claim),
      async changesFor(account, wanted) {
        const details = compareDetails(site, account, wanted);
        const groups = await compareGroups(site, account, wanted.groups);
        return {
          changes: [...details.changes, ...groups.changes],
          problems: groups.problems,
          report: () => ({ ...details.report, ...groups.report }),
        };
      },

      setPasswords: ({ dn }, passwords) => setPasswords(directory, dn, passwords),
      // Even if the entry shows none: access rules can hide one that works.
      removePasswords: ({ dn }) => directory.modify(dn, ['replace', 'userPassword', []]),
      accepts: ({ dn }, password) => directory.canBind(dn, password),

      withdraw: (account, isToBeDropped) => leaveGroups(site, account, isToBeDropped),
      async drop({ dn, exists }) {
        if (exists) await directory.delete(dn);
        return undefined;
      },
    },
    // Replicas and dumps keep it.
    serverId: async () => (await directory.base(settings.accountBase)).values('entryUUID')[0],
    assertWritable: () => directory.assertWritable(settings.accountBase),
    get authorities() {
      return settings.tls === 'off' ? undefined : settings.ca?.().join('');
    },
  };
}
