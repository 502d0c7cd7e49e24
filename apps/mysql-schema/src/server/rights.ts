import type { Change } from '@windlass/credentials/driver';
import type { Account } from './dialects.ts';
import { changesOfGrants } from './grants.ts';
import type { Database } from './server.ts';

/** What a user may do. */
export interface Rights {
  schema: string;
  privileges: string[];
  /** `half` is half of the server's `max_connections`. */
  maxConnections: number | 'half' | 'none' | 'unchanged';
  /** `undefined` leaves it as it is. */
  requireTls: boolean | undefined;
}

export async function changesOfRights(
  db: Database,
  user: Account & { name: string; exists: boolean },
  rights: Rights,
): Promise<Change[]> {
  const { name, maxConnections, tls } = user;
  const changes = await changesOfGrants(db, user, rights);

  const half = Math.ceil((await db.variables()).maxConnections / 2);
  const named = { half, none: 0, unchanged: maxConnections };
  const limit =
    typeof rights.maxConnections === 'number' ? rights.maxConnections : named[rights.maxConnections];
  if (limit !== maxConnections) {
    const [before, after] = [maxConnections, limit].map((count) => count || 'unlimited');
    changes.push({
      description: `Set the connections of the user ${name} to ${after}`,
      done: `Set the connections of the user ${name} from ${before} to ${after}`,
      make: () => db.query("ALTER USER ?@'%' WITH MAX_USER_CONNECTIONS ?", [name, limit]),
    });
  }

  // An administrator who asks for a client's certificate has asked for more, and that stays.
  const { requireTls } = rights;
  if (requireTls !== undefined && tls === (requireTls ? '' : 'ANY')) {
    const how = requireTls ? 'only with TLS' : 'without TLS too';
    changes.push({
      description: `Let the user ${name} log in ${how}`,
      done: `The user ${name} can log in ${how}`,
      make: () => db.query(`ALTER USER ?@'%' REQUIRE ${requireTls ? 'SSL' : 'NONE'}`, [name]),
    });
  }
  return changes;
}
