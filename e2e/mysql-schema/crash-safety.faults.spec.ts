import { expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import { sharedCluster, sharedMySQL, verifyOperator } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { app } from '../support/app.ts';
import { createAdmin } from './admin.ts';
import { claimsOn, Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const mysql = await sharedMySQL();

/** What the server has for a namespace, and which of its Secrets log in. */
async function externalState(namespace) {
  const claims = (await claimsOn(mysql, namespace)).map(({ kind, state }) => ({ kind, state }));
  const logins = (await namespace.list(Secret))
    .map(secretText)
    .map(({ username: user, password }) => mysql.canLogIn({ user, password }));
  return { claims, logins: await Promise.all(logins) };
}

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('mysql-schema'), {
    sample: 3,
    env: await createAdmin(mysql),
    externalState,
    broken: (namespace) => namespace.patch(MySQLSchema, 'shop', { spec: { encoding: 'klingon' } }),
    story: {
      create: (namespace) =>
        new Tenant(mysql, namespace).provision({ deletionPolicy: 'Delete', users: [{ name: 'reports' }] }),
      async rotate(namespace) {
        const tenant = new Tenant(mysql, namespace);
        await tenant.requestRotation();
        for (const each of [tenant, tenant.user('reports')]) await each.phase('overlap');
      },
      edit: (namespace) => new Tenant(mysql, namespace).edit({ users: null }),
      delete: (namespace) => new Tenant(mysql, namespace).delete(),
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
