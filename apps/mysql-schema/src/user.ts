import { isOrphan } from '@windlass/credentials';
import type { Handle, Secret, Workflow } from '@windlass/runtime';
import { onSameServer } from './status-checks.ts';
import { userNameOf } from './names.ts';
import type { ResolvedSpec } from './preflight.ts';
import type { MySQLSchema } from './resource.ts';
import { lockOut } from './server/remove-users.ts';
import { syncUser } from './server/sync-user.ts';
import { findUser } from './server/users.ts';

/**
 * Syncs the main user with its passwords and grants, and yields its name. Cleanup here only locks it out: `Schema`
 * drops it.
 */
export function declareUser(
  workflow: Workflow<MySQLSchema>,
  needs: { resolved: Handle<ResolvedSpec>; secret: Handle<Secret>; schema: Handle<string> },
): Handle<string> {
  return workflow.external('User', {
    needs,
    retain: isOrphan,
    observe: (pass) => onSameServer(pass, () => findUser(pass, userNameOf(pass))),

    async apply(pass, { resolved: { user: wanted, grantTarget }, secret }) {
      const user = pass.current ?? (await findUser(pass, wanted.userName));
      await syncUser(pass, user, { ...wanted, grantTarget, secret, status: pass.primary.status });
      return user.name;
    },

    delete: (pass) => lockOut(pass, [pass.current]),
  });
}
