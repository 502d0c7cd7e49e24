import { accountSettings } from '@windlass/credentials';
import type { Operator } from '@windlass/runtime';
import { serviceAccounts } from './controller.ts';
import { ldap } from './service.ts';

export const operator: Operator = {
  name: 'ldap-account',
  controllers: [serviceAccounts],
  services: [accountSettings, ldap],
};
