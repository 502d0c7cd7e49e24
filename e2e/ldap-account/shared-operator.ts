import { sharedCluster, sharedLDAP } from '@windlass/testing';
import { app } from '../support/app.ts';
import { Administrator, documented, settingsFor } from './directory.ts';

export const cluster = await sharedCluster();
export const ldap = await sharedLDAP(documented());
export const admin = new Administrator(ldap);

/** One for each spec file that imports it. It looks for drift every two seconds. */
export const operator = await cluster.startOperator(
  await app('ldap-account'),
  settingsFor(ldap, { LDAP_EMAIL_DOMAIN: 'example.org', WINDLASS_POLL_INTERVAL: '2s' }),
);
