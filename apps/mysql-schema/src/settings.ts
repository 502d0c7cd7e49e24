import { isIP } from 'node:net';
import { allowListSetting, tlsSettings } from '@windlass/credentials';
import { setting, type Setting } from '@windlass/runtime';
import { z } from 'zod';
import { shortName } from './resource.ts';
import type { ServerSettings } from './server/server.ts';

/** The name of the server of `MYSQL_HOST`. */
export const defaultServer = 'default';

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

/** Parses `MYSQL_SERVERS`. */
export const serverNames: z.ZodType<string[]> = z
  .string()
  .default('')
  .transform((text, context) => {
    const names = text
      .split(/[,\n]/)
      .map((name) => name.trim().toLowerCase())
      .filter(Boolean);
    for (const name of names) {
      if (!shortName.safeParse(name).success)
        context.addIssue(`"${name}" must be up to 32 letters, digits and dashes`);
      // The host of a server `eu-client` would be MYSQL_EU_CLIENT_HOST, which is a setting of `eu`.
      else if (name === defaultServer || /(^|-)client$/.test(name))
        context.addIssue(
          `"${name}" is taken. Choose a name that is not ${defaultServer}, and does not end in client`,
        );
    }
    return [...new Set(names)];
  });

/** What the names of a server's variables begin with. */
export function prefixOf(server: string): string {
  return server === defaultServer ? 'MYSQL' : `MYSQL_${server.toUpperCase().replaceAll('-', '_')}`;
}

function serverSettings(prefix: string): { [Name in keyof ServerSettings]: Setting<ServerSettings[Name]> } {
  return {
    host: setting.env(`${prefix}_HOST`, host, { description: 'The MySQL or MariaDB server.' }),
    port: setting.env(`${prefix}_PORT`, port, { description: "The server's port.", default: '3306' }),
    user: setting.env(`${prefix}_USER`, z.string(), { description: 'The admin account.' }),
    password: setting.secret(`${prefix}_PASSWORD`, { description: "The admin account's password." }),
    ...tlsSettings(prefix, 'verify-ca', 'require', 'off'),
    requireTls: setting.env(`${prefix}_REQUIRE_TLS`, z.stringbool('must be true or false'), {
      description: `Whether new users can log in only with TLS, unless ${prefix}_TLS is off.`,
      default: 'true',
    }),
    clientHost: setting.env(`${prefix}_CLIENT_HOST`, host.optional(), {
      description: `The host to write into Secrets. Default: ${prefix}_HOST.`,
    }),
    clientPort: setting.env(`${prefix}_CLIENT_PORT`, port.optional(), {
      description: `The port to write into Secrets. Default: ${prefix}_PORT.`,
    }),
  };
}

export const settings = {
  ...serverSettings(prefixOf(defaultServer)),
  further: setting.each(
    'MYSQL_SERVERS',
    serverNames,
    {
      description:
        'Further servers for spec.server, such as eu,us. Each has MYSQL_EU_HOST and so on, and MYSQL_EU_NAMESPACES. Default: none.',
    },
    (name) => ({
      ...serverSettings(prefixOf(name)),
      namespaces: allowListSetting(`${prefixOf(name)}_NAMESPACES`, {
        description: 'The namespaces that may use the server: patterns with *, between commas.',
        default: '*',
      }),
    }),
  ),
  allowedUsers: allowListSetting('MYSQL_ALLOWED_USERS', {
    description: 'What a userName may be: patterns with * and {namespace}, between commas. Default: none.',
  }),
};
