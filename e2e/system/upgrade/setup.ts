import { Secret, secretText, type Kind } from '@windlass/runtime';
import {
  startLDAP,
  startMySQL,
  type Cluster,
  type Environment,
  type FaultProxy,
  type LDAP,
  type MySQL,
  type OperatorPackage,
  type RunningOperator,
} from '@windlass/testing';
import { LDAPServiceAccount } from '../../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../../apps/mysql-schema/src/resource.ts';
import { documented, settingsFor } from '../../ldap-account/directory.ts';
import { asFurtherServer, createAdmin, type Settings } from '../../mysql-schema/admin.ts';
import { has } from './features.ts';
import { startBehind, type WebhookService } from './webhook-service.ts';

/** The external servers. The recording and the test set them up alike. */
export interface Servers {
  mysql: MySQL;
  mariadb: MySQL;
  ldap: LDAP;
}

/** Where the operators of a release run, or those that follow it. */
export interface Site {
  release: string;
  cluster: Cluster;
  servers: Servers;
  webhooks: WebhookService;
}

/** Each namespace has an operator of its own. The first three are named after their operator's server. */
export const namespaces = ['mysql', 'mariadb', 'ldap', 'watches', 'ca', 'stores', 'apps'] as const;

/** The operators, by namespace. cert-utils and web-app run only for a release that has them. */
export type Operators = Record<keyof Servers | 'watches' | 'ca', RunningOperator> &
  Partial<Record<'stores' | 'apps', RunningOperator>>;

/** The operator of the namespace `mysql` also manages the MariaDB server, under this name. */
export const furtherServer = { name: 'eu', server: 'mariadb' } as const;

/** The kind of resource that asks each server for an account. */
export const accountKinds = { mysql: MySQLSchema, mariadb: MySQLSchema, ldap: LDAPServiceAccount };
export const serverNames = ['mysql', 'mariadb', 'ldap'] as const;
export type Account = MySQLSchema | LDAPServiceAccount;

export async function startServers(ldif = ''): Promise<Servers> {
  const [mysql, mariadb, ldap] = await Promise.all([
    startMySQL({ flavor: 'mysql' }),
    startMySQL({ flavor: 'mariadb' }),
    // ldap-account cannot compute this hash, so it keeps seals in its claims, and the recording covers those too.
    startLDAP(documented({ ldif, config: ['password-hash {SMD5}'] })),
  ]);
  return { mysql, mariadb, ldap };
}

/** Applies the CRDs and RBAC of the operators that `load` returns, and starts them. */
export async function startOperators(
  { release, cluster, servers, webhooks }: Site,
  load: (name: string) => Promise<OperatorPackage>,
  proxy?: FaultProxy,
): Promise<Operators> {
  const start = (operator: OperatorPackage, watched: string[], env?: Environment): Promise<RunningOperator> =>
    cluster.startOperator(operator, { namespaces: watched.map((name) => ({ name })), env, proxy });
  // The servers' ports differ from run to run, and the address in the Secrets must not.
  const mysqlSettings = async (server: MySQL, host = 'db.example.com'): Promise<Settings> => ({
    ...(await createAdmin(server)),
    MYSQL_CLIENT_HOST: host,
    MYSQL_CLIENT_PORT: 3306,
  });
  const further = {
    MYSQL_SERVERS: furtherServer.name,
    ...asFurtherServer(
      furtherServer.name,
      await mysqlSettings(servers[furtherServer.server], 'eu.example.com'),
    ),
  };
  const mysqlSchema = await load('mysql-schema');
  const [mysql, mariadb, ldap, watches, ca, stores, apps] = await Promise.all([
    mysqlSettings(servers.mysql).then((env) => start(mysqlSchema, ['mysql'], { ...env, ...further })),
    mysqlSettings(servers.mariadb).then((env) => start(mysqlSchema, ['mariadb'], env)),
    load('ldap-account').then((operator) => start(operator, ['ldap'], settingsFor(servers.ldap).env)),
    load('secret-watcher').then((operator) => start(operator, ['watches', 'mysql'])),
    load('ca-injector').then((operator) => start(operator, ['ca'])),
    has(release, 'cert-utils') && load('cert-utils').then((operator) => start(operator, ['stores'])),
    has(release, 'web-app') &&
      load('web-app').then((operator) => startBehind(webhooks, cluster, operator, 'apps')),
  ]);
  return { mysql, mariadb, ldap, watches, ca, ...(stores && { stores }), ...(apps && { apps }) };
}

/** Returns the operator of a namespace, and throws if the release lacks it. */
export function operatorOf(operators: Operators, namespace: keyof Operators): RunningOperator {
  const operator = operators[namespace];
  if (!operator)
    throw new Error(`No operator serves the namespace ${namespace} in this release. See features.ts.`);
  return operator;
}

/** Returns the values in the Secret of a MySQLSchema or LDAPServiceAccount. */
export async function credentialsOf(
  cluster: Cluster,
  server: keyof Servers,
  name: string,
): Promise<Record<string, string>> {
  const namespace = cluster.in(server);
  const { status } = await namespace.get(accountKinds[server] as Kind<Account>, name);
  return secretText(await namespace.get(Secret, status?.secretName ?? ''));
}

/** Whether the server accepts the values of a Secret. */
export function canLogIn(server: MySQL | LDAP, values: Record<string, string | undefined>): Promise<boolean> {
  const { username = '', password = '', database, 'bind-dn': dn = '' } = values;
  return 'canBind' in server
    ? server.canBind(dn, password)
    : server.canLogIn({ user: username, password, database });
}
