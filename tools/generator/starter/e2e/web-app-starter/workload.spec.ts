import { expect, test } from '@jest/globals';
import { Deployment, Service } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { WebApp } from '../../apps/web-app-starter/src/resource.ts';
import { app } from '../support/app.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('web-app-starter'));

// These tests need no pods. For some that do, see "Pods" in the manual's page on testing.
const spec = { image: 'web:1', replicas: 0 };

test.concurrent('it makes a Deployment and a Service, and reports the URL', async () => {
  const namespace = await operator.namespace();
  await namespace.create(WebApp, 'hello', { spec });

  const { status } = await namespace.waitForReady(WebApp, 'hello');
  expect(status?.url).toBe(`http://hello.${namespace.name}.svc`);
  const deployment = await namespace.get(Deployment, 'hello');
  expect(deployment.spec?.template.spec?.containers).toMatchObject([{ image: 'web:1' }]);
});

test.concurrent('a deleted Service comes back', async () => {
  const namespace = await operator.namespace();
  await namespace.create(WebApp, 'hello', { spec: { ...spec, port: 3000 } });
  await namespace.waitForReady(WebApp, 'hello');

  await namespace.delete(Service, 'hello');
  const service = await namespace.waitFor(Service, 'hello');
  expect(service.spec?.ports).toMatchObject([{ port: 80, targetPort: 3000 }]);
});

test.concurrent('the API server refuses a port that cannot exist', async () => {
  const namespace = await operator.namespace();
  const creation = namespace.create(WebApp, 'hello', { spec: { ...spec, port: 0 } });
  await expect(creation).rejects.toThrow('spec.port');
});
