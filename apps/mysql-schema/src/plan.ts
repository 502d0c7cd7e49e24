import { reject, type Handle, type Workflow } from '@windlass/runtime';
import { assertAvailable } from './claims.ts';
import { grantTarget } from './grants.ts';
import type { MySQLSchema } from './resource.ts';
import { assertManageable, findSchema } from './schema.ts';
import { database, type Database } from './server.ts';
import { isError } from './session.ts';
import { findUser } from './user.ts';

/** The spec in the server's own words. */
export interface Plan {
  schemaName: string;
  userName: string;
  encoding: string;
  /** Set only if the spec asks for one. */
  collation: string | undefined;
  /** The schema as a GRANT has to spell it. */
  grantTarget: string;
}

/** Checks the spec against the server before anything is made, so that a refused resource leaves no trace. */
export function declarePlan(workflow: Workflow<MySQLSchema>): Handle<Plan> {
  return workflow.step('Plan', {
    async run(pass) {
      const encoding = await canonicalEncoding(database(pass), pass.primary.spec);
      const schema = await findSchema(pass);
      const user = await findUser(pass);
      assertAvailable(schema);
      assertAvailable(user);
      if (schema.found === 'nothing') await assertManageable(pass, schema);
      const target = await grantTarget(database(pass), schema.name);
      return { schemaName: schema.name, userName: user.name, grantTarget: target, ...encoding };
    },
  });
}

/** Only the server knows its aliases: `UTF8` reads back as `utf8mb3`, and would look like drift for ever. */
async function canonicalEncoding(
  { query }: Database,
  { encoding, collation }: MySQLSchema['spec'],
): Promise<Pick<Plan, 'encoding' | 'collation'>> {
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
      reject('InvalidSpec', `spec.encoding: the server has no ${encoding}. See SHOW CHARACTER SET`);
    if (isError(error, 'wrongCollation'))
      reject(
        'InvalidSpec',
        `spec.collation: ${collation} is no collation of ${encoding}. See SHOW COLLATION`,
      );
    throw error;
  }
}
