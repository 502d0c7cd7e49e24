import { isIPv6 } from 'node:net';
import type { Pass } from '@windlass/runtime';
import type { Plan } from './plan.ts';
import { server } from './server.ts';

/** The Secret's standard keys, besides `password`. */
export function secretKeys(pass: Pass<unknown> & { password: string }, plan: Plan): Record<string, string> {
  const { host, port } = pass.use(server).clientAddress;
  return {
    type: 'mysql',
    host,
    port: String(port),
    database: plan.schemaName,
    username: plan.userName,
    uri: `mysql://${plan.userName}:${encodeURIComponent(pass.password)}@${authority(pass)}/${plan.schemaName}`,
    'jdbc-url': jdbcUrl(pass, plan.schemaName),
  };
}

export function jdbcUrl(pass: Pass<unknown>, schemaName: string): string {
  return `jdbc:mysql://${authority(pass)}/${schemaName}`;
}

function authority(pass: Pass<unknown>): string {
  const { host, port } = pass.use(server).clientAddress;
  return `${isIPv6(host) ? `[${host}]` : host}:${port}`;
}
