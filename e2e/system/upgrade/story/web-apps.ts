import { defineKind, type Kind, type KubeObject } from '@windlass/runtime';
import type { Cluster, TestNamespace } from '@windlass/testing';
import { WebApp } from '../../../../apps/web-app/src/resource.ts';
import { runningJob } from '../../../web-app/workloads.ts';
import { reportPods } from '../../rollouts.ts';

export const OldWebApp: Kind<KubeObject & { spec: object }> = defineKind({ ...WebApp, version: 'v1alpha1' });

/** What the author of the WebApp `old-version` applies, in `v1alpha1`. It has every field of that version. */
export const oldSpec = {
  image: 'old:1',
  command: ['serve'],
  replicas: 2,
  port: 3000,
  config: { 'settings.json': '{}' },
  env: { MODE: 'live', REGION: 'eu' },
  host: 'old.example.com',
  migrate: ['migrate'],
};
/** What somebody else adds to it in `v1`. `v1alpha1` has no such fields. */
export const onlyInV1 = { readinessPath: '/healthz', maxUnavailable: 1 };

/** Creates `old-version`, which is Ready, and `migrating`, which runs one image while the Job of the next is running. */
export async function createWebApps(cluster: Cluster): Promise<void> {
  const namespace = cluster.in('apps');
  // The API server takes a moment to use a new caBundle.
  await namespace.eventually(() => namespace.apply(OldWebApp, 'old-version', { spec: oldSpec }));
  await namespace.patch(WebApp, 'old-version', { spec: onlyInV1 }, { manager: 'platform-team' });
  await rollOut(namespace, 'old-version', oldSpec.image, oldSpec.replicas);

  const env = [{ name: 'URL', valueFrom: { secretKeyRef: { name: 'database', key: 'uri' } } }];
  const spec = { image: 'store:1', env, config: { 'a.txt': 'a' }, migration: { command: ['migrate'] } };
  await namespace.create(WebApp, 'migrating', { spec });
  await rollOut(namespace, 'migrating', 'store:1', 1);

  await namespace.patch(WebApp, 'migrating', { spec: { image: 'store:2' } });
  await runningJob(namespace, 'store:2');
  await namespace.waitForCondition(WebApp, 'migrating', { type: 'Migration', reason: 'Running' });
}

async function rollOut(namespace: TestNamespace, name: string, image: string, pods: number): Promise<void> {
  await namespace.endJob((await runningJob(namespace, image)).metadata.name, 'Complete');
  await reportPods(namespace, name, pods);
  await namespace.waitForReady(WebApp, name);
}
