import { accountSettings } from '@windlass/credentials';
import type { Operator } from '@windlass/runtime';
import { schemas } from './controller.ts';
import { servers } from './servers.ts';

export const operator: Operator = {
  name: 'mysql-schema',
  controllers: [schemas],
  services: [accountSettings, servers],
};
