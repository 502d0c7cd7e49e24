import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Secret, secretText } from '@windlass/runtime';
import type { MySQL, TestNamespace } from '@windlass/testing';
import { MySQLSchema } from '../../../../apps/mysql-schema/src/resource.ts';
import { grantsOn, type Login } from '../../../mysql-schema/tenant.ts';
import type { Dice } from '../dice.ts';
import { everyone, churning, steady, type Keys } from '../tenants.ts';
import { toOneOf, type Acts } from '../scenario.ts';

const roles = ['jobs', 'reports'];
/** These keep their one further user, whose Secret must log in at every instant. */
const constant = everyone.filter((name) => !churning.includes(name));

interface Options {
  namespace: TestNamespace;
  dice: Dice;
  serverOf: (tenant: string) => MySQL;
  canLogIn: (keys: Keys) => Promise<boolean>;
}

export function loginOf({ username = '', password = '', database = '' }: Keys): Login {
  return { user: username, password, database };
}

/** The tenants' `spec.users`: what tenants do with them, and what they are promised. */
export class FurtherUsers {
  readonly #options: Options;
  /** For each Secret, every password that it has had, with the Secret's values then. The latest comes last. */
  readonly #seen = new Map<string, Map<string, Keys>>();

  constructor(options: Options) {
    this.#options = options;
  }

  get acts(): Acts {
    const { namespace, dice, serverOf } = this.#options;
    return {
      'edit the users': toOneOf(dice, churning, (name) =>
        namespace.patch(MySQLSchema, name, { spec: { users: this.listFor(name) } }),
      ),
      "delete a further user's Secret": toOneOf(dice, churning, async (name) => {
        const role = dice.pick(roles);
        await this.#keysOf(name, role);
        await namespace.delete(Secret, secretOf(name, role));
      }),
      'tamper with a further user': toOneOf(dice, churning, async (name) => {
        const { username } = await this.#keysOf(name, dice.pick(roles));
        const change = dice.pick(["IDENTIFIED BY 'tampered'", 'REQUIRE NONE', 'WITH MAX_USER_CONNECTIONS 1']);
        await serverOf(name).query(`ALTER USER IF EXISTS ? ${change}`, [username]);
        await namespace.annotate(MySQLSchema, name, { touched: randomUUID() });
      }),
      'log in as a further user': toOneOf(dice, constant, (name) => this.#assertLogsIn(name)),
    };
  }

  get passwords(): string[] {
    return [...this.#seen.values()].flatMap((seen) => [...seen.keys()]);
  }

  /** A value for a tenant's `spec.users`. */
  listFor(tenant: string): { name: string; privileges: string[]; maxConnections: number }[] {
    const names = constant.includes(tenant) ? ['reports'] : this.#options.dice.some(roles);
    return names.map((name) => ({ name, privileges: ['SELECT'], maxConnections: 50 }));
  }

  async secretNames(): Promise<string[]> {
    const resources = await this.#options.namespace.list(MySQLSchema);
    return resources.flatMap(({ metadata, spec }) =>
      (spec.users ?? []).map(({ name }) => secretOf(metadata.name, name)),
    );
  }

  /** A listed user logs in, and may read its own schema and no more. Any other is gone, or at least shut out. */
  async assertConverged(): Promise<void> {
    const { namespace, serverOf, canLogIn } = this.#options;
    for (const tenant of everyone) {
      const resource = await namespace.find(MySQLSchema, tenant);
      for (const role of roles) {
        const isListed = resource?.spec.users?.some(({ name }) => name === role);
        const current = isListed ? await this.#keysOf(tenant, role) : undefined;
        for (const keys of [...(this.#seen.get(secretOf(tenant, role))?.values() ?? [])].slice(-3)) {
          const works = keys.password === current?.password;
          assert.equal(
            await canLogIn(keys),
            works,
            `A password of ${role} in ${tenant} should${works ? '' : ' not'} work`,
          );
        }
        if (!current) continue;
        const grants = await grantsOn(serverOf(tenant), loginOf(current).user);
        assert.deepEqual(grants, [
          `GRANT SELECT ON \`${resource?.status?.schemaName?.replaceAll('_', '\\_')}\`.*`,
        ]);
      }
      if (!resource) continue;
      const select = "SELECT name FROM windlass.claims WHERE kind = 'user' AND owner = ?";
      const claims = await serverOf(tenant).query(select, [`prod/${namespace.name}/${tenant}`]);
      assert.equal(
        claims.length,
        1 + (resource.spec.users?.length ?? 0),
        `${tenant} has other users than it lists`,
      );
    }
  }

  async #keysOf(tenant: string, role: string): Promise<Keys> {
    const name = secretOf(tenant, role);
    const keys = secretText(await this.#options.namespace.get(Secret, name));
    const { password } = loginOf(keys);
    const seen = this.#seen.get(name) ?? new Map<string, Keys>();
    seen.delete(password);
    this.#seen.set(name, seen.set(password, keys));
    assert(!steady.includes(tenant) || seen.size === 1, `The password in ${name} changed unasked`);
    return keys;
  }

  async #assertLogsIn(tenant: string): Promise<void> {
    const keys = await this.#keysOf(tenant, 'reports');
    if (await this.#options.canLogIn(keys)) return;
    // On a slow machine, a whole rotation can pass between the read and the login.
    const { password } = await this.#keysOf(tenant, 'reports');
    assert(password !== keys.password, `The Secret of reports in ${tenant} was refused`);
  }
}

function secretOf(tenant: string, role: string): string {
  return `${tenant}-${role}-secret`;
}
