import { setTimeout as sleep } from 'node:timers/promises';
import { isError } from './errors.ts';
import type { Database } from './server.ts';

/** A row of the process list. */
interface Process {
  Id: number;
  User: string;
  Host: string | null;
  db: string | null;
  Command: string;
}

/**
 * Ends the sessions of these users. A session keeps its rights when its user loses them, or is locked or even dropped.
 * It could then read the rows of the schema's next owner.
 *
 * The process list does not always show whose a session is. For example, `reports` calls a routine that `migrations`
 * defined, and its session is listed as `migrations` until the routine returns. We never kill on a guess: we poll such
 * a session until it shows its user or ends.
 *
 * `staying` are the resource's users whose sessions must survive.
 */
export async function endSessions(
  db: Database,
  users: string[],
  schema: string,
  staying: string[],
): Promise<void> {
  // Check that we have PROCESS. Without it this query fails, while SHOW PROCESSLIST would silently hide other users.
  await db.query('SELECT 1 FROM information_schema.innodb_trx LIMIT 1');

  /** Kills the sessions that certainly belong to `users`, and returns the ids of those that might. */
  async function killKnownSessions(): Promise<number[]> {
    const unclear: number[] = [];
    for (const session of await db.query<Process>('SHOW PROCESSLIST')) {
      // Inside a routine, a session shows the definer's name and host, which for our accounts is `%`. Otherwise it
      // shows the client's address.
      const showsDefiner = session.Host?.startsWith('%') ?? false;
      if (staying.includes(session.User) && !showsDefiner) continue;
      if (users.includes(session.User)) {
        if (showsDefiner && staying.length > 0) unclear.push(session.Id);
        else await kill(db, session.Id);
      } else if (mayHideItsUser(session, schema)) {
        unclear.push(session.Id);
      }
    }
    return unclear;
  }

  let watched = await killKnownSessions();
  if (watched.length === 0) return;
  await db.limited(async () => {
    while (watched.length > 0) {
      await sleep(100, undefined, { signal: db.signal });
      const unclear = await killKnownSessions();
      watched = watched.filter((id) => unclear.includes(id));
    }
  });
}

/** A managed server lets nobody kill other users' sessions. Amazon and Azure each offer a procedure for it. */
const waysToKill = ['KILL CONNECTION ?', 'CALL mysql.rds_kill(?)', 'CALL mysql.az_kill(?)'];

async function kill({ query }: Database, id: number): Promise<void> {
  for (const statement of waysToKill) {
    try {
      await query(statement, [id]);
      return;
    } catch (error) {
      if (isError(error, 'noSuchSession')) return;
      if (!isError(error, 'killUnavailable')) throw error;
    }
  }
  const advice =
    'Grant it CONNECTION_ADMIN, or on a managed server EXECUTE on mysql.rds_kill or mysql.az_kill';
  throw new Error(`The operator's account may not end sessions. ${advice}`);
}

/**
 * A login that began before the lock can still succeed, and shows no name until it has. A session that is inside
 * a routine or trigger shows the name of its definer.
 */
function mayHideItsUser({ User, db, Command }: Process, schema: string): boolean {
  if (User === 'unauthenticated user') return true;
  return db?.toLowerCase() === schema.toLowerCase() && /query|execute/i.test(Command);
}
