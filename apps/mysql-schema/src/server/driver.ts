/**
 * The driver for MySQL and MariaDB. Start here:
 *
 *     schemas.ts   users.ts    the verbs
 *     claims.ts                the operator's own tables
 *     server.ts                the connections
 */
import type { Driver, DriverContext } from '@windlass/credentials/driver';
import { ClaimTables } from './claims.ts';
import type { Rights } from './rights.ts';
import { schemaVerbs, type Encoding } from './schemas.ts';
import type { Server } from './server.ts';
import { userVerbs, type User } from './users.ts';

export function mysqlDriver(server: Server, context: DriverContext): Driver<User, Rights, Encoding> {
  const db = server.database(context);
  const claims = new ClaimTables(db);
  return {
    accounts: userVerbs(db, claims),
    data: schemaVerbs(db, claims),
    serverId: () => claims.serverId(),
    get authorities() {
      return server.pool.authorities;
    },
    async assertWritable() {
      const [row] = await db.query<{ isWritable: number }>(
        "SELECT CAST(@@read_only AS CHAR) IN ('0', 'OFF') AS isWritable",
      );
      if (row?.isWritable) return;
      await server.pool.close();
      throw new Error(
        'The MySQL server is read-only. It may be a replica that lags, so nothing is done there',
      );
    },
  };
}
