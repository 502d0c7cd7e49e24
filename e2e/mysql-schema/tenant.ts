import { Secret, secretText } from '@windlass/runtime';
import type { Draft, KubeEvent, MergePatch, MySQL, TestNamespace, WaitOptions } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';

/** What an application takes from its Secret. */
export interface Login {
  user: string;
  password: string;
  database: string;
}

export type Spec = Draft<MySQLSchema>['spec'];

/** One MySQLSchema as its team sees it. */
export class Tenant {
  readonly mysql: MySQL;
  readonly namespace: TestNamespace;
  readonly name: string;
  readonly secretName: string;
  #requests = 0;

  constructor(mysql: MySQL, namespace: TestNamespace, name = 'shop', secretName = `${name}-secret`) {
    this.mysql = mysql;
    this.namespace = namespace;
    this.name = name;
    this.secretName = secretName;
  }

  /** The same resource, as an application sees it that has the Secret of one of `spec.users`. */
  user(name: string): Tenant {
    return new Tenant(this.mysql, this.namespace, this.name, `${this.name}-${name}-secret`);
  }

  /** As the claims spell it. */
  owner(installation = 'prod'): string {
    return `${installation}/${this.namespace.name}/${this.name}`;
  }

  create(spec?: Spec): Promise<MySQLSchema> {
    return this.namespace.create(MySQLSchema, this.name, { spec });
  }

  /** Creates the resource and waits until it is Ready. */
  async provision(spec?: Spec): Promise<Login> {
    await this.create(spec);
    await this.ready();
    return this.login();
  }

  ready(options?: WaitOptions): Promise<MySQLSchema> {
    return this.namespace.waitForReady(MySQLSchema, this.name, options);
  }

  shows(reason: string, message?: string | RegExp): Promise<MySQLSchema> {
    return this.namespace.waitForCondition(MySQLSchema, this.name, { reason, message });
  }

  async event(reason: string, message?: string | RegExp): Promise<KubeEvent> {
    return this.namespace.waitForEvent(MySQLSchema, this.name, { reason, message });
  }

  /** The reasons of all its Events so far. */
  async reasons(): Promise<(string | undefined)[]> {
    return (await this.namespace.events(MySQLSchema, this.name)).map(({ reason }) => reason);
  }

  edit(spec: MergePatch<MySQLSchema>['spec']): Promise<MySQLSchema> {
    return this.namespace.patch(MySQLSchema, this.name, { spec });
  }

  /** Causes a pass, as a drift check would. */
  touch(): Promise<MySQLSchema> {
    return this.namespace.annotate(MySQLSchema, this.name, { touched: String(++this.#requests) });
  }

  requestRotation(): Promise<MySQLSchema> {
    return this.namespace.annotate(MySQLSchema, this.name, {
      'windlass.dev/rotate': String(++this.#requests),
    });
  }

  async delete(): Promise<void> {
    await this.namespace.delete(MySQLSchema, this.name);
    await this.namespace.waitForDeletion(MySQLSchema, this.name);
  }

  async keys(): Promise<Record<string, string>> {
    return secretText(await this.namespace.get(Secret, this.secretName));
  }

  async login(): Promise<Login> {
    const { username = '', password = '', database = '' } = await this.keys();
    return { user: username, password, database };
  }

  async setPassword(password: string): Promise<void> {
    await this.namespace.patch(Secret, this.secretName, { stringData: { password } });
  }

  /** Waits until the Secret's rotation is in this phase. */
  async phase(phase: 'steady' | 'staged' | 'overlap'): Promise<Login> {
    await this.namespace.waitFor(
      Secret,
      this.secretName,
      ({ metadata }) => metadata.annotations?.['windlass.dev/rotation-phase'] === phase,
    );
    return this.login();
  }

  /** Runs statements with what the Secret holds now, and gives the last one's rows. */
  async query(...statements: string[]): Promise<unknown> {
    await using connection = await this.mysql.connect(await this.login());
    let rows: unknown;
    for (const statement of statements) [rows] = await connection.query(statement);
    return rows;
  }

  /** Waits until the server lets this login in, or no longer does. */
  async until(login: Login, verdict: 'works' | 'is refused'): Promise<void> {
    await this.namespace.eventually(async () => (await this.mysql.canLogIn(login)) === (verdict === 'works'));
  }
}

/** A schema's character set and collation, or `undefined` if there is no such schema. */
export async function schemaOn(mysql: MySQL, name: string): Promise<Record<string, unknown> | undefined> {
  const [schema] = await mysql.query(
    `SELECT default_character_set_name AS encoding, default_collation_name AS collation
     FROM information_schema.schemata WHERE schema_name = ?`,
    [name],
  );
  return schema;
}

/** The claims of the resources in a namespace. */
export async function claimsOn(mysql: MySQL, { name }: TestNamespace): Promise<Record<string, unknown>[]> {
  // The operator makes that table with the first claim.
  const table =
    "SELECT 1 FROM information_schema.tables WHERE table_schema = 'windlass' AND table_name = 'claims'";
  if ((await mysql.query(table)).length === 0) return [];
  const select = 'SELECT kind, name, state FROM windlass.claims WHERE owner LIKE ? ORDER BY kind, name';
  return mysql.query(select, [`%/${name}/%`]);
}

/** A hand-over by SQL, which the manual of earlier releases gave. */
export async function handOver(
  mysql: MySQL,
  kind: 'schema' | 'user',
  name: string,
  owner: string,
): Promise<void> {
  await mysql.query('REPLACE INTO windlass.claims (kind, name, owner) VALUES (?, ?, ?)', [kind, name, owner]);
}

export async function hasUser(mysql: MySQL, name: string): Promise<boolean> {
  return (await mysql.query('SELECT 1 FROM mysql.user WHERE user = ?', [name])).length > 0;
}

/** A user's grants, without the right to log in that every user has. */
export async function grantsOn(mysql: MySQL, user: string): Promise<string[]> {
  const rows = await mysql.query<Record<string, string>>('SHOW GRANTS FOR ?', [user]);
  return rows
    .flatMap(Object.values<string>)
    .map((line) => line.replace(/ TO `[^`]*`@`%`/, ''))
    .filter((line) => !line.startsWith('GRANT USAGE ON *.*'));
}

/** All that could end a string, a URL's user part or a template. Any spelling of it contains `telltale`. */
export const awkwardPassword = `telltale'"\\ \\' @#/:?%41 {{uri}} $& -- ü密码🔑\\`;

export async function copyClaims(owner: string, from: MySQL, to: MySQL): Promise<void> {
  for (const table of ['claim_notes', 'claims']) {
    const rows = await from.query(`SELECT * FROM windlass.${table} WHERE owner = ?`, [owner]);
    await to.query(`INSERT INTO windlass.${table} VALUES ?`, [rows.map(Object.values)]);
  }
}
