import { ConfigMap, Secret } from '@windlass/runtime';
import type { Cluster } from '@windlass/testing';
import { SecretWatch } from '../../../../apps/secret-watcher/src/resource.ts';
import { createWorkload, settledAfter } from '../../../secret-watcher/workloads.ts';

/** Creates the SecretWatch `filtered`, which has restarted once. In each of its objects only `counted` counts. */
export async function createKeyFilters(cluster: Cluster): Promise<void> {
  const namespace = cluster.in('watches');
  const values = { counted: 'first', ignored: 'first' };
  const annotations = { 'windlass.dev/ignore-keys': 'ignored' };
  await namespace.create(Secret, 'listed', { stringData: values });
  await namespace.create(Secret, 'annotated', { metadata: { annotations }, stringData: values });
  await namespace.create(ConfigMap, 'settings', { data: values });
  await namespace.create(SecretWatch, 'filtered', {
    spec: {
      secrets: [{ name: 'listed', keys: ['counted'] }, { name: 'annotated' }],
      configMaps: [{ name: 'settings', keys: ['counted'] }],
      restart: [await createWorkload(namespace, 'filtered')],
      debounce: '0s',
    },
  });
  const before = await namespace.waitForReady(SecretWatch, 'filtered');
  await namespace.patch(ConfigMap, 'settings', { data: { counted: 'second' } });
  await settledAfter(namespace, before);
}

/** Leaves changes that only the next build sees, and that must restart nothing. */
export async function changeIgnoredKeysWhileStopped(cluster: Cluster): Promise<void> {
  const namespace = cluster.in('watches');
  const values = { ignored: 'during the upgrade' };
  for (const name of ['listed', 'annotated']) await namespace.patch(Secret, name, { stringData: values });
  await namespace.patch(ConfigMap, 'settings', { data: values });
}
