import { accountFields, accountStatusFields } from '@windlass/credentials';
import { customResource, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';

export const PostgresDatabase = customResource({
  group: 'postgres.windlass.dev',
  version: 'v1',
  kind: 'PostgresDatabase',
  description: 'A database on PostgreSQL and the role that owns it, with its password in a Secret.',
  spec: z.object({
    ...accountFields({
      secretName: '<name>-secret',
      standardKeys: ['type', 'host', 'port', 'database', 'username', 'uri'],
      deletionPolicy:
        'On deletion, Retain keeps the database and locks its role. Delete drops both. Orphan leaves them and the Secret working.',
    }),
  }),
  status: z.object({
    databaseName: z.string().describe('The name of the database.'),
    roleName: z.string().describe('The role that owns it.'),
    ...accountStatusFields,
  }),
  columns: [
    { name: 'Database', jsonPath: '.status.databaseName' },
    { name: 'Secret', jsonPath: '.status.secretName' },
  ],
});

export type PostgresDatabase = ObjectOf<typeof PostgresDatabase>;
