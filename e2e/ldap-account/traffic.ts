import { randomUUID } from 'node:crypto';
import { eventually, type LDAP, type ServerControls } from '@windlass/testing';

/** What a directory was asked, by its own log. */
export interface Traffic {
  /** The DN of each login, failed ones included, besides the test's own as root. */
  binds: string[];
  /** The log line of each add, modify, delete and password change. */
  writes: string[];
  /** The log line of each login that succeeded without TLS. */
  clearBinds: string[];
}

/** Starts counting. The function that it gives tells what has happened since. */
export async function trafficOf(ldap: LDAP & ServerControls): Promise<() => Promise<Traffic>> {
  const start = (await wholeLog(ldap)).length;
  return async () => {
    const lines = (await wholeLog(ldap)).slice(start);
    const binds = lines.flatMap((line) => / BIND dn="(.*)" method=/.exec(line)?.[1] ?? []);
    return {
      binds: binds.filter((dn) => dn !== ldap.rootDn),
      writes: lines.filter((line) => / ((ADD|MOD|DEL) dn=|PASSMOD)/.test(line)),
      clearBinds: lines.filter((line) => / BIND dn=.* ssf=0$/.test(line)),
    };
  };
}

/** The log arrives late, so this leaves a mark in it and waits for that. */
async function wholeLog(ldap: LDAP & ServerControls): Promise<string[]> {
  const mark = randomUUID();
  await using client = await ldap.connect();
  await client.search(ldap.baseDn, { scope: 'base', filter: `(cn=${mark})` });
  await eventually(async () => (await ldap.log()).some((line) => line.includes(mark)));
  return await ldap.log();
}
