import { isOrphan } from '@windlass/credentials';
import type { Handle, Secret, Workflow } from '@windlass/runtime';
import { onSameServer } from './status-checks.ts';
import type { ResolvedSpec } from './preflight.ts';
import type { MySQLSchema } from './resource.ts';
import { claimAndCreate, isClaimed, isOurs, releaseClaim } from './server/claims.ts';
import { revokeFromEarlierUsers } from './server/earlier-users.ts';
import { reportChange, reportUnclaimed } from './server/events.ts';
import { dropUser } from './server/remove-users.ts';
import { dropSchema, findSchema, isHidden, markCollation } from './server/schemas.ts';
import { database } from './server/servers.ts';
import { findClaimedUsers } from './server/users.ts';

/**
 * Creates the schema, and yields its name. It needs the Secret only so that no schema is created if the Secret is
 * refused.
 */
export function declareSchema(
  workflow: Workflow<MySQLSchema>,
  needs: { resolved: Handle<ResolvedSpec>; secret: Handle<Secret> },
): Handle<string> {
  return workflow.external('Schema', {
    needs,
    retain: isOrphan,
    observe: (pass) => onSameServer(pass, () => findSchema(pass)),

    async apply(pass, { resolved }) {
      const { query, limited } = database(pass);
      const schema = pass.current ?? (await findSchema(pass));
      const { name, claim, found } = schema;
      const options = `CHARACTER SET ?? ${resolved.collation ? 'COLLATE ??' : ''}`;
      const values = [name, resolved.encoding, resolved.collation];
      const wanted = resolved.collation ?? resolved.encoding;
      const setEncoding = (): Promise<void> =>
        pass.effect(`Set the default of the schema ${name} to ${wanted}`, () =>
          query(`ALTER DATABASE ?? ${options}`, values),
        );
      const create = async (settings: string, given: unknown[]): Promise<void> => {
        await revokeFromEarlierUsers(pass, resolved.grantTarget);
        await query(`CREATE DATABASE ?? ${settings}`, given);
      };

      if (claim.state === 'active' && found === 'nothing') {
        await pass.effect(`Create the schema ${name} again`, () => create(options, values));
        pass.warn(
          'SchemaRecreated',
          `The schema ${name} had vanished from the server. It is back, but empty`,
        );
        return name;
      }
      await claimAndCreate(pass, schema, () => create('COLLATE ??', [name, markCollation]));
      const upToDate =
        schema.encoding === resolved.encoding &&
        schema.collation === (resolved.collation ?? schema.collation);
      if (found === 'nothing') {
        await setEncoding();
      } else if (!upToDate) {
        await limited(setEncoding);
        reportChange(pass, `Set the default of the schema ${name} from ${schema.collation} to ${wanted}`);
      }
      return name;
    },

    // Cleanup runs in reverse order, so `User` and `FormerUsers` have locked every user out by now.
    async delete(pass) {
      const { current: schema, primary } = pass;
      const isDelete = primary.spec.deletionPolicy === 'Delete';
      await reportUnclaimed(pass, schema);
      if (isClaimed(schema)) {
        // If the admin account cannot see the schema, it may still exist and be ours, so we keep the claim.
        if (!isOurs(schema) && !(await isHidden(pass, schema))) await releaseClaim(pass, schema);
        else if (isDelete) await dropSchema(pass, schema);
      }
      // MySQL can refuse to drop the definer of a view, so the users go after the schema.
      for (const user of await findClaimedUsers(pass))
        if (isDelete || !isOurs(user)) await dropUser(pass, user);
    },
  });
}
