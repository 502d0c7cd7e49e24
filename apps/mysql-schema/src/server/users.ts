import {
  newPassword,
  OnePasswordOnly,
  PasswordRefused,
  type AccountVerbs,
  type FoundAccount,
} from '@windlass/credentials/driver';
import type { ClaimTables } from './claims.ts';
import { definitionsBy, definitionsIn } from './definitions.ts';
import { dialects, type Account } from './dialects.ts';
import { endSessions } from './end-sessions.ts';
import { isError } from './errors.ts';
import { changesOfRights, type Rights } from './rights.ts';
import type { Database } from './server.ts';

/** The account `name@'%'`. Its mark is that it is locked. */
export interface User extends FoundAccount, Account {
  /** The hosts of the other accounts that have this name. The operator never makes or changes one. */
  otherHosts: string[];
}

const noAccount: Account = { host: '%', hashes: [], isLocked: false, maxConnections: 0, tls: '' };

export async function findUser(db: Database, claims: ClaimTables, name: string): Promise<User> {
  const claim = await claims.find('user', name);
  const accounts = await dialects[await db.flavor()].find(db, name);
  const account = accounts.find(({ host }) => host === '%');
  const otherHosts = accounts.filter((each) => each !== account).map(({ host }) => host);
  const found = { name, title: `the user ${name}`, exists: !!account, isMarked: !!account?.isLocked, claim };
  return { ...noAccount, ...account, ...found, otherHosts };
}

export function userVerbs(db: Database, claims: ClaimTables): AccountVerbs<User, Rights> {
  const ownSchemas = (): Promise<string[]> => claims.claimedBy('schema', db.owner);
  return {
    maxPasswordBytes: 256,
    find: (name) => findUser(db, claims, name),
    claimedBy: (owner) => claims.claimedBy('user', owner),
    writeClaim: (user, claim) => claims.write('user', user, claim),

    async whyUnavailable({ name, claim, otherHosts: [host] }, { isDerived }) {
      // We end sessions by user name, so we would also end those of an account with this name at another host. That is
      // acceptable only for a derived name that we already hold: an administrator must have added that account for it.
      if (host !== undefined && !(isDerived && claim?.state === 'active'))
        return `The user ${name} exists at the host ${host}, and the operator manages only the host %. Ask the server's administrator to rename that one`;
      if (isDerived || claim) return undefined;
      // An earlier holder of the name may have left a view or routine, which would get this user's rights.
      const own = (await ownSchemas()).map((schema) => schema.toLowerCase());
      if ((await definitionsBy(db, name)).every(({ schema }) => own.includes(schema.toLowerCase())))
        return undefined;
      return `The user ${name} is the definer of something in another schema, which could then read this one. Ask the server's administrator to give that another definer`;
    },

    async create({ name }) {
      await dialects[await db.flavor()].create(db, name, throwawayPassword());
    },
    changesFor: async (user, rights) => ({ changes: await changesOfRights(db, user, rights) }),

    async setPasswords(user, passwords, isNewest) {
      const isExpired =
        user.hashes.some(({ isUnfit }) => isUnfit) || (user.expiry?.at ?? Infinity) <= Date.now();
      // An overlap would bring the expired password back.
      if (isExpired && passwords.length > 1) throw new OnePasswordOnly();
      try {
        await dialects[await db.flavor()].setPasswords(db, user, passwords, isNewest && !isExpired);
      } catch (error) {
        throw isError(error, 'passwordRefused') ? new PasswordRefused(error.message) : error;
      }
    },
    async removePasswords(user) {
      await dialects[await db.flavor()].setPasswords(db, user, [throwawayPassword()], false);
    },
    // A login fails in other ways too, as when the account has a plugin that mysql2 lacks.
    accepts: ({ name }, password) => db.accepts(name, password).catch(() => false),

    async setLocked({ name }, isLocked) {
      await db.query(`ALTER USER ?@'%' ACCOUNT ${isLocked ? 'LOCK' : 'UNLOCK'}`, [name]);
    },
    endSessions(users, { data = '', staying }) {
      // A dropped user can still have sessions. But if the name exists at another host, they may be somebody else's.
      const ours = users.filter(({ exists, otherHosts }) => exists || otherHosts.length === 0);
      const names = ours.map(({ name }) => name);
      return endSessions(db, names, data, staying);
    },

    withdraw({ name, otherHosts }) {
      for (const host of otherHosts)
        db.warn(
          'LeftBehind',
          `The user ${name}@${host} is left as it is: the operator manages only the host %`,
        );
      return Promise.resolve([]);
    },
    // A view or trigger fails without its definer, and so would the applications that use it.
    async whyNeeded({ name }) {
      const needed = (await definitionsIn(db, await ownSchemas())).find(
        ({ definer }) => definer === `${name}@%`,
      );
      const advice = 'It is dropped once its views, triggers, routines and events have another definer';
      return needed && `as the definer of ${needed.name}. ${advice}`;
    },
    async drop({ name }) {
      try {
        await db.query("DROP USER IF EXISTS ?@'%'", [name]);
        return undefined;
      } catch (error) {
        if (isError(error, 'stillDefiner')) return 'because objects in another schema need it';
        throw error;
      }
    },
  };
}

/** Returns a password that is stored nowhere. It joins four generated ones, to satisfy strict password policies. */
function throwawayPassword(): string {
  return Array.from({ length: 4 }, () => newPassword()).join('');
}
