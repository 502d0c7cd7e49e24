/** Nothing is destroyed by default. */
import { expect, test } from '@jest/globals';
import { Namespace, Secret } from '@windlass/runtime';
import { restore } from '../restore.ts';
import type { Rig } from '../rig.ts';
import type { Tenant } from '../tenant.ts';

/** Deletes it with `--cascade=orphan`, and waits until the resource no longer shows that. */
async function orphanUnheard({ namespace, kind, name }: Tenant): Promise<void> {
  await namespace.delete(kind, name, { propagationPolicy: 'Orphan' });
  await namespace.waitFor(kind, name, ({ metadata }) => !metadata.finalizers?.includes('orphan'));
}

export function deletion(rig: Rig): void {
  const { server, subject } = rig;

  test.concurrent('by default it ends all access, and keeps the data for a later resource', async () => {
    const shop = await rig.tenant();
    const first = await shop.provision({ ...shop.withUsers, ...subject.rights?.wide });
    await using session = await server.openSession?.(first);
    await shop.rotate();
    await shop.ready();
    const earlier = [first, ...(await shop.allKeys())];

    await shop.remove();
    expect(await shop.logins(...earlier)).not.toContain(true);
    expect(await session?.works()).not.toBe(true);

    await shop.create(shop.withUsers);
    await shop.expectInUse();
    expect(await shop.logins(...earlier)).not.toContain(true);
    expect(await shop.reasons()).not.toContain('LeftBehind');
  });

  test.concurrent('Delete leaves nothing', async () => {
    const shop = await rig.tenant();
    await shop.provision({ ...shop.withUsers, deletionPolicy: 'Delete' });
    const all = await shop.allKeys();
    await shop.remove();
    expect(await shop.onServer(...all)).toEqual([all.map(() => undefined), []]);
  });

  test.concurrent.each(['Retain', 'Delete'])(
    'deleting the namespace follows the policy %s',
    async (deletionPolicy) => {
      const shop = await rig.tenant();
      const keys = await shop.provision({ deletionPolicy });
      await rig.cluster.delete(Namespace, shop.namespace.name);
      await shop.namespace.waitForDeletion(shop.kind, shop.name);
      expect([await server.canLogIn(keys), await server.hasData(keys)]).toEqual([
        false,
        deletionPolicy === 'Retain',
      ]);
    },
  );

  test.concurrent.each([
    ['Orphan', 'Background'],
    ['Orphan', 'Foreground'],
    ['Delete', 'Orphan'],
  ] as const)(
    'the policy %s with the cascade %s leaves all working, for a later resource',
    async (deletionPolicy, cascade) => {
      const shop = await rig.tenant();
      const spec = { ...shop.withUsers, ...subject.rights?.wide };
      await shop.provision(spec);
      await shop.edit({ deletionPolicy });
      await shop.ready();
      const all = await shop.allKeys();
      const before = await shop.onServer(...all);
      await using session = await server.openSession?.(all[0]);

      await shop.delete(cascade);
      expect(await shop.onServer(...all)).toEqual(before);
      expect(await session?.works()).not.toBe(false);
      expect((await shop.secrets()).map(({ metadata }) => metadata.ownerReferences)).toEqual(
        all.map(() => undefined),
      );

      await shop.create(spec);
      await shop.expectInUse(...all);
      await shop.remove();
    },
  );

  test.concurrent(
    '--cascade=orphan counts as Orphan, though the operator hears of it only later',
    async () => {
      await using alone = await rig.alone();
      const { shop, own } = alone;
      const keys = await shop.provision({ deletionPolicy: 'Delete' });
      await own.stop();
      await orphanUnheard(shop);

      await own.start();
      await shop.namespace.waitForDeletion(shop.kind, shop.name);
      expect(await shop.logins(await shop.keys())).toEqual([true]);
      expect(await server.hasData(keys)).toBe(true);
    },
  );

  test.concurrent(
    'Orphan takes effect with a refused spec, in time for a deletion in the foreground',
    async () => {
      await using alone = await rig.alone();
      const { shop, own } = alone;
      const keys = await shop.provision();
      await shop.edit({ deletionPolicy: 'Orphan', secretTemplate: { LINK: '{{typo}}' }, ...subject.refused });
      await shop.shows('InvalidSpec');
      await own.stop();
      await shop.namespace.delete(shop.kind, shop.name, { propagationPolicy: 'Foreground' });
      const isCollected = ({ metadata }: { metadata: { finalizers?: string[] } }): boolean =>
        !metadata.finalizers?.includes('foregroundDeletion');
      await shop.namespace.waitFor(shop.kind, shop.name, isCollected);

      await own.start();
      await shop.namespace.waitForDeletion(shop.kind, shop.name);
      expect(await shop.keys()).toEqual(keys);
      expect(await server.canLogIn(keys)).toBe(true);
    },
  );

  test.concurrent('--cascade=orphan counts as Orphan, though no Secret is left to show it', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision({ deletionPolicy: 'Delete' });
    await shop.annotate({ 'windlass.dev/paused': 'true' });
    await shop.shows('Paused');
    await shop.namespace.delete(Secret, shop.secretName);
    await orphanUnheard(shop);

    await shop.annotate({ 'windlass.dev/paused': null });
    await shop.namespace.waitForDeletion(shop.kind, shop.name);
    expect([await server.canLogIn(keys), await server.hasData(keys)]).toEqual([true, true]);
  });

  test.concurrent('a restored Secret that has yet to be adopted stays, and so does its account', async () => {
    await using alone = await rig.alone();
    const { shop, own } = alone;
    const keys = await shop.provision({ deletionPolicy: 'Delete' });
    const backup = await shop.lose();
    await own.stop();
    await restore(shop, backup, { secrets: true });
    await orphanUnheard(shop);

    await own.start();
    await shop.namespace.waitForDeletion(shop.kind, shop.name);
    expect([await server.canLogIn(keys), await server.hasData(keys)]).toEqual([true, true]);
  });

  test.concurrent(
    'an account that somebody dropped comes back with its password, and a Warning',
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      await server.dropAccount(keys);
      await shop.touch();
      await shop.until(keys, 'works');
      await shop.namespace.waitForEvent(shop.kind, shop.name, { type: 'Warning', message: 'had vanished' });
      expect(await shop.keys()).toEqual(keys);
    },
  );

  if (!subject.data) return;

  test.concurrent('data that has vanished is a Conflict, until it is back', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    await shop.annotate({ 'windlass.dev/retry': 'from long ago' });
    await server.dropData?.(keys);
    const before = await shop.onServer(keys);
    await shop.touch();
    await shop.shows('Conflict', 'Restore');
    expect(await shop.check()).toMatchObject({ status: { missing: expect.any(Object) } });
    expect(await shop.onServer(keys)).toEqual(before);

    await server.restoreData?.(keys);
    await shop.touch();
    await shop.expectInUse(keys);
  });

  test.concurrent('a new value of windlass.dev/retry asks for empty data, once', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    await server.dropData?.(keys);
    await shop.touch();
    await shop.shows('Conflict', 'windlass.dev/retry');

    await shop.annotate({ 'windlass.dev/retry': 'start empty' });
    await shop.ready();
    await shop.namespace.waitForEvent(shop.kind, shop.name, { type: 'Warning', message: 'but empty' });
    expect([await server.canLogIn(keys), await server.hasData(keys)]).toEqual([true, false]);

    await server.dropData?.(keys);
    await shop.touch();
    await shop.shows('Conflict', 'windlass.dev/retry');
    expect(await shop.namespace.find(Secret, shop.secretName)).toBeDefined();
  });
}
