import type { Pass } from '@windlass/runtime';
import type { MySQLSchema } from './resource.ts';
import { serverOf } from './servers.ts';

/** What an application finds in its Secret. The library adds the password, and the CA for a new user. */
export function secretKeys(
  pass: Pass<MySQLSchema>,
  { account, password, data }: { account: { name: string }; password: string; data: string },
): Record<string, string> {
  const { clientAddress, authorities } = serverOf(pass).pool;
  const { requireTls, secretTemplate = {} } = pass.primary.spec;
  return {
    type: 'mysql',
    host: clientAddress.host,
    port: String(clientAddress.port),
    database: data,
    username: account.name,
    uri: `mysql://${account.name}:${encodeURIComponent(password)}@${clientAddress.hostAndPort}/${data}`,
    'jdbc-url': jdbcUrl(pass, data),
    ...(requireTls && authorities && !('ca.crt' in secretTemplate) && { 'ca.crt': authorities }),
  };
}

export function jdbcUrl(pass: Pass<MySQLSchema>, schemaName: string): string {
  return `jdbc:mysql://${serverOf(pass).pool.clientAddress.hostAndPort}/${schemaName}`;
}
