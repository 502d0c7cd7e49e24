import { OnePasswordOnly, type AccountVerbs, type FoundAccount } from '@windlass/credentials/driver';
import { escapeIdentifier, escapeLiteral } from 'pg';
import { findClaim, writeClaim } from './claims.ts';
import { isError, type Query } from './connection.ts';
import { scramVerifier } from './scram.ts';

/** The database that the role owns. */
export interface Rights {
  database: string;
}

export function roleVerbs(query: Query): Omit<AccountVerbs<FoundAccount, Rights>, 'accepts'> {
  async function endSessions(roles: FoundAccount[]): Promise<void> {
    const names = roles.map(({ name }) => name);
    await query('SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE usename = ANY($1)', [names]);
  }

  /** A role may alter itself. If it leaves that transaction open, it must not keep us from locking it out. */
  async function alter(role: FoundAccount, options: string): Promise<void> {
    const statement = `ALTER ROLE ${escapeIdentifier(role.name)} ${options}`;
    await query(statement).catch(async (error: unknown) => {
      if (!isError(error, 'lockTimeout')) throw error;
      await endSessions([role]);
      await query(statement);
    });
  }

  return {
    async find(name) {
      const claim = await findClaim(query, 'role', name);
      const [row] = await query<{ isLocked: boolean; validUntil: Date | number | null }>(
        `SELECT NOT rolcanlogin OR rolconnlimit = 0 AS "isLocked", rolvaliduntil AS "validUntil"
         FROM pg_roles WHERE rolname = $1`,
        [name],
      );
      const { isLocked = false, validUntil } = row ?? {};
      return {
        ...{ name, title: `the role ${name}`, exists: !!row, claim, isLocked, isMarked: isLocked },
        // Only a superuser may read a role's verifier.
        hashes: row ? [{ text: 'hidden', isHidden: true }] : [],
        expiry: validUntil ? { at: Number(validUntil), isCertain: true } : undefined,
      };
    },
    writeClaim: (role, claim) => writeClaim(query, 'role', role, claim),

    async whyUnavailable({ name, exists, claim }) {
      if (exists || claim?.state !== 'active') return undefined;
      // A new role would get the database, but not the tables in it.
      const [other] = await query<{ owner: string }>(
        'SELECT datdba::regrole AS owner FROM pg_database WHERE datname = $1 AND pg_get_userbyid(datdba) <> current_user',
        [name],
      );
      return (
        other &&
        `The role ${name} is gone, and its database belongs to ${other.owner}. If it was renamed, give it its name back. Otherwise give the database to the operator's account`
      );
    },

    async create({ name }) {
      // No one tenant can take all connections.
      const [limit] = await query<{ half: number }>(
        "SELECT current_setting('max_connections')::int / 2 AS half",
      );
      // As a member, the admin can give the role a database, act as that database's owner, and end the role's sessions.
      await query(
        `CREATE ROLE ${escapeIdentifier(name)} NOLOGIN CONNECTION LIMIT ${limit?.half} ROLE CURRENT_USER`,
      );
    },

    async changesFor({ name }, { database }) {
      const owned = await query(
        `SELECT FROM pg_database WHERE datname = $1 AND pg_get_userbyid(datdba) = $2
           AND has_database_privilege(datdba, oid, 'CONNECT')`,
        [database, name],
      );
      if (owned.length > 0) return { changes: [] };
      const [on, to] = [`DATABASE ${escapeIdentifier(database)}`, `TO ${escapeIdentifier(name)}`];
      const give = {
        description: `Give the database ${database} to the role ${name}`,
        done: `Gave the database ${database} back to its role`,
        make: () => query(`ALTER ${on} OWNER ${to}; GRANT ALL ON ${on} ${to}`),
      };
      return { changes: [give] };
    },

    async setPasswords(role, [password, second]) {
      if (second !== undefined) throw new OnePasswordOnly();
      await alter(role, `PASSWORD ${escapeLiteral(scramVerifier(password))} VALID UNTIL 'infinity'`);
    },
    removePasswords: (role) => alter(role, 'PASSWORD NULL'),
    setLocked: (role, isLocked) => alter(role, isLocked ? 'NOLOGIN' : 'LOGIN'),
    endSessions,

    async drop({ name }) {
      try {
        await query(`DROP ROLE IF EXISTS ${escapeIdentifier(name)}`);
        return undefined;
      } catch (error) {
        if (isError(error, 'stillNeeded')) return 'because it has objects or rights in another database';
        throw error;
      }
    },
  };
}
