import { gzipSync } from 'node:zlib';
import { expect, test } from '@jest/globals';
import { Pod, ReplicaSet } from '@windlass/runtime';
import { sharedMySQL } from '@windlass/testing';
import { WebApp } from '../../../apps/web-app/src/resource.ts';
import { createAdmin } from '../../mysql-schema/admin.ts';
import { Tenant } from '../../mysql-schema/tenant.ts';
import { bundled, imageOf, readyPods, startAsShipped } from './pods.ts';

/** Each query logs in anew, over TLS, with the password that the pod started with. */
const driver = await bundled(`
  import { createConnection } from 'mysql2/promise';
  export async function query(sql) {
    const connection = await createConnection({ uri: process.env.URI, ssl: { ca: process.env.CA } });
    return await connection.query(sql).finally(() => connection.end());
  }`);

/** The image has only Node.js, and a file of a WebApp has 32,768 characters. So the driver comes in pieces. */
const pieces = gzipSync(driver)
  .toString('base64')
  .match(/.{1,32768}/g)!;
const library = {
  ...Object.fromEntries(pieces.map((piece, index) => [`piece-${index}`, piece])),
  'database.mjs': `
    import { readFileSync, writeFileSync } from 'node:fs';
    import { gunzipSync } from 'node:zlib';
    const pieces = Array.from({ length: ${pieces.length} }, (_, index) => readFileSync('/etc/config/piece-' + index));
    writeFileSync('/tmp/driver.mjs', gunzipSync(Buffer.from(pieces.join(''), 'base64')));
    export const { query } = await import('/tmp/driver.mjs');`,
};

/** Its servers answer with one column, which only its own migration makes. */
function release(image: string, column: string, port: number, sql: string) {
  const cipher = `(SELECT variable_value FROM performance_schema.session_status WHERE variable_name = 'Ssl_cipher')`;
  const server = `
    import { createServer } from 'node:http';
    import { query } from './database.mjs';
    createServer((_, response) =>
      query("SELECT ${column} AS text, ${cipher} AS cipher FROM orders").then(
        ([[row]]) => response.end(row.cipher ? row.text : 'no TLS'),
        (error) => response.end(error.code),
      ),
    ).listen(${port});
    // A Service sends requests to a pod for a moment after it is told to stop.
    process.on('SIGTERM', () => setTimeout(() => process.exit(), 5000));`;
  const migration = `
    import { query } from './database.mjs';
    await new Promise((resolve) => setTimeout(resolve, 8000));
    await query("${sql}");`;
  return {
    image,
    port,
    command: ['node', `/etc/config/${column}.mjs`],
    config: { ...library, [`${column}.mjs`]: server, 'migrate.mjs': migration },
    migration: { command: ['node', '/etc/config/migrate.mjs'] },
  };
}

const askForEver = `
  for (;;) {
    const asked = fetch('http://' + process.env.SHOP_SERVICE_HOST, { headers: { connection: 'close' } });
    console.log(await asked.then((response) => response.text(), (error) => String(error.cause)));
    await new Promise((resolve) => setTimeout(resolve, 200));
  }`;

test('a WebApp with a MySQLSchema answers every request through a rotation and a release with a migration', async () => {
  const mysql = await sharedMySQL();
  await using schemas = await startAsShipped('mysql-schema', await createAdmin(mysql));
  await using apps = await startAsShipped('web-app');
  const namespace = await apps.namespace();
  // Both operators' images have Node.js, so they stand for two builds of the application.
  const [first, second] = await Promise.all([imageOf(apps), imageOf(schemas)]);
  const tenant = new Tenant(mysql, namespace);
  const variable = (name, key) => ({ name, valueFrom: { secretKeyRef: { name: tenant.secretName, key } } });
  const deploy = (fields) =>
    namespace.apply(WebApp, 'shop', {
      spec: { replicas: 2, env: [variable('URI', 'uri'), variable('CA', 'ca.crt')], ...fields },
    });
  const slowly = { timeout: 180_000 };

  await deploy(release(first, 'item', 8080, "CREATE TABLE orders AS SELECT 'anchor' AS item"));
  await tenant.provision({ rotation: { overlap: '60s' } });
  await namespace.waitForReady(WebApp, 'shop', slowly);
  const containers = [
    { name: 'client', image: first, command: ['node', '--input-type=module', '--eval', askForEver] },
  ];
  await namespace.create(Pod, 'client', {
    metadata: { labels: { app: 'client' } },
    spec: { terminationGracePeriodSeconds: 0, containers },
  });
  await readyPods(namespace, 'app=client', 1);
  const answers = async () => (await namespace.kubectl(['logs', 'client'])).trim().split('\n');
  await namespace.eventually(async () => (await answers()).includes('anchor'));

  const { password } = await tenant.keys();
  await tenant.requestRotation();
  await namespace.eventually(async () => (await tenant.keys()).password !== password);
  await namespace.eventually(async () => !('old-password' in (await tenant.keys())), slowly);
  expect(await namespace.list(ReplicaSet)).toHaveLength(2);

  await deploy(release(second, 'label', 9090, "ALTER TABLE orders ADD label CHAR(9) DEFAULT 'rope'"));
  await namespace.waitForReady(WebApp, 'shop', slowly);
  await namespace.eventually(async () => (await answers()).at(-1) === 'rope');
  // A new Service refuses connections until kube-proxy has its endpoints, so the promise starts with the first answer.
  const all = await answers();
  expect(new Set(all.slice(all.indexOf('anchor')))).toEqual(new Set(['anchor', 'rope']));
  expect(await namespace.list(ReplicaSet)).toHaveLength(3);
}, 900_000);
