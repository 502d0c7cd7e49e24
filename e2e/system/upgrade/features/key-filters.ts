import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { SecretWatch } from '../../../../apps/secret-watcher/src/resource.ts';
import { afterPass, rollsOf, settledAfter } from '../../../secret-watcher/workloads.ts';
import { expectUnchanged, type Upgrade } from '../upgrade.ts';

export function testKeyFilters(upgrade: () => Upgrade): void {
  const workload = { kind: 'Deployment', name: 'filtered' } as const;

  test('a key that is filtered out rolls nothing, whether it changes during the upgrade or after it', async () => {
    const { cluster, operators, recordedOf } = upgrade();
    const namespace = cluster.in('watches');
    const watch = recordedOf(SecretWatch, 'watches', 'filtered');

    await afterPass(operators.watches, namespace, watch, () =>
      namespace.patch(Secret, 'annotated', { stringData: { ignored: 'after the upgrade' } }),
    );

    await expectUnchanged(upgrade(), watch);
    expect(await rollsOf(namespace, workload)).toBe(1);
  });

  test('each key that counts rolls the workload once more', async () => {
    const namespace = upgrade().cluster.in('watches');
    const values = { counted: 'after the upgrade' };

    for (const change of [
      () => namespace.patch(Secret, 'listed', { stringData: values }),
      () => namespace.patch(Secret, 'annotated', { stringData: values }),
      () => namespace.patch(ConfigMap, 'settings', { data: values }),
    ] satisfies (() => Promise<unknown>)[]) {
      const [watch, rolls] = [
        await namespace.get(SecretWatch, 'filtered'),
        await rollsOf(namespace, workload),
      ];
      await change();
      await settledAfter(namespace, watch);

      expect(await rollsOf(namespace, workload)).toBe(rolls + 1);
    }
  });
}
