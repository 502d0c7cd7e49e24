import { derivedName, ownerOf } from '@windlass/credentials';
import type { Handle, Secret, Workflow } from '@windlass/runtime';
import {
  acquire,
  conflict,
  dispose,
  findClaim,
  ifClaimed,
  isOurs,
  release,
  type AnyPass,
  type Standing,
} from './claims.ts';
import type { Plan } from './plan.ts';
import type { MySQLSchema } from './resource.ts';
import { database } from './server.ts';
import { isError } from './session.ts';

interface Schema extends Standing {
  encoding?: string;
  collation?: string;
}

/** MySQL has no comments on schemas, so the mark that a pending claim looks for is a collation that nobody uses. */
const mark = 'geostd8_bin';

/** The schema, which yields its name. It needs the Secret only so that a refused Secret leaves no schema. */
export function declareSchema(
  workflow: Workflow<MySQLSchema>,
  needs: { plan: Handle<Plan>; secret: Handle<Secret> },
): Handle<string> {
  return workflow.external('Schema', {
    needs,
    observe: async (pass) => ifClaimed(await findSchema(pass)),

    async apply(pass, { plan }) {
      const { query } = database(pass);
      const schema = pass.current ?? (await findSchema(pass));
      const { name, claim, found } = schema;
      const options = `CHARACTER SET ?? ${plan.collation ? 'COLLATE ??' : ''}`;
      const values = [name, plan.encoding, plan.collation];

      if (claim.state === 'active' && found === 'nothing') {
        await query(`CREATE DATABASE ?? ${options}`, values);
        pass.warn(
          'SchemaRecreated',
          `The schema ${name} had vanished from the server. It is back, but empty`,
        );
        return name;
      }
      await acquire(pass, schema, () => query('CREATE DATABASE ?? COLLATE ??', [name, mark]));
      const right =
        schema.encoding === plan.encoding && schema.collation === (plan.collation ?? schema.collation);
      if (!right) await query(`ALTER DATABASE ?? ${options}`, values);
      return name;
    },

    async delete(pass) {
      const { current: schema, primary } = pass;
      if (!isOurs(schema)) await release(pass, schema);
      else if (primary.spec.deletionPolicy === 'Delete') await dropSchema(pass, schema);
    },
  });
}

export async function findSchema(pass: AnyPass): Promise<Schema> {
  const subject = { kind: 'schema', name: schemaNameOf(pass) } as const;
  const claim = await findClaim(pass, subject);
  const [row] = await database(pass).query<{ encoding: string; collation: string }>(
    `SELECT default_character_set_name AS encoding, default_collation_name AS collation
     FROM information_schema.schemata WHERE schema_name = ?`,
    [subject.name],
  );
  if (!row) return { ...subject, claim, found: 'nothing' };
  return { ...subject, ...row, claim, found: row.collation === mark ? 'marked' : 'unmarked' };
}

/** A schema on which the admin account has no rights is invisible to it, and would look free. */
export async function assertManageable(pass: AnyPass, schema: Schema): Promise<void> {
  try {
    await database(pass).query('SHOW CREATE DATABASE ??', [schema.name]);
  } catch (error) {
    if (isError(error, 'schemaDenied')) conflict(schema, "is not one that the operator's account may manage");
    if (!isError(error, 'missing')) throw error;
  }
}

export async function dropSchema(pass: AnyPass, schema: Schema): Promise<void> {
  const { query } = database(pass);
  if (schema.found === 'nothing') return release(pass, schema);
  await query('ALTER DATABASE ?? COLLATE ??', [schema.name, mark]);
  await dispose(pass, schema, () => query('DROP DATABASE ??', [schema.name]));
}

export function schemaNameOf(pass: AnyPass): string {
  const { spec, status } = pass.primary;
  // The name in status comes before the derived one, so that a mistyped --installation gives a Conflict and
  // does not point applications at a new, empty schema. 46 leaves room to escape every underscore in a GRANT.
  return (
    spec.schemaName ?? status?.schemaName ?? derivedName(ownerOf(pass), { maxLength: 46, separator: '_' })
  );
}
