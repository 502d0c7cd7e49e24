import type { Database } from './server.ts';

/** A view, trigger, routine or event. It runs with the rights of its definer, which is spelt `user@host`. */
export interface Definition {
  schema: string;
  name: string;
  definer: string;
}

/** Each table of `information_schema`, with the prefix of its columns. */
const tables = { views: 'table', triggers: 'trigger', routines: 'routine', events: 'event' };

/** Returns a definition for each definer in these schemas. */
export async function definitionsIn(db: Database, schemas: string[]): Promise<Definition[]> {
  const found: Definition[] = [];
  for (const schema of schemas) found.push(...(await select(db, 'schema', schema)));
  return found;
}

/** Returns what would run as this user. It scans every schema that the admin account sees. */
export function definitionsBy(db: Database, user: string): Promise<Definition[]> {
  return select(db, 'definer', `${user}@%`);
}

/**
 * Returns one example of each type for each schema and definer, so the result is small however many a tenant has made.
 */
async function select({ query }: Database, by: 'schema' | 'definer', value: string): Promise<Definition[]> {
  const found: Definition[] = [];
  for (const [table, prefix] of Object.entries(tables)) {
    const schema = `${prefix}_schema`;
    const statement = `SELECT ${schema} AS \`schema\`, MIN(${prefix}_name) AS name, definer AS definer
      FROM information_schema.${table} WHERE ${by === 'schema' ? schema : 'definer'} = ? GROUP BY ${schema}, definer`;
    found.push(...(await query<Definition>(statement, [value])));
  }
  return found;
}
