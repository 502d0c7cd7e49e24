import { isIP } from 'node:net';
import { service, setting, type OperatorService, type Setting } from '@windlass/runtime';
import { z } from 'zod';
import {
  AdminPool,
  type PooledConnection,
  type Protocol,
  type ServerSettings,
} from '../driver/admin-pool.ts';
import { assertTlsSettings, tlsSettings } from './tls.ts';

/** What differs between kinds of server. */
export interface ServerKind {
  /** For descriptions, such as `PostgreSQL`. */
  title: string;
  defaultPort: number;
}

const host = z
  .string()
  .transform((text) => text.replace(/^\[(.*)\]$/, '$1'))
  .refine(
    (text) => isIP(text) > 0 || /^[\w.-]+$/.test(text),
    'must be a host name or IP address, without a port',
  );
const port = z
  .string()
  .transform(Number)
  .refine((number) => Number.isInteger(number) && number > 0 && number < 65_536, 'must be a port number');

/** `<PREFIX>_HOST`, `_PORT`, `_USER`, `_PASSWORD`, `_TLS`, `_TLS_CA_FILE`, `_CLIENT_HOST` and `_CLIENT_PORT`. */
export function serverSettings(
  prefix: string,
  { title, defaultPort }: ServerKind,
): { [Name in keyof ServerSettings]: Setting<ServerSettings[Name]> } {
  return {
    host: setting.env(`${prefix}_HOST`, host, { description: `The ${title} server.` }),
    port: setting.env(`${prefix}_PORT`, port, {
      description: "The server's port.",
      default: String(defaultPort),
    }),
    user: setting.env(`${prefix}_USER`, z.string(), { description: 'The admin account.' }),
    password: setting.secret(`${prefix}_PASSWORD`, { description: "The admin account's password." }),
    ...tlsSettings(prefix, 'verify-ca', 'require', 'off'),
    clientHost: setting.env(`${prefix}_CLIENT_HOST`, host.optional(), {
      description: `The host to write into Secrets. Default: ${prefix}_HOST.`,
    }),
    clientPort: setting.env(`${prefix}_CLIENT_PORT`, port.optional(), {
      description: `The port to write into Secrets. Default: ${prefix}_PORT.`,
    }),
  };
}

/** The service of an operator that has one server: its `serverSettings`, and the admin's connections to it. */
export function serverService<Connection extends PooledConnection>(
  prefix: string,
  kind: ServerKind & { protocol: Protocol<Connection> },
): OperatorService<AdminPool<Connection>> {
  return service({
    settings: serverSettings(prefix, kind),
    open(settings, _log, { reportServer }) {
      assertTlsSettings(prefix, settings);
      return new AdminPool(settings, kind.protocol, (isUp) => reportServer('default', isUp));
    },
    close: (pool) => pool.close(),
  });
}
