import { accountSettings } from '@windlass/credentials';
import type { Operator } from '@windlass/runtime';
import { postgresDatabases, server } from './controller.ts';

export const operator: Operator = {
  name: 'postgres-database',
  controllers: [postgresDatabases],
  services: [accountSettings, server],
};
