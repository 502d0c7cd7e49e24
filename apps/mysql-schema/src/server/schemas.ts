import { Problem, type DataVerbs, type Found } from '@windlass/credentials/driver';
import type { ClaimTables } from './claims.ts';
import { isError } from './errors.ts';
import { grantTarget, revokeOnSchema } from './grants.ts';
import type { Database } from './server.ts';
import { findUser, type User } from './users.ts';

/** Without an encoding, a new schema gets `utf8mb4` and another keeps its own. Without a collation, any will do. */
export interface Encoding {
  encoding?: string | undefined;
  collation?: string | undefined;
}

type Schema = Found & Encoding;

/** MySQL has no comments on schemas, so the mark is a collation that nobody uses. */
const markCollation = 'geostd8_bin';

export function schemaVerbs(db: Database, claims: ClaimTables): DataVerbs<Schema, Encoding> {
  const { query, limited } = db;
  return {
    async find(name) {
      const claim = await claims.find('schema', name);
      const [row] = await query<Encoding>(
        `SELECT default_character_set_name AS encoding, default_collation_name AS collation
         FROM information_schema.schemata WHERE schema_name = ?`,
        [name],
      );
      const isMarked = row?.collation === markCollation;
      return { ...row, name, title: `the schema ${name}`, exists: !!row, isMarked, claim };
    },
    claimedBy: (owner) => claims.claimedBy('schema', owner),
    writeClaim: (schema, claim) => claims.write('schema', schema, claim),

    async whyUnavailable(schema) {
      const { name, exists } = schema;
      if (exists) return undefined;
      if (await isHidden(db, schema))
        return `The schema ${name} is not one that the operator's account may manage. Ask the server's administrator to grant that`;
      // Revoking would not help, because open sessions keep their privileges.
      if ((await findEarlierUsers(db, claims, name)).every(({ isLocked }) => isLocked)) return undefined;
      return `The name of the schema ${name} belongs to another resource, whose user still has privileges on it. Ask the server's administrator to lock that user and end its sessions`;
    },

    async create({ name }) {
      // Even a locked user's routines and events run.
      for (const user of await findEarlierUsers(db, claims, name)) await revokeOnSchema(db, user.name, name);
      await query('CREATE DATABASE ?? COLLATE ??', [name, markCollation]);
    },

    async changesFor(schema, asked) {
      const { name, exists, isMarked } = schema;
      await grantTarget(db, name);
      const kept = exists && !isMarked ? schema.encoding : undefined;
      const { encoding, collation } = await spelt(db, asked.encoding ?? kept ?? 'utf8mb4', asked.collation);
      if (schema.encoding === encoding && schema.collation === (collation ?? schema.collation))
        return { changes: [] };

      const statement = `ALTER DATABASE ?? CHARACTER SET ?? ${collation ? 'COLLATE ??' : ''}`;
      const alter = (): Promise<unknown> => query(statement, [name, encoding, collation]);
      const change = {
        description: `Set the default of the schema ${name} to ${collation ?? encoding}`,
        done: `Set the default of the schema ${name} from ${schema.collation} to ${collation ?? encoding}`,
        make: exists ? () => limited(alter) : alter,
      };
      return { changes: [change] };
    },

    async mark({ name }) {
      await limited(() => query('ALTER DATABASE ?? COLLATE ??', [name, markCollation]));
    },

    async drop(schema) {
      if (await isHidden(db, schema)) {
        const advice = 'Grant them again, or set spec.deletionPolicy to Retain';
        throw new Error(`The operator's account has no rights on the schema ${schema.name}. ${advice}`);
      }
      if (schema.exists) await limited(() => query('DROP DATABASE ??', [schema.name]));
      return undefined;
    },
  };
}

/**
 * Whether `find` may have missed the schema, because the admin account had no rights on it. Only the server's word that
 * it is missing rules that out: if it shows the schema now, the rights have come back since.
 */
async function isHidden({ query }: Database, { name, exists }: Schema): Promise<boolean> {
  if (exists) return false;
  try {
    await query('SHOW CREATE DATABASE ??', [name]);
  } catch (error) {
    if (isError(error, 'missing')) return false;
    if (!isError(error, 'schemaDenied')) throw error;
  }
  return true;
}

/**
 * DROP DATABASE leaves grants, so the users of a dropped schema could reach the next one of that name. Only those of
 * another resource count: what an administrator granted to others is meant to stay.
 */
async function findEarlierUsers(db: Database, claims: ClaimTables, schema: string): Promise<User[]> {
  const select = "SELECT user AS name FROM mysql.db WHERE host = '%' AND db = ?";
  const users: User[] = [];
  for (const { name } of await db.query<{ name: string }>(select, [await grantTarget(db, schema)]))
    users.push(await findUser(db, claims, name));
  return users.filter(({ claim }) => claim && claim.owner !== db.owner);
}

/** Asks the server how it spells these. `UTF8` reads back as `utf8mb3`, and would otherwise always look like drift. */
async function spelt(
  { query }: Database,
  encoding: string,
  collation: string | undefined,
): Promise<Encoding> {
  const text = `CONVERT('' USING ??) ${collation ? 'COLLATE ??' : ''}`;
  const names = collation ? [encoding, collation] : [encoding];
  try {
    const select = `SELECT CHARSET(${text}) AS encoding, COLLATION(${text}) AS collation`;
    const [row] = await query<Encoding>(select, [...names, ...names]);
    return { encoding: row?.encoding, collation: collation && row?.collation };
  } catch (error) {
    if (isError(error, 'unknownEncoding'))
      throw new Problem(
        'InvalidSpec',
        `spec.encoding: the server has no ${encoding}. See SHOW CHARACTER SET`,
      );
    if (isError(error, 'wrongCollation'))
      throw new Problem(
        'InvalidSpec',
        `spec.collation: ${collation} is no collation of ${encoding}. See SHOW COLLATION`,
      );
    throw error;
  }
}
