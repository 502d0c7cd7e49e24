import { derivedName, newPassword, ownerOf, syncPasswords } from '@windlass/credentials';
import type { Handle, Secret, Workflow } from '@windlass/runtime';
import {
  acquire,
  dispose,
  findClaim,
  ifClaimed,
  isOurs,
  release,
  type AnyPass,
  type Standing,
} from './claims.ts';
import { dialects, type Account } from './dialects.ts';
import { endSessions } from './end-sessions.ts';
import { syncGrants } from './grants.ts';
import { passwordStore } from './passwords.ts';
import type { Plan } from './plan.ts';
import type { MySQLSchema } from './resource.ts';
import { dropSchema, findSchema, schemaNameOf } from './schema.ts';
import { database } from './server.ts';
import { isError } from './session.ts';

/** A user is marked while it is locked. */
export type User = Standing & Account;

/** The user with its passwords and grants, which yields its name. */
export function declareUser(
  workflow: Workflow<MySQLSchema>,
  needs: { plan: Handle<Plan>; secret: Handle<Secret>; schema: Handle<string> },
): Handle<string> {
  return workflow.external('User', {
    needs,
    observe: async (pass) => ifClaimed(await findUser(pass)),

    async apply(pass, { plan, secret }) {
      const db = database(pass);
      const user = pass.current ?? (await findUser(pass));
      const { name, claim, found, locked } = user;

      await acquire(pass, user, async () => dialects[await db.flavor()].create(db, name, newPassword()));
      if (claim.state === 'active' && found === 'nothing')
        pass.warn('UserRecreated', `The user ${name} had vanished from the server. It is back`);
      await syncPasswords(pass, secret, passwordStore(pass, user, secret));
      await syncGrants(db, plan, pass.primary.spec.privileges);
      // Last, so that a new or retained user never gets in with what it should not have.
      if (locked) await db.query("ALTER USER ?@'%' ACCOUNT UNLOCK", [name]);
      return name;
    },

    async delete(pass) {
      const user = pass.current;
      if (!isOurs(user)) return release(pass, user);
      await shutOut(pass, user);
      if (pass.primary.spec.deletionPolicy === 'Delete') await dropUser(pass, user);
    },
  });
}

export async function findUser(pass: AnyPass): Promise<User> {
  const db = database(pass);
  const subject = {
    kind: 'user',
    name: derivedName(ownerOf(pass), { maxLength: 32, separator: '_' }),
  } as const;
  const claim = await findClaim(pass, subject);
  const account = await dialects[await db.flavor()].find(db, subject.name);
  if (!account) return { ...subject, claim, found: 'nothing', locked: true, hashes: [] };
  return { ...subject, ...account, claim, found: account.locked ? 'marked' : 'unmarked' };
}

/** The account stays, because views and triggers run as their definer. */
async function shutOut(pass: AnyPass, user: User): Promise<void> {
  const db = database(pass);
  const exists = user.found !== 'nothing';
  if (exists) await db.query("ALTER USER ?@'%' ACCOUNT LOCK", [user.name]);
  await endSessions(pass, user.name, schemaNameOf(pass));
  if (exists) await dialects[await db.flavor()].setPasswords(db, user, [newPassword()], false);
}

async function dropUser(pass: AnyPass, user: User): Promise<void> {
  // MySQL can refuse to drop the definer of a view, so the schema does not wait for its own turn.
  const schema = await findSchema(pass);
  if (isOurs(schema)) await dropSchema(pass, schema);
  try {
    await dispose(pass, user, () => database(pass).query("DROP USER IF EXISTS ?@'%'", [user.name]));
  } catch (error) {
    if (!isError(error, 'stillDefiner')) throw error;
    pass.warn('UserKept', `The user ${user.name} stays, locked, because objects in another schema need it`);
  }
}
