/**
 * By default every role may connect to a new database, and CREATE DATABASE cannot be part of a transaction. So we create
 * a database closed, and one transaction then shuts the others out and opens it.
 */
import type { Change, DataVerbs, Found } from '@windlass/credentials/driver';
import { escapeIdentifier, escapeLiteral } from 'pg';
import { findClaim, writeClaim } from './claims.ts';
import type { Query } from './connection.ts';

type Database = Found &
  Partial<Record<'isClosed' | 'isPublic' | 'isManageable', boolean>> & { owner?: string };

/** The mark is a closed database with a limit that nobody would choose. */
const markLimit = 1_234_567;
const marked = `ALLOW_CONNECTIONS false CONNECTION LIMIT ${markLimit} IS_TEMPLATE false`;
/** A DROP DATABASE that is interrupted replaces our limit with this one. */
const halfDropped = -2;

export function databaseVerbs(query: Query): DataVerbs<Database, unknown> {
  return {
    async find(name) {
      const claim = await findClaim(query, 'database', name);
      const [row] = await query<Partial<Database>>(
        `SELECT datdba::regrole AS owner, pg_has_role(datdba, 'USAGE') AS "isManageable",
           NOT datallowconn AND datconnlimit = ${markLimit} OR datconnlimit = ${halfDropped} AS "isMarked",
           NOT datallowconn OR datconnlimit = 0 AS "isClosed",
           has_database_privilege('public', oid, 'CONNECT') AS "isPublic"
         FROM pg_database WHERE datname = $1`,
        [name],
      );
      return { name, title: `the database ${name}`, exists: !!row, isMarked: false, claim, ...row };
    },
    writeClaim: (database, claim) => writeClaim(query, 'database', database, claim),

    whyUnavailable({ name, exists, owner, isManageable, isClosed, isMarked }) {
      // The server would answer our REVOKE with a mere warning.
      if (exists && !isManageable)
        return `The database ${name} belongs to ${owner}, for which the operator's account cannot act. Ask the server's administrator to give it to that account`;
      if (isClosed && !isMarked)
        return `The database ${name} takes no connections, and the operator did not close it. Ask the server's administrator to open it`;
      return undefined;
    },

    // Any tenant can connect to template1, and would then block every copy of it.
    create: ({ name }) => query(`CREATE DATABASE ${escapeIdentifier(name)} TEMPLATE template0 ${marked}`),

    changesFor({ name, title, exists, isMarked, isPublic }) {
      const database = escapeIdentifier(name);
      const revoke = `REVOKE ALL ON DATABASE ${database} FROM PUBLIC`;
      const open: Change = {
        description: `Open ${title}, but not to PUBLIC`,
        make: () => query(`${revoke}; ALTER DATABASE ${database} ALLOW_CONNECTIONS true CONNECTION LIMIT -1`),
      };
      const endOthersSessions = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = ${escapeLiteral(name)}
        AND pg_has_role(usesysid, 'USAGE') AND NOT has_database_privilege(usesysid, datid, 'CONNECT')`;
      const shutOut: Change = {
        description: `Revoke the right of PUBLIC to connect to ${title}`,
        done: `Revoked the right of PUBLIC to connect to ${title}`,
        revokes: true,
        make: () => query(`${revoke}; ${endOthersSessions}`),
      };
      return { changes: !exists || isMarked ? [open] : isPublic ? [shutOut] : [] };
    },

    async mark({ name, isMarked }) {
      if (!isMarked) await query(`ALTER DATABASE ${escapeIdentifier(name)} ${marked}`);
    },
    async drop({ name, exists }) {
      if (exists) await query(`DROP DATABASE ${escapeIdentifier(name)}`);
      return undefined;
    },
  };
}
