import { expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import { sharedCluster, sharedLDAP, verifyOperator } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { app } from '../support/app.ts';
import { accountBase, documented, settingsFor } from './directory.ts';
import { change, loginOf, nextPassword, provision, remove, requestRotation } from './resources.ts';

const cluster = await sharedCluster();
const ldap = await sharedLDAP(documented());

/** The entries of a namespace, and whether its Secret logs in. */
async function externalState(namespace) {
  await using client = await ldap.connect();
  const { searchEntries } = await client.search(accountBase, {
    filter: `(uid=*${namespace.name}*)`,
    attributes: ['description'],
  });
  const logins = (await namespace.list(Secret))
    .map(secretText)
    .map((keys) => ldap.canBind(`uid=${keys.username},${accountBase}`, keys.password));
  return { entries: searchEntries, logins: await Promise.all(logins) };
}

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyOperator(cluster, await app('ldap-account'), {
    sample: 3,
    ...settingsFor(ldap),
    externalState,
    broken: (namespace) =>
      namespace.patch(LDAPServiceAccount, 'builder', { spec: { secretTemplate: { LINK: '{{typo}}' } } }),
    story: {
      create: (namespace) =>
        provision(namespace, 'builder', { deletionPolicy: 'Delete', description: 'First' }),
      async rotate(namespace) {
        const { password } = await loginOf(namespace, 'builder');
        await requestRotation(namespace, 'builder');
        await nextPassword(namespace, 'builder', password);
      },
      edit: (namespace) => change(namespace, 'builder', { description: 'Second' }),
      delete: (namespace) => remove(namespace, 'builder'),
    },
  });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
