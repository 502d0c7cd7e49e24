import {
  accountFields,
  accountStatusFields,
  rotationSchema,
  rotationStatusFields,
} from '@windlass/credentials';
import { customResource, immutable, withRules, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';
import { claimsSchema } from './server/claims.ts';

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

/**
 * Every privilege that both servers can grant on a schema. These are the only words of a spec that go into SQL
 * unquoted.
 */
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

const privilegeList = z
  .array(privilege)
  .min(1)
  .max(32)
  .prefault(['ALL'])
  .describe('What the user may do in the schema.');

/**
 * We end sessions by user name, and `event_scheduler` is the server's own. `public` is MariaDB's role for everybody.
 */
const reservedUsers = ['event_scheduler', 'public'];
const reservedUser = `must not be ${reservedUsers.join(' or ')}`;

const userName = withRules(
  z
    .string()
    .max(32)
    .regex(/^[A-Za-z0-9_][A-Za-z0-9_.-]*$/, 'must be letters, digits, underscores, dots and dashes')
    .refine((name) => !reservedUsers.includes(name.toLowerCase()), reservedUser),
  { rule: `!(self.lowerAscii() in ${JSON.stringify(reservedUsers)})`, message: reservedUser },
);

/** The name of a server, or of one of `spec.users`. */
export const shortName = z
  .string()
  .max(32)
  .regex(/^[a-z0-9]([-a-z0-9]*[a-z0-9])?$/, 'must be lower-case letters, digits and dashes');

const maxConnections = z
  .int32()
  .min(1)
  .optional()
  .describe("How many sessions the user may have at once. Default for a new user: half of the server's.");

const furtherUser = z.object({
  name: shortName.describe('Names the user within this resource. Its Secret is <resource>-<name>-secret.'),
  userName: userName
    .optional()
    .describe('Its name on the server, which MYSQL_ALLOWED_USERS must allow. Default: derived.'),
  privileges: privilegeList,
  maxConnections,
  rotation: rotationSchema.optional().describe('When its password is replaced. Default: as spec.rotation.'),
});

const userStatus = z.object({
  name: z.string().describe('Its name in spec.users.'),
  userName: z.string().describe('The user on the server.'),
  secretName: z.string().describe('The Secret that holds its credentials.'),
  ...rotationStatusFields,
});

export const MySQLSchema = customResource({
  group: 'mysql.windlass.dev',
  version: 'v1',
  kind: 'MySQLSchema',
  description:
    'A schema on a MySQL or MariaDB server, a user with rights on it, and a Secret to log in with.',
  spec: z.object({
    server: immutable(
      shortName
        .optional()
        .describe('One of MYSQL_SERVERS. Default: "default", the server of MYSQL_HOST. Immutable.'),
      { inUse: 'server' },
    ),
    encoding: word
      .optional()
      .describe("The schema's default character set. Default: utf8mb4 for a new schema."),
    collation: word.optional().describe("The schema's default collation. Default: any of the encoding."),
    schemaName: immutable(
      schemaName
        .optional()
        .describe("The schema's name. Default: derived from installation, namespace and name. Immutable."),
      { inUse: 'schemaName' },
    ),
    userName: immutable(
      userName
        .optional()
        .describe("The user's name, which MYSQL_ALLOWED_USERS must allow. Default: derived. Immutable."),
      { inUse: 'userName' },
    ),
    privileges: privilegeList,
    maxConnections,
    requireTls: z
      .boolean()
      .optional()
      .describe(
        'Whether the users can log in only with TLS. Default for a new user: if the operator uses TLS.',
      ),
    users: z
      .array(furtherUser)
      .max(16)
      .meta({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] })
      .optional()
      .describe('Further users of the schema, each with its own Secret and rotation.'),
    ...accountFields({
      secretName: '<name>-secret',
      standardKeys: ['type', 'host', 'port', 'database', 'username', 'uri', 'jdbc-url'],
      deletionPolicy:
        'On deletion, Retain keeps the data and locks the users. Delete drops both. Orphan leaves all working, Secrets too.',
    }),
  }),
  status: z.object({
    server: z.string().describe('The name of the server.'),
    schemaName: z.string().describe('The schema on the server.'),
    userName: z.string().describe('The user on the server.'),
    url: z.string().describe('The JDBC URL, without credentials.'),
    ...accountStatusFields,
    users: z.array(userStatus).describe('The users of spec.users.'),
  }),
  columns: [
    { name: 'Schema', jsonPath: '.status.schemaName' },
    { name: 'Secret', jsonPath: '.status.secretName' },
    { name: 'User', jsonPath: '.status.userName', wide: true },
    { name: 'Server', jsonPath: '.status.server', wide: true },
  ],
});

export type MySQLSchema = ObjectOf<typeof MySQLSchema>;
