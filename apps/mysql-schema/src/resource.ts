import { credentialFields } from '@windlass/credentials';
import { customResource, immutable, withRules, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';

/** Where the operator records which resource owns which schema and user. */
export const claimsSchema = 'windlass';

const reservedSchemas = ['mysql', 'sys', 'information_schema', 'performance_schema', claimsSchema];
const reserved = 'must not be a system schema, or the schema that holds the claims';

const schemaName = withRules(
  z
    .string()
    .max(64)
    .regex(/^[A-Za-z0-9_-]+$/, 'must be letters, digits, underscores and dashes')
    .refine((name) => !reservedSchemas.includes(name.toLowerCase()), reserved),
  { rule: `!(self.lowerAscii() in ${JSON.stringify(reservedSchemas)})`, message: reserved },
);

/** All that both servers can grant on a schema. These are the only words of a spec that go into SQL unquoted. */
const privileges =
  'ALL|ALL PRIVILEGES|ALTER|ALTER ROUTINE|CREATE|CREATE ROUTINE|CREATE TEMPORARY TABLES|CREATE VIEW|DELETE|' +
  'DROP|EVENT|EXECUTE|INDEX|INSERT|LOCK TABLES|REFERENCES|SELECT|SHOW VIEW|TRIGGER|UPDATE';
const privilegePattern = `^ *(${privileges.replaceAll(' ', '[ _]+')}) *$`;
const unknownPrivilege = `must be one of ${privileges.replaceAll('|', ', ')}`;

const privilege = withRules(
  z
    .string()
    .max(40)
    .refine((text) => new RegExp(privilegePattern, 'i').test(text), unknownPrivilege),
  { rule: `self.matches('(?i)${privilegePattern}')`, message: unknownPrivilege },
).transform((text) => text.trim().toUpperCase().replaceAll(/[ _]+/g, ' '));

const word = z
  .string()
  .max(64)
  .regex(/^[A-Za-z0-9_]+$/, 'must be letters, digits and underscores');

export const MySQLSchema = customResource({
  group: 'mysql.windlass.dev',
  version: 'v1',
  kind: 'MySQLSchema',
  description:
    'A schema on a MySQL or MariaDB server, a user with rights on it, and a Secret to log in with.',
  spec: z.object({
    encoding: word.default('utf8mb4').describe("The schema's default character set."),
    collation: word.optional().describe("The schema's default collation. Default: any of the encoding."),
    schemaName: immutable(
      schemaName
        .optional()
        .describe("The schema's name. Default: derived from installation, namespace and name. Immutable."),
    ),
    privileges: z
      .array(privilege)
      .min(1)
      .max(32)
      .prefault(['ALL'])
      .describe('What the user may do in the schema.'),
    ...credentialFields({
      secretName: '<name>-secret',
      standardKeys: ['type', 'host', 'port', 'database', 'username', 'uri', 'jdbc-url'],
      deletionPolicy: {
        default: 'Retain',
        description: 'On deletion, Retain keeps the data and locks the user. Delete drops both.',
      },
    }),
  }),
  status: z.object({
    schemaName: z.string().describe('The schema on the server.'),
    userName: z.string().describe('The user on the server.'),
    secretName: z.string().describe('The Secret that holds the credentials.'),
    url: z.string().describe('The JDBC URL, without credentials.'),
  }),
  columns: [
    { name: 'Schema', jsonPath: '.status.schemaName' },
    { name: 'Secret', jsonPath: '.status.secretName' },
    { name: 'User', jsonPath: '.status.userName', wide: true },
  ],
});

export type MySQLSchema = ObjectOf<typeof MySQLSchema>;
