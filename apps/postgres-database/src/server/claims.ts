/** Claims are rows in the database `windlass`, which only the admin can enter. */
import { Problem, type Claim, type Found } from '@windlass/credentials/driver';
import { escapeIdentifier } from 'pg';
import type { Query } from './connection.ts';

type Kind = 'database' | 'role';

export async function findClaim(query: Query, kind: Kind, name: string): Promise<Claim | undefined> {
  const select = 'SELECT claim FROM claims WHERE kind = $1 AND name = $2';
  const [row] = await query<{ claim: Claim }>(select, [kind, name]);
  if (row?.claim.state !== 'pending') return row?.claim;

  // The server finishes a statement even if its sender is killed. If we gave up the claim meanwhile, what that
  // statement creates would be nobody's.
  const running = await query(
    `SELECT FROM pg_stat_activity WHERE usename = current_user AND state = 'active' AND strpos(query, $1) > 0`,
    [escapeIdentifier(name)],
  );
  if (running.length > 0) throw new Problem('Waiting', `An earlier statement on ${name} is still running`);
  return row.claim;
}

export async function writeClaim(
  query: Query,
  kind: Kind,
  thing: Found,
  claim: Claim | undefined,
): Promise<void> {
  const { name, title, claim: earlier } = thing;
  const unchanged = 'WHERE kind = $1 AND name = $2 AND claim = $3 RETURNING name';
  const written = await (!earlier
    ? query('INSERT INTO claims VALUES ($1, $2, $3) ON CONFLICT DO NOTHING RETURNING name', [
        kind,
        name,
        claim,
      ])
    : claim
      ? query(`UPDATE claims SET claim = $4 ${unchanged}`, [kind, name, earlier, claim])
      : query(`DELETE FROM claims ${unchanged}`, [kind, name, earlier]));
  if (written.length === 0)
    throw new Problem('Conflict', `Somebody else has just changed the claim on ${title}`);
}
