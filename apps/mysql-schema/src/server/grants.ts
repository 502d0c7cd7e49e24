import { Problem, type Change } from '@windlass/credentials/driver';
import { escape } from 'mysql2/promise';
import { isError } from './errors.ts';
import type { Database } from './server.ts';

const all = 'ALL PRIVILEGES';
const longestTarget = 64;

/** One line of SHOW GRANTS, in the server's spelling, which REVOKE needs. A role has no target. */
export interface Grant {
  privileges: string;
  target: string | undefined;
  grantable: boolean;
}

/** In a GRANT, `_` is a wildcard unless escaped. With `partial_revokes` it is the escaped form that is wrong. */
export async function grantTarget(db: Database, schema: string): Promise<string> {
  const { partialRevokes, lowerCaseNames } = await db.variables();
  const name = lowerCaseNames ? schema.toLowerCase() : schema;
  const target = partialRevokes ? name : name.replaceAll(/[_%\\]/g, '\\$&');
  if (target.length <= longestTarget) return target;
  const problem = `spec.schemaName: at most ${longestTarget} characters, and an underscore counts twice`;
  throw new Problem('InvalidSpec', problem);
}

/** Returns what it takes to give the user its privileges on its schema, and to revoke everything else. */
export async function changesOfGrants(
  db: Database,
  { name, exists }: { name: string; exists: boolean },
  { schema, privileges }: { schema: string; privileges: string[] },
): Promise<Change[]> {
  const target = await grantTarget(db, schema);
  const wanted = privileges.some((privilege) => privilege.startsWith('ALL'))
    ? [all]
    : [...new Set(privileges)];
  const grants = exists ? await grantsOf(db, name) : [];
  const own = grants.find((grant) => grant.target === `\`${target}\`.*`);
  const loose = await looseGrantOn(
    db,
    schema,
    grants.filter((grant) => grant !== own),
    wanted,
  );
  const others = grants.filter((grant) => grant !== own && grant !== loose);

  let held = own?.privileges.split(', ').filter((privilege) => privilege !== 'USAGE') ?? [];
  if (held.includes(all) && !wanted.includes(all)) held = await privilegesHeld(db, name, target);
  const missing = wanted.filter((privilege) => !held.includes(privilege));
  const surplus = wanted.includes(all) ? [] : held.filter((privilege) => !wanted.includes(privilege));
  if (own?.grantable) surplus.push('GRANT OPTION');

  const grant = (list: string[]): Promise<unknown> =>
    db.query(`GRANT ${list.join(', ')} ON ??.* TO ?@'%'`, [target, name]);
  const revoking = (what: string, make: Change['make']): Change => ({
    description: `Revoke ${what} from the user ${name}`,
    done: `Revoked ${what} from the user ${name}`,
    revokes: true,
    make,
  });

  const changes: Change[] = [];
  if (missing.length > 0) {
    const what = `${missing.join(', ')} to the user ${name}`;
    changes.push({ description: `Grant ${what}`, done: `Granted ${what}`, make: () => grant(missing) });
  }
  if (surplus.length > 0) {
    const statement = `REVOKE ${surplus.join(', ')} ON ??.* FROM ?@'%'`;
    changes.push(revoking(surplus.join(', '), () => db.query(statement, [target, name])));
  }
  if (loose) {
    const make = (): Promise<void> => revokeOthers(db, name, [loose], () => grant(wanted));
    changes.push({ ...revoking(describe(loose), make), revokes: false });
  }
  if (others.length > 0) {
    const kept = held.filter((privilege) => !surplus.includes(privilege));
    const grantAgain = async (): Promise<unknown> => kept.length > 0 && grant(kept);
    changes.push(revoking(others.map(describe).join('; '), () => revokeOthers(db, name, others, grantAgain)));
  }
  return changes;
}

/**
 * People write `GRANT ALL ON prod_shop.*`, in which `_` is a wildcard. Returns such a grant if ours can replace it with no
 * loss: it has no further privilege, and matches no other schema.
 */
async function looseGrantOn(
  db: Database,
  schema: string,
  grants: Grant[],
  wanted: string[],
): Promise<Grant | undefined> {
  const grant = grants.find(({ target, grantable }) => target === `\`${schema}\`.*` && !grantable);
  if (!grant?.privileges.split(', ').every((each) => wanted.includes(all) || wanted.includes(each)))
    return undefined;
  const matches = await db.query('SHOW DATABASES LIKE ?', [schema]);
  return matches.length === 1 ? grant : undefined;
}

async function revokeOthers(
  db: Database,
  user: string,
  grants: Grant[],
  grantAgain: () => Promise<unknown>,
): Promise<void> {
  for (const grant of grants) {
    try {
      await revoke(db, grant, user);
    } catch (error) {
      // The admin account cannot revoke a privilege that it lacks itself, but it can REVOKE ALL and grant ours again.
      // REVOKE ALL leaves proxy grants, and on MySQL roles. For those we fail, or every pass would repeat it.
      const survivesRevokeAll =
        grant.privileges === 'PROXY' || (!grant.target && (await db.flavor()) === 'mysql');
      if (!isError(error, 'denied') || survivesRevokeAll) throw error;
      await db.query("REVOKE ALL PRIVILEGES, GRANT OPTION FROM ?@'%'", [user]);
      await grantAgain();
      return;
    }
  }
}

/** Takes away what a user may do in one schema, and leaves its other grants. */
export async function revokeOnSchema(db: Database, user: string, schema: string): Promise<void> {
  const target = await grantTarget(db, schema);
  for (const grant of await grantsOf(db, user))
    if (grant.target === `\`${target}\`.*`) await revoke(db, grant, user);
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
async function privilegesHeld({ query }: Database, user: string, target: string): Promise<string[]> {
  const rows = await query<{ privilege: string }>(
    `SELECT privilege_type AS privilege FROM information_schema.schema_privileges
     WHERE grantee = ? AND table_schema = ?`,
    [`'${user}'@'%'`, target],
  );
  return rows.map(({ privilege }) => privilege);
}
