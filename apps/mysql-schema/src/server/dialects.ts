import type { FoundAccount, Hash, Passwords } from '@windlass/credentials/driver';
import { checkFor } from './hashes.ts';
import type { Database, Flavor } from './server.ts';

/** How a user logs in. */
export interface Account extends Pick<FoundAccount, 'hashes' | 'isLocked' | 'expiry'> {
  host: string;
  /** 0 is no limit. */
  maxConnections: number;
  /** Empty if it needs no TLS, `ANY` if it does, and something else if it needs a certificate. */
  tls: string;
}

/** What MySQL and MariaDB do differently with accounts. */
interface Dialect {
  /** The accounts of that name, at any host. */
  find(db: Database, name: string): Promise<Account[]>;
  /** Creates it locked, and exempt from expiry: only the Secret says when a password changes. */
  create(db: Database, name: string, password: string): Promise<unknown>;
  /**
   * Sets the passwords, and keeps the first one working throughout. `isNewest` is true if the first password is already
   * the user's newest.
   */
  setPasswords(
    db: Database,
    user: Account & { name: string },
    passwords: Passwords,
    isNewest: boolean,
  ): Promise<void>;
}

/** Switches password history off. Otherwise we could not set back a password that somebody has changed. */
const noHistory = 'PASSWORD HISTORY 0 PASSWORD REUSE INTERVAL 0 DAY';

/** `text` has the plugin and the expiry, because they too can stop a password from working. Seals depend on its form. */
function hashOf(text: string, plugin: string, stored: Buffer, isExpired: boolean): Hash {
  return { text, isOf: checkFor(plugin, stored), isUnfit: isExpired };
}

/** The users that we create never expire, but one that has moved in can. */
function expiryOf(changedAt: number, days: number): Account['expiry'] {
  return days > 0 && changedAt > 0 ? { at: (changedAt + days * 86_400) * 1000, isCertain: true } : undefined;
}

type UserRow = Record<'host' | 'locked' | 'plugin' | 'expired' | 'newest' | 'tls', string> &
  Record<'maxConnections' | 'changedAt' | 'days', number> & { older: string | null };

const mysql: Dialect = {
  async find({ query }, name) {
    const rows = await query<UserRow>(
      `SELECT host AS host, account_locked AS locked, plugin AS plugin, password_expired AS expired,
         HEX(authentication_string) AS newest, HEX(user_attributes ->> '$.additional_password') AS older,
         max_user_connections AS maxConnections, ssl_type AS tls, UNIX_TIMESTAMP(password_last_changed) AS changedAt,
         CAST(COALESCE(password_lifetime, @@default_password_lifetime) AS SIGNED) AS days
       FROM mysql.user WHERE user = ?`,
      [name],
    );
    return rows.map(({ locked, plugin, expired, newest, older, changedAt, days, ...account }) => ({
      ...account,
      isLocked: locked === 'Y',
      expiry: expiryOf(changedAt, days),
      hashes: (older === null ? [newest] : [older, newest]).map((hex) =>
        hashOf(`${plugin} ${expired} ${hex}`, plugin, Buffer.from(hex, 'hex'), expired === 'Y'),
      ),
    }));
  },

  create: ({ query }, name, password) =>
    query(`CREATE USER ?@'%' IDENTIFIED BY ? PASSWORD EXPIRE NEVER ${noHistory} ACCOUNT LOCK`, [
      name,
      password,
    ]),

  async setPasswords({ query }, { name, hashes }, [first, second], isNewest) {
    // RETAIN CURRENT PASSWORD keeps the newest password and discards the older one. If an earlier pass left [first,
    // second], repeating only that statement would discard `first`. So make `first` the newest beforehand.
    // A plugin that we do not know may take no password at all.
    const plugin = hashes.every(({ isOf }) => isOf) ? '' : 'WITH caching_sha2_password ';
    if (!isNewest) await query(`ALTER USER ?@'%' IDENTIFIED ${plugin}BY ? ${noHistory}`, [name, first]);
    if (second) await query("ALTER USER ?@'%' IDENTIFIED BY ? RETAIN CURRENT PASSWORD", [name, second]);
    else if (hashes.length > 1) await query("ALTER USER ?@'%' DISCARD OLD PASSWORD", [name]);
  },
};

interface Method {
  plugin?: string;
  authentication_string?: string;
}

interface GlobalPrivileges extends Method {
  /** The methods in order, where an empty one stands for that of the account itself. */
  auth_or?: Method[];
  account_locked?: boolean;
  password_last_changed?: number;
  /** In days. -1 stands for the server's default. */
  password_lifetime?: number;
  max_user_connections?: number;
  ssl_type?: number;
}

const mariadb: Dialect = {
  async find({ query }, name) {
    const rows = await query<{ host: string; json: Buffer; days: number }>(
      `SELECT host AS host, CAST(priv AS BINARY) AS json, @@default_password_lifetime AS days
       FROM mysql.global_priv WHERE user = ?`,
      [name],
    );
    return rows.map(({ host, json, days }) => {
      const account = JSON.parse(json.toString()) as GlobalPrivileges;
      const { password_last_changed: changedAt, password_lifetime: lifetime = -1 } = account;
      const isExpired = changedAt === 0;
      const methods = (account.auth_or ?? [{}]).map((method) => (method.plugin ? method : account));
      return {
        host,
        isLocked: account.account_locked ?? false,
        maxConnections: account.max_user_connections ?? 0,
        tls: ['', 'ANY'][account.ssl_type ?? 0] ?? 'X509',
        expiry: expiryOf(changedAt ?? 0, lifetime < 0 ? days : lifetime),
        hashes: methods.map(({ plugin = '', authentication_string: stored = '' }) =>
          hashOf(`${plugin} ${isExpired} ${stored}`, plugin, Buffer.from(stored), isExpired),
        ),
      };
    });
  },

  create: ({ query }, name, password) =>
    query("CREATE USER ?@'%' IDENTIFIED BY ? PASSWORD EXPIRE NEVER ACCOUNT LOCK", [name, password]),

  async setPasswords({ query }, { name }, passwords) {
    const methods = passwords.map(() => 'mysql_native_password USING PASSWORD(?)').join(' OR ');
    await query(`ALTER USER ?@'%' IDENTIFIED VIA ${methods}`, [name, ...passwords]);
  },
};

export const dialects: Record<Flavor, Dialect> = { mysql, mariadb };
