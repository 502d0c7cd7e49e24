import { rotationStatus } from '@windlass/credentials';
import { assertReady, type Attempt, type Handle, type Secret, type Workflow } from '@windlass/runtime';
import type { ResolvedSpec } from './preflight.ts';
import type { MySQLSchema, UserStatus } from './resource.ts';
import { conflict } from './server/claims.ts';
import { syncUser } from './server/sync-user.ts';
import { findUser, whyUserIsTaken } from './server/users.ts';

/**
 * Syncs the accounts of `spec.users`, and yields their status. It is a step with no cleanup: `FormerUsers` removes
 * them.
 */
export function declareFurtherUsers(
  workflow: Workflow<MySQLSchema>,
  needs: { resolved: Handle<ResolvedSpec>; userSecrets: Handle<Secret[]>; schema: Handle<string> },
): Handle<UserStatus[]> {
  return workflow.step('Users', {
    needs,
    async run(pass, { resolved: { furtherUsers, grantTarget }, userSecrets }) {
      // One user's problem must not delay another's rotation, so each has an attempt of its own.
      const outcomes: Attempt<UserStatus>[] = [];
      const statuses: UserStatus[] = [];
      for (const wanted of furtherUsers) {
        const { name, userName, secretName, rotation } = wanted;
        const secret = userSecrets.find(({ metadata }) => metadata.name === secretName);
        if (!secret) throw new Error(`UserSecrets has not made the Secret ${secretName}`);
        const status = pass.primary.status?.users?.find((each) => each.name === name);
        const outcome = await pass.attempt(async () => {
          const user = await findUser(pass, userName);
          const problem = await whyUserIsTaken(pass, user, wanted);
          if (problem) conflict(user, problem, wanted.field);
          await syncUser(pass, user, { ...wanted, grantTarget, secret, status });
          return { name, userName, secretName, ...rotationStatus(secret, rotation) };
        });
        outcomes.push(outcome);
        const latest = outcome.value ?? status;
        if (latest) statuses.push(latest);
      }

      // A step that fails yields no status. The other users' accounts are in use, so store their status first.
      if (outcomes.some(({ state }) => state !== 'ready'))
        await pass.checkpoint({ users: statuses.length > 0 ? statuses : undefined });
      return assertReady(outcomes);
    },
  });
}
