import type { Handle, Workflow } from '@windlass/runtime';
import { assertSameData, assertSameNames } from './status-checks.ts';
import { wantedUsers, type FurtherUser, type WantedUser } from './names.ts';
import type { MySQLSchema } from './resource.ts';
import { assertAvailable, conflict, existsAndIsOurs } from './server/claims.ts';
import { assertNoEarlierUser } from './server/earlier-users.ts';
import { grantTarget } from './server/grants.ts';
import { canonicalEncoding, findSchema, isHidden, type Encoding } from './server/schemas.ts';
import { findServerId } from './server/server-id.ts';
import { findUser, whyUserIsTaken } from './server/users.ts';

/** The spec with its derived names filled in, and everything spelt as the server spells it. */
export interface ResolvedSpec extends Encoding {
  serverId: string;
  schemaName: string;
  /** The schema as a GRANT has to spell it. */
  grantTarget: string;
  /** Whether the schema was on the server, with this resource's claim, when the pass began. */
  hasData: boolean;
  user: WantedUser;
  furtherUsers: FurtherUser[];
}

/** Checks the spec against the server before anything is made, so that a refused resource leaves no trace. */
export function declarePreflight(workflow: Workflow<MySQLSchema>): Handle<ResolvedSpec> {
  // The id `Plan` is also the type of a condition in users' stored resources, so it cannot change. It has nothing to do
  // with the `plan` command.
  return workflow.step('Plan', {
    async run(pass) {
      const users = wantedUsers(pass);
      const encoding = await canonicalEncoding(pass);
      const serverId = await findServerId(pass);

      const schema = await findSchema(pass);
      assertSameNames(pass, schema, users);
      assertAvailable(schema);
      if (await isHidden(pass, schema)) conflict(schema, "is not one that the operator's account may manage");
      assertSameData(pass, schema, serverId);

      const user = await findUser(pass, users.user.userName);
      const problem = await whyUserIsTaken(pass, user, users.user);
      if (problem) conflict(user, problem);

      const target = await grantTarget(pass, schema.name);
      if (schema.found === 'nothing') await assertNoEarlierUser(pass, schema.name, target);
      return {
        ...encoding,
        ...users,
        serverId,
        schemaName: schema.name,
        grantTarget: target,
        hasData: existsAndIsOurs(schema),
      };
    },
  });
}
