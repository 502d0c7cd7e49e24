import { allowListSetting, serverSettings } from '@windlass/credentials';
import { setting, type Setting } from '@windlass/runtime';
import { z } from 'zod';
import { shortName } from './resource.ts';
import type { MySQLSettings } from './server/server.ts';

/** The name of the server of `MYSQL_HOST`. */
export const defaultServer = 'default';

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

function settingsOf(prefix: string): { [Name in keyof MySQLSettings]: Setting<MySQLSettings[Name]> } {
  return {
    ...serverSettings(prefix, { title: 'MySQL or MariaDB', defaultPort: 3306 }),
    requireTls: setting.env(`${prefix}_REQUIRE_TLS`, z.stringbool('must be true or false'), {
      description: `Whether new users can log in only with TLS, unless ${prefix}_TLS is off.`,
      default: 'true',
    }),
  };
}

export const settings = {
  ...settingsOf(prefixOf(defaultServer)),
  further: setting.each(
    'MYSQL_SERVERS',
    serverNames,
    {
      description:
        'Further servers for spec.server, such as eu,us. Each has MYSQL_EU_HOST and so on, and MYSQL_EU_NAMESPACES. Default: none.',
    },
    (name) => ({
      ...settingsOf(prefixOf(name)),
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
