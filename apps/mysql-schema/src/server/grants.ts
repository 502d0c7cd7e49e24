import { reject, type Pass } from '@windlass/runtime';
import { escape } from 'mysql2/promise';
import type { MySQLSchema } from '../resource.ts';
import type { Database } from './database.ts';
import { isError } from './errors.ts';
import { database } from './servers.ts';

const all = 'ALL PRIVILEGES';
const longestTarget = 64;

/** One line of SHOW GRANTS, in the server's spelling, which REVOKE needs. A role has no target. */
export interface Grant {
  privileges: string;
  target: string | undefined;
  grantable: boolean;
}

/** A user, and the one schema on which it has privileges. */
export interface Grantee {
  userName: string;
  /** The schema as a GRANT has to spell it. */
  grantTarget: string;
  privileges: string[];
}

/** In a GRANT, `_` is a wildcard unless escaped. With `partial_revokes` it is the escaped form that is wrong. */
export async function grantTarget(pass: Pass<MySQLSchema>, schemaName: string): Promise<string> {
  const { query, flavor } = database(pass);
  const partialRevokes = (await flavor()) === 'mysql' ? '@@partial_revokes' : '0';
  const [server] = await query<{ noWildcards: number; lowerCases: number }>(
    `SELECT ${partialRevokes} AS noWildcards, @@lower_case_table_names AS lowerCases`,
  );
  const name = server?.lowerCases ? schemaName.toLowerCase() : schemaName;
  const target = server?.noWildcards ? name : name.replaceAll(/[_%\\]/g, '\\$&');
  if (target.length <= longestTarget) return target;
  return reject(
    'InvalidSpec',
    `spec.schemaName: at most ${longestTarget} characters, and an underscore counts twice`,
    { poll: true },
  );
}

/**
 * Gives the user its privileges on its schema, and revokes everything else. `report` is called for each change.
 * `isMissing` is true in a plan for a user that does not exist yet, where SHOW GRANTS would fail.
 */
export async function syncGrants(
  pass: Pass<MySQLSchema>,
  grantee: Grantee,
  { isMissing, report }: { isMissing: boolean; report: (change: string) => void },
): Promise<void> {
  const db = database(pass);
  const { userName, privileges } = grantee;
  const wanted = privileges.some((privilege) => privilege.startsWith('ALL'))
    ? [all]
    : [...new Set(privileges)];
  const grants = isMissing ? [] : await grantsOf(db, userName);
  const own = grants.find(({ target }) => target === `\`${grantee.grantTarget}\`.*`);

  let held = own?.privileges.split(', ').filter((privilege) => privilege !== 'USAGE') ?? [];
  if (held.includes(all) && !wanted.includes(all)) held = await privilegesHeld(db, grantee);
  const missing = wanted.filter((privilege) => !held.includes(privilege));
  const surplus = wanted.includes(all) ? [] : held.filter((privilege) => !wanted.includes(privilege));
  if (own?.grantable) surplus.push('GRANT OPTION');

  const on = [grantee.grantTarget, userName];
  const grant = (list: string[]): Promise<unknown> =>
    db.query(`GRANT ${list.join(', ')} ON ??.* TO ?@'%'`, on);
  if (missing.length > 0) {
    await pass.effect(`Grant ${missing.join(', ')} to the user ${userName}`, () => grant(missing));
    report(`Granted ${missing.join(', ')} to the user ${userName}`);
  }
  if (surplus.length > 0) {
    await pass.effect(`Revoke ${surplus.join(', ')} from the user ${userName}`, () =>
      db.query(`REVOKE ${surplus.join(', ')} ON ??.* FROM ?@'%'`, on),
    );
    report(`Revoked ${surplus.join(', ')} from the user ${userName}`);
  }

  const otherGrants = grants.filter((each) => each !== own);
  if (otherGrants.length === 0) return;
  const described = otherGrants.map(describe).join('; ');
  await pass.effect(`Revoke ${described} from the user ${userName}`, async () => {
    for (const other of otherGrants) {
      try {
        await revoke(db, other, userName);
      } catch (error) {
        // The admin account cannot revoke a privilege that it lacks itself, but it can REVOKE ALL and grant ours again.
        // REVOKE ALL leaves proxy grants, and on MySQL roles. For those we fail, or every pass would repeat it.
        const survivesRevokeAll =
          other.privileges === 'PROXY' || (!other.target && (await db.flavor()) === 'mysql');
        if (!isError(error, 'denied') || survivesRevokeAll) throw error;
        await db.query("REVOKE ALL PRIVILEGES, GRANT OPTION FROM ?@'%'", [userName]);
        await grant(wanted);
        break;
      }
    }
  });
  report(`Revoked ${described} from the user ${userName}`);
}

/** Takes away what a user may do in one schema, and leaves its other grants. */
export async function revokeOnSchema(db: Database, userName: string, grantTarget: string): Promise<void> {
  for (const grant of await grantsOf(db, userName))
    if (grant.target === `\`${grantTarget}\`.*`) await revoke(db, grant, userName);
}

async function grantsOf({ query }: Database, userName: string): Promise<Grant[]> {
  const rows = await query<Record<string, string>>("SHOW GRANTS FOR ?@'%'", [userName]);
  return rows.flatMap(Object.values<string>).flatMap((line) => parseGrant(line) ?? []);
}

function describe({ privileges, target, grantable }: Grant): string {
  return target ? `${privileges}${grantable ? ', GRANT OPTION' : ''} on ${target}` : `the role ${privileges}`;
}

/** Returns `undefined` for a line that grants the user nothing, such as one of MariaDB's about PUBLIC. */
export function parseGrant(line: string): Grant | undefined {
  // A quoted name can hold any keyword.
  const words = '(?:`[^`]*`|[^`])+?';
  const [, privileges, target] =
    new RegExp(`^GRANT (${words})(?: ON (${words}))? TO \`[^\`]*\`@`).exec(line) ?? [];
  const grantable = / WITH GRANT OPTION\b[\w ]*$/.test(line);
  if (!privileges || (privileges === 'USAGE' && !grantable)) return undefined;
  return { privileges, target, grantable };
}

async function revoke(
  { query }: Database,
  { privileges, target, grantable }: Grant,
  user: string,
): Promise<void> {
  // The names are quoted by the server and may contain `?`, so this statement cannot use placeholders.
  const from = `FROM ${escape(user)}@'%'`;
  const on = target ? `ON ${target}` : '';
  if (privileges !== 'USAGE') await query(`REVOKE ${privileges} ${on} ${from}`);
  if (grantable && privileges !== 'PROXY') await query(`REVOKE GRANT OPTION ${on} ${from}`);
}

/** What ALL stands for differs between servers. This scans every grant, so it is kept out of the drift check. */
async function privilegesHeld({ query }: Database, { userName, grantTarget }: Grantee): Promise<string[]> {
  const rows = await query<{ privilege: string }>(
    `SELECT privilege_type AS privilege FROM information_schema.schema_privileges
     WHERE grantee = ? AND table_schema = ?`,
    [`'${userName}'@'%'`, grantTarget],
  );
  return rows.map(({ privilege }) => privilege);
}
