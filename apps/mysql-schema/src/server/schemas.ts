import { reject, type Pass } from '@windlass/runtime';
import { schemaNameOf } from '../names.ts';
import type { AnyPass, MySQLSchema } from '../resource.ts';
import { dropAndRelease, findClaim, releaseClaim, type Observed } from './claims.ts';
import { isError } from './errors.ts';
import { database } from './servers.ts';

export interface ObservedSchema extends Observed {
  encoding?: string;
  collation?: string;
}

/** An encoding and a collation. Without a collation, any of the encoding will do. */
export interface Encoding {
  encoding: string;
  collation?: string | undefined;
}

/** MySQL has no comments on schemas, so the mark that a pending claim looks for is a collation that nobody uses. */
export const markCollation = 'geostd8_bin';

export async function findSchema(pass: AnyPass): Promise<ObservedSchema> {
  const object = { kind: 'schema', name: schemaNameOf(pass) } as const;
  const claim = await findClaim(pass, object);
  const [row] = await database(pass).query<{ encoding: string; collation: string }>(
    `SELECT default_character_set_name AS encoding, default_collation_name AS collation
     FROM information_schema.schemata WHERE schema_name = ?`,
    [object.name],
  );
  if (!row) return { ...object, claim, found: 'nothing' };
  return { ...object, ...row, claim, found: row.collation === markCollation ? 'marked' : 'unmarked' };
}

/**
 * Whether the admin account has no rights on the schema. `findSchema` finds nothing then, even if the schema exists.
 */
export async function isHidden(pass: AnyPass, schema: ObservedSchema): Promise<boolean> {
  if (schema.found !== 'nothing') return false;
  try {
    await database(pass).query('SHOW CREATE DATABASE ??', [schema.name]);
  } catch (error) {
    if (isError(error, 'schemaDenied')) return true;
    if (!isError(error, 'missing')) throw error;
  }
  return false;
}

export async function dropSchema(pass: AnyPass, schema: ObservedSchema): Promise<void> {
  const { query, limited } = database(pass);
  if (await isHidden(pass, schema)) {
    const advice = 'Grant them again, or set spec.deletionPolicy to Retain';
    throw new Error(`The operator's account has no rights on the schema ${schema.name}. ${advice}`);
  }
  if (schema.found === 'nothing') return releaseClaim(pass, schema);
  await pass.effect(`Drop the schema ${schema.name}, with all its data`, () =>
    limited(async () => {
      await query('ALTER DATABASE ?? COLLATE ??', [schema.name, markCollation]);
      await dropAndRelease(pass, schema, () => query('DROP DATABASE ??', [schema.name]));
    }),
  );
}

/**
 * Asks the server how it spells the encoding and collation. `UTF8` reads back as `utf8mb3`, and would otherwise look
 * like drift in every pass.
 */
export async function canonicalEncoding(pass: Pass<MySQLSchema>): Promise<Encoding> {
  const { query } = database(pass);
  const { encoding, collation } = pass.primary.spec;
  const text = `CONVERT('' USING ??) ${collation ? 'COLLATE ??' : ''}`;
  const names = collation ? [encoding, collation] : [encoding];
  try {
    const [row] = await query<{ encoding: string; collation: string }>(
      `SELECT CHARSET(${text}) AS encoding, COLLATION(${text}) AS collation`,
      [...names, ...names],
    );
    return { encoding: row?.encoding ?? encoding, collation: collation && row?.collation };
  } catch (error) {
    if (isError(error, 'unknownEncoding'))
      reject('InvalidSpec', `spec.encoding: the server has no ${encoding}. See SHOW CHARACTER SET`, {
        poll: true,
      });
    if (isError(error, 'wrongCollation'))
      reject(
        'InvalidSpec',
        `spec.collation: ${collation} is no collation of ${encoding}. See SHOW COLLATION`,
        { poll: true },
      );
    throw error;
  }
}
