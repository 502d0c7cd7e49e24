import { isOrphan } from '@windlass/credentials';
import type { Handle, Workflow } from '@windlass/runtime';
import { onSameServer } from './status-checks.ts';
import { userNameOf } from './names.ts';
import type { ResolvedSpec } from './preflight.ts';
import type { MySQLSchema } from './resource.ts';
import { existsAndIsOurs } from './server/claims.ts';
import { findOwnDefinitions } from './server/definitions.ts';
import { dropUser, lockOut } from './server/remove-users.ts';
import { findClaimedUsers } from './server/users.ts';

/**
 * Removes the users that the resource has claimed and no longer asks for. We find them by their claims, because status
 * can be lost. This dependent does not need `User` or `Users`, so a failure there cannot keep a former user's password
 * working.
 */
export function declareFormerUsers(
  workflow: Workflow<MySQLSchema>,
  needs: { resolved: Handle<ResolvedSpec>; schema: Handle<string> },
): void {
  workflow.external('FormerUsers', {
    needs,
    retain: isOrphan,
    observe: (pass) => onSameServer(pass, () => findClaimedUsers(pass, { except: userNameOf(pass) })),

    async apply(pass, { resolved }) {
      const staying = [resolved.user, ...resolved.furtherUsers].map(({ userName }) => userName);
      const former = pass.current?.filter(({ name }) => !staying.includes(name));
      if (!former?.length) return;
      await lockOut(pass, former, staying);

      // A view or trigger fails without its definer, and so would the applications that use it.
      const definitions = await findOwnDefinitions(pass);
      for (const user of former) {
        const needed = definitions.find(({ definer }) => definer === `${user.name}@%`);
        if (needed && existsAndIsOurs(user)) {
          const advice = 'It is dropped once its views, triggers, routines and events have another definer';
          pass.warn(
            'UserKept',
            `The user ${user.name} is shut out, but stays as the definer of ${needed.name}. ${advice}`,
          );
        } else if (await dropUser(pass, user)) {
          pass.note('UserDropped', `Dropped the user ${user.name}, which the spec no longer asks for`);
        }
      }
    },

    delete: (pass) => lockOut(pass, pass.current),
  });
}
