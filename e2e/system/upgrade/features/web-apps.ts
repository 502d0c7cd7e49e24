import { expect, test } from '@jest/globals';
import { Deployment, Job, Secret } from '@windlass/runtime';
import { WebApp } from '../../../../apps/web-app/src/resource.ts';
import { imageOf, runningJob } from '../../../web-app/workloads.ts';
import { reportPods } from '../../rollouts.ts';
import { operatorOf } from '../setup.ts';
import { dumpObjects, withoutNullTimes } from '../stores/kubernetes.ts';
import { oldSpec, OldWebApp, onlyInV1 } from '../story/web-apps.ts';
import { expectUnchanged, type Upgrade } from '../upgrade.ts';

export function testWebApps(upgrade: () => Upgrade): void {
  test('no WebApp changes or leaves Ready, and neither does anything that it owns', async () => {
    const { operators, recorded, recordedOf, versionsOf } = upgrade();
    for (const name of ['old-version', 'migrating'])
      await operatorOf(operators, 'apps').waitForPasses(recordedOf(WebApp, 'apps', name));

    for (const object of recorded.filter(({ metadata }) => metadata.namespace === 'apps'))
      await expectUnchanged(upgrade(), object);
    for (const version of await versionsOf(recordedOf(WebApp, 'apps', 'old-version')))
      expect(version).toBeReady();
  });

  test('a migration that was running is not run again, and its image rolls out when its Job succeeds', async () => {
    const { cluster, recordedOf, createdOf } = upgrade();
    const namespace = cluster.in('apps');
    const { name, uid, finalizers } = (await runningJob(namespace, 'store:2')).metadata;
    expect(recordedOf(Job, 'apps', name).metadata).toMatchObject({ uid, finalizers: [expect.any(String)] });
    expect(finalizers).toHaveLength(1);
    expect(imageOf(await namespace.get(Deployment, 'migrating'))).toBe('store:1');

    await namespace.endJob(name, 'Complete');

    await namespace.waitFor(Deployment, 'migrating', (deployment) => imageOf(deployment) === 'store:2');
    await reportPods(namespace, 'migrating', 1);
    // The recording lacks the Secret that its variables come from, so it is not Ready.
    await namespace.waitForCondition(WebApp, 'migrating', { type: 'Rollout', status: 'True' });
    await namespace.waitFor(Job, name, ({ metadata }) => !metadata.finalizers);
    expect(createdOf(Job)).toEqual([]);
  });

  test('going back to an image that the release migrated runs no Job', async () => {
    const { cluster, recordedOf, createdOf } = upgrade();
    const namespace = cluster.in('apps');

    await namespace.patch(WebApp, 'migrating', { spec: { image: 'store:1' } });

    const { spec } = await namespace.waitFor(Deployment, 'migrating', (each) => imageOf(each) === 'store:1');
    expect(withoutNullTimes(spec?.template)).toEqual(
      recordedOf(Deployment, 'apps', 'migrating').spec?.template,
    );
    expect(createdOf(Job)).toEqual([]);
  });

  test('a Deployment of the release rolls once its variables change', async () => {
    const namespace = upgrade().cluster.in('apps');
    const before = await namespace.get(Deployment, 'migrating');

    await namespace.apply(Secret, 'database', { stringData: { uri: 'after the upgrade' } });

    const { spec } = await namespace.waitFor(
      Deployment,
      'migrating',
      ({ metadata }) => metadata.generation !== before.metadata.generation,
    );
    expect(spec?.template.metadata?.annotations).toHaveProperty(['apps.windlass.dev/variables']);
    expect(spec?.template.spec).toEqual(before.spec?.template.spec);
    await namespace.delete(Secret, 'database');
  });

  test('a WebApp that was applied in v1alpha1 reads back whole in both versions', async () => {
    const namespace = upgrade().cluster.in('apps');
    const { env, host, migrate, ...same } = oldSpec;

    expect((await namespace.get(OldWebApp, 'old-version')).spec).toEqual(oldSpec);
    expect((await namespace.get(WebApp, 'old-version')).spec).toMatchObject({
      ...same,
      ...onlyInV1,
      env: Object.entries(env).map(([name, value]) => ({ name, value })),
      ingress: { host },
      migration: { command: migrate },
    });
  });

  test('its author can apply it again in v1alpha1, and the fields that only v1 has stay', async () => {
    const { cluster, recordedOf } = upgrade();
    const namespace = cluster.in('apps');

    // The command goes only if the release has kept the author's managedFields, which are in v1alpha1.
    await namespace.apply(OldWebApp, 'old-version', {
      spec: { ...oldSpec, replicas: 3, command: undefined },
    });

    const { spec } = recordedOf(WebApp, 'apps', 'old-version');
    expect((await namespace.get(WebApp, 'old-version')).spec).toEqual({
      ...spec,
      replicas: 3,
      command: undefined,
    });
    await namespace.waitFor(Deployment, 'old-version', (deployment) => deployment.spec?.replicas === 3);
  });

  test('every WebApp can be deleted, and leaves nothing behind', async () => {
    const { cluster } = upgrade();

    for (const name of ['old-version', 'migrating']) await cluster.in('apps').delete(WebApp, name);

    await cluster.eventually(async () =>
      expect((await dumpObjects(cluster)).filter(({ metadata }) => metadata.namespace === 'apps')).toEqual(
        [],
      ),
    );
  });
}
