import { readFile } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { Ingress } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('web-app'));
const namespace = await operator.namespace();

const tryToApply = (input) => namespace.kubectl(['apply', '--dry-run=server', '--filename=-'], { input });

test.each(['hello', 'store'])('the example %s is accepted', async (name) => {
  const example = await readFile(
    new URL(`../../apps/web-app/examples/${name}.yaml`, import.meta.url),
    'utf8',
  );
  expect(await tryToApply(example)).toContain(`${name} created`);
});

test.each([
  ['unknown field "spec.resources.limit"', { resources: { limit: { cpu: 1 } } }],
  ['unknown field "spec.env[0].valueFrom.secretRef"', { env: [{ name: 'A', valueFrom: { secretRef: {} } }] }],
  ['spec.resources.limits.memory', { resources: { limits: { memory: '1 GB' } } }],
  ['spec.tolerations: Too many', { tolerations: Array(65).fill({ operator: 'Exists' }) }],
  ['spec.config: Too many', { config: Object.fromEntries(Array(33).fill('').entries()) }],
  ['spec.image', { image: '' }],
  ['spec.runAsUser', { runAsUser: 0 }],
  ['spec.ingress.host', { ingress: { host: '*.example.com' } }],
  ['a number from 1 up', { maxUnavailable: 0 }],
  ['a share from 1%', { maxUnavailable: '0%' }],
  ['tls needs an ingress', { tls: { issuer: 'ca' } }],
])('kubectl refuses a wrong spec with: %s', async (message, fields) => {
  const spec = { image: 'v1', ...fields };
  const manifest = { apiVersion: 'apps.windlass.dev/v1', kind: 'WebApp', metadata: { name: 'store' }, spec };
  await expect(tryToApply(JSON.stringify(manifest))).rejects.toThrow(message);
});

test('a host belongs to one WebApp, whose namespace the refusal does not give away', async () => {
  const other = await operator.namespace();
  const spec = { image: 'v1', replicas: 0, ingress: { host: `${namespace.name}.example.com` } };
  await namespace.create(WebApp, 'first', { spec });
  await expect(other.create(WebApp, 'second', { spec })).rejects.toThrow(
    new RegExp(`request: spec.ingress.host: ${spec.ingress.host} is served by another WebApp$`),
  );
  await expect(namespace.create(WebApp, 'first', { spec })).rejects.toThrow('already exists');
  await namespace.patch(WebApp, 'first', { spec: { image: 'v2' } });
  await namespace.waitFor(Ingress, 'first', () => true);
  await namespace.patch(WebApp, 'first', { spec: { ingress: null } });
  await namespace.waitForDeletion(Ingress, 'first');
  await other.create(WebApp, 'second', { spec });
});

test.each([
  ['store', true],
  ['registry.example.com:5000/store', true],
  ['registry.example.com/store:latest', true],
  ['registry.example.com:5000/store:1.0', false],
  ['store:latest@sha256:0123', false],
])('a migration of the image %s gets a warning: %s', async (image, isWarned) => {
  const body = {
    ...WebApp.of({ spec: { image, migration: { command: ['migrate'] } } }).body,
    metadata: { name: 'a' },
  };
  const response = await cluster.api.stream(
    'POST',
    `/apis/${WebApp.apiVersion}/namespaces/${namespace.name}/webapps`,
    {
      body: { ...body, apiVersion: WebApp.apiVersion, kind: WebApp.kind },
      query: { dryRun: 'All' },
    },
  );
  expect(response.resume().headers.warning?.includes('is migrated only once') ?? false).toBe(isWarned);
});

test("a host that another namespace's Ingress serves is refused when it is set or changed", async () => {
  const [other, home] = await Promise.all([operator.namespace(), operator.namespace()]);
  const domain = `${other.name}.example.com`;
  const serving = (...hosts: string[]) => ({ spec: { rules: hosts.map((host) => ({ host })) } });
  const ask = (host: string, image = 'v1') =>
    home.apply(WebApp, 'store', { spec: { image, ingress: { host } } });
  await other.create(Ingress, 'plain', serving(domain, `*.shops.${domain}`));

  await expect(ask(domain)).rejects.toThrow(`${domain} is served by an Ingress in another namespace`);
  await ask(`free.${domain}`);
  await expect(ask(`mine.shops.${domain}`)).rejects.toThrow('is served by an Ingress in another namespace');

  await other.create(Ingress, 'later', serving(`free.${domain}`));
  await ask(`free.${domain}`, 'v2');
  await home.create(Ingress, 'granted', serving(`mine.shops.${domain}`));
  await ask(`mine.shops.${domain}`);
});
