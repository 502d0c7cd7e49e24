import type { LDAP } from '@windlass/testing';
import { accountBase, groupBase } from '../../../ldap-account/directory.ts';

/** Returns the id by which ldap-account knows the directory. Each new server makes up its own. */
export async function directoryIdOf(server: LDAP): Promise<string> {
  await using client = await server.connect();
  const { searchEntries } = await client.search(accountBase, { scope: 'base', attributes: ['entryUUID'] });
  return String(searchEntries[0]?.entryUUID);
}

/** Returns the accounts and the `dev-*` groups as LDIF, which `startLDAP` can load. */
export async function dumpLDAP(server: LDAP): Promise<string> {
  await using client = await server.connect();
  const accounts = await client.search(accountBase, { scope: 'one' });
  const groups = await client.search(groupBase, { scope: 'one', filter: '(cn=dev-*)' });
  const entries = [...accounts.searchEntries, ...groups.searchEntries].map((entry) =>
    Object.entries(entry)
      .flatMap(([name, values]) => [values].flat().map((value) => `${name}: ${String(value)}\n`))
      .join(''),
  );
  return entries.sort().join('\n');
}
