import { expect, test } from '@jest/globals';
import { Deployment, Secret } from '@windlass/runtime';
import { sharedMySQL } from '@windlass/testing';
import { SecretWatch } from '../../../apps/secret-watcher/src/resource.ts';
import { createAdmin } from '../../mysql-schema/admin.ts';
import { Tenant } from '../../mysql-schema/tenant.ts';
import { bundled, imageOf, readyPods, startAsShipped } from './pods.ts';

/** A Deployment "app" whose idle pods have one key of a Secret in the variable VALUE. */
function deployApplication(namespace, image, replicas, secretKeyRef) {
  const labels = { app: 'app' };
  const container = {
    name: 'app',
    image,
    command: ['sleep', 'infinity'],
    env: [{ name: 'VALUE', valueFrom: { secretKeyRef } }],
  };
  const template = {
    metadata: { labels },
    spec: { terminationGracePeriodSeconds: 1, containers: [container] },
  };
  return namespace.create(Deployment, 'app', {
    spec: { replicas, selector: { matchLabels: labels }, template },
  });
}

test('an application pod logs in to MySQL with its Secret', async () => {
  const mysql = await sharedMySQL();
  const env = await createAdmin(mysql);
  await using operator = await startAsShipped('mysql-schema', env);
  const namespace = await operator.namespace();
  const tenant = new Tenant(mysql, namespace);
  await tenant.provision();

  await deployApplication(namespace, await imageOf(operator), 1, { name: tenant.secretName, key: 'uri' });
  await readyPods(namespace, 'app=app', 1);
  const input = await bundled(`
    import { createConnection } from 'mysql2/promise';
    const connection = await createConnection({ uri: process.env.VALUE, ssl: { ca: ${JSON.stringify(mysql.ca)} } });
    await connection.query("CREATE TABLE orders AS SELECT 'anchor' AS item");
    await connection.end();`);
  await namespace.kubectl(['exec', '--stdin', 'deployment/app', '--', 'node', '--input-type=module'], {
    input,
  });

  expect(await tenant.query('SELECT item FROM orders')).toEqual([{ item: 'anchor' }]);
});

test("a Deployment's pods are replaced after a watched Secret changes", async () => {
  await using operator = await startAsShipped('secret-watcher');
  const namespace = await operator.namespace();
  const valuesIn = (pods) =>
    Promise.all(pods.map((pod) => namespace.kubectl(['exec', pod, '--', 'printenv', 'VALUE'])));
  await namespace.create(Secret, 'token', { stringData: { token: 'first' } });
  await deployApplication(namespace, await imageOf(operator), 2, { name: 'token', key: 'token' });
  const restart = [{ kind: 'Deployment', name: 'app' }];
  await namespace.create(SecretWatch, 'app', {
    spec: { secrets: [{ name: 'token' }], restart, debounce: '0s' },
  });
  await namespace.waitForReady(SecretWatch, 'app');
  const before = await readyPods(namespace, 'app=app', 2);
  expect(await valuesIn(before)).toEqual(['first\n', 'first\n']);

  await namespace.patch(Secret, 'token', { stringData: { token: 'second' } });
  await namespace.waitFor(Deployment, 'app', ({ status }) => status?.observedGeneration === 2);
  await namespace.kubectl(['rollout', 'status', 'deployment/app', '--timeout=60s']);
  const after = await readyPods(namespace, 'app=app', 2);
  expect(after.filter((pod) => before.includes(pod))).toEqual([]);
  expect(await valuesIn(after)).toEqual(['second\n', 'second\n']);
});
