/**
 * The operator's own tables. The admin account has no ALTER right there, so a table's definition can never change: what
 * a later release has to store goes into a new table. Names compare without case, because some servers take `Shop` and
 * `shop` for one schema.
 */
import { randomUUID } from 'node:crypto';
import { Problem, type Claim, type Found } from '@windlass/credentials/driver';
import { isError } from './errors.ts';
import type { Database } from './server.ts';

export const claimsSchema = 'windlass';

type Kind = 'schema' | 'user';

const claims = `${claimsSchema}.claims`;
const notes = `${claimsSchema}.claim_notes`;
const server = `${claimsSchema}.server`;

const key = "kind ENUM('schema', 'user') NOT NULL, name VARCHAR(64) NOT NULL, PRIMARY KEY (kind, name)";
const columns = {
  [claims]: `${key},
    owner VARCHAR(400) NOT NULL COMMENT 'installation/namespace/name',
    state ENUM('pending', 'active') NOT NULL DEFAULT 'active',
    seals VARCHAR(255) NOT NULL DEFAULT ''`,
  [notes]: `${key}, owner VARCHAR(400) NOT NULL, notes TEXT NOT NULL`,
  // The key has one possible value, so of several operators that write an id at once, one wins.
  [server]: "only_row ENUM('yes') NOT NULL DEFAULT 'yes' PRIMARY KEY, id VARCHAR(64) NOT NULL",
};

/** The notes count only while they have the claim's owner, which an administrator may have changed by hand. */
const ownNotes = `IF(${notes}.owner = ${claims}.owner, notes, '')`;
const withNotes = `${claims} LEFT JOIN ${notes} USING (kind, name)`;

type Row = Record<'name' | 'owner' | 'seals' | 'notes', string> & Pick<Claim, 'state'>;

/** The tables, as one pass uses them. */
export class ClaimTables {
  readonly #db: Database;
  #hasCreated = false;

  constructor(db: Database) {
    this.#db = db;
  }

  /** The id is a row of ours, and not the server's UUID, so that a replica or a full dump has the same one. */
  async serverId(): Promise<string> {
    const [row] = await this.#select<{ id: string }>(`SELECT id FROM ${server}`);
    if (row) return row.id;
    const { effect, query, dryRun } = this.#db;
    const id = dryRun ? 'a new id' : randomUUID();
    await effect('Give the server an id', () => query(`INSERT IGNORE INTO ${server} (id) VALUES (?)`, [id]));
    return dryRun ? id : this.serverId();
  }

  async find(kind: Kind, name: string): Promise<Claim | undefined> {
    const select = (text: string, tables: string): string =>
      `SELECT name, ${claims}.owner, state, seals, ${text} AS notes FROM ${tables} WHERE kind = ? AND name = ?`;
    const [row] = await this.#select<Row>(select(ownNotes, withNotes), [kind, name], select("''", claims));
    if (!row) return undefined;
    // Where `Shop` and `shop` are two schemas, a claim on one must not give its owner the other.
    const owner = row.name === name ? row.owner : `${row.owner}, for ${row.name}`;
    return { owner, state: row.state, seals: wordsIn(row.seals), notes: wordsIn(row.notes) };
  }

  async claimedBy(kind: Kind, owner: string): Promise<string[]> {
    const select = `SELECT name, owner FROM ${claims} WHERE kind = ? AND owner = ?`;
    const rows = await this.#select<Row>(select, [kind, owner]);
    return rows.filter((row) => row.owner === owner).map(({ name }) => name);
  }

  async write(kind: Kind, { name, title, claim: earlier }: Found, claim: Claim | undefined): Promise<void> {
    const isWritten = await (earlier
      ? this.#replace(kind, name, earlier, claim)
      : this.#add(kind, name, claim));
    if (!isWritten) throw new Problem('Conflict', `Somebody else has just changed the claim on ${title}`);
  }

  async #add(kind: Kind, name: string, claim: Claim | undefined): Promise<boolean> {
    if (!claim) return true;
    const { query } = this.#db;
    const { owner, state } = claim;
    try {
      await query(`INSERT INTO ${claims} SET ?`, [{ kind, name, owner, state }]);
    } catch (error) {
      if (isError(error, 'duplicateKey')) return false;
      throw error;
    }
    const row = { kind, name, owner, notes: claim.notes.join(' ') };
    await query(`INSERT INTO ${notes} SET ? ON DUPLICATE KEY UPDATE ?`, [row, row]);
    return true;
  }

  /** One statement compares and changes both tables, so neither a crash nor a rival comes between. */
  async #replace(kind: Kind, name: string, earlier: Claim, claim: Claim | undefined): Promise<boolean> {
    const { query } = this.#db;
    const where = `WHERE kind = ? AND name = ? AND ${claims}.owner = ? AND ${ownNotes} = ?`;
    const expected = [kind, name, earlier.owner, earlier.notes.join(' ')];
    if (!claim)
      return hasMatched(await query(`DELETE ${claims}, ${notes} FROM ${withNotes} ${where}`, expected));

    if (earlier.notes.length === 0)
      await query(`INSERT IGNORE INTO ${notes} SET ?`, [{ kind, name, owner: '', notes: '' }]);
    const set = `SET state = ?, seals = ?, notes = ?, ${claims}.owner = ?, ${notes}.owner = ?`;
    const values = [claim.state, claim.seals.join(' '), claim.notes.join(' '), claim.owner, claim.owner];
    const tables = `${claims} JOIN ${notes} USING (kind, name)`;
    return hasMatched(await query(`UPDATE ${tables} ${set} ${where}`, [...values, ...expected]));
  }

  /** Creates the tables if one is missing. A plan cannot, and selects `instead` from those that earlier releases made. */
  async #select<T>(select: string, values: unknown[] = [], instead?: string): Promise<T[]> {
    const { query, effect, dryRun } = this.#db;
    try {
      return await query(select, values);
    } catch (error) {
      if (!isError(error, 'missing')) throw error;
    }
    if (!this.#hasCreated)
      await effect(`Create the operator's own tables in ${claimsSchema}`, async () => {
        await query(`CREATE DATABASE IF NOT EXISTS ${claimsSchema}`);
        for (const [table, definition] of Object.entries(columns))
          await query(
            `CREATE TABLE IF NOT EXISTS ${table} (${definition}) CHARACTER SET utf8mb4 COLLATE utf8mb4_general_ci`,
          );
      });
    this.#hasCreated = true;
    if (!dryRun) return query(select, values);
    return instead ? this.#select(instead, values) : [];
  }
}

function wordsIn(text: string): string[] {
  return text.split(' ').filter(Boolean);
}

function hasMatched(result: unknown): boolean {
  return (result as { affectedRows: number }).affectedRows > 0;
}
