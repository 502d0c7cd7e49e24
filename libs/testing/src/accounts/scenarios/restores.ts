/** Restores to the same place. The numbers are those of the rows in docs/backup.md. */
import { expect, test } from '@jest/globals';
import { restore, type Parts } from '../restore.ts';
import type { Rig } from '../rig.ts';

export function restores(rig: Rig): void {
  const { server, subject } = rig;

  test.concurrent.each<[string, Parts]>([
    ['1. everything', { secrets: true, status: true, managedFields: true }],
    ['2. resource and Secrets', { secrets: true }],
  ])('%s: the same data and passwords, and no write to the server', async (_, parts) => {
    const shop = await rig.tenant();
    await shop.provision({ ...shop.withUsers, ...subject.rights?.wide, deletionPolicy: 'Delete' });
    const all = await shop.allKeys();
    const before = await shop.onServer(...all);

    await restore(shop, await shop.lose(), parts);
    await shop.expectInUse(...all);
    expect([await shop.onServer(...all), await shop.reasons()]).toEqual([before, []]);
    await shop.remove();
    expect(await server.claimsOf(shop.owner())).toEqual([]);
  });

  test.concurrent('2. in a new cluster, in mid-rotation: the Secrets prove who it is', async () => {
    const shop = await rig.tenant();
    const old = await shop.provision({ ...shop.withUsers, rotation: { overlap: '1h' } });
    await shop.rotate();
    await shop.check();
    const [all, backup] = [await shop.allKeys(), await shop.backUp()];
    await rig.anotherCluster(shop);

    await restore(shop, backup, { secrets: true });
    await shop.expectInUse(...all);
    expect(await server.canLogIn(old)).toBe(subject.hasOverlap ?? true);
    await shop.edit({ rotation: { overlap: '0s' } });
    await shop.until(old, 'is refused');
    await shop.expectInUse(...all);
  });

  test.concurrent('2. after the overlap is over: the earlier password leaves the Secret', async () => {
    const shop = await rig.tenant();
    await shop.provision({ rotation: { overlap: '1h' } });
    const { password } = await shop.rotate();
    await restore(shop, await shop.lose(), { secrets: true, spec: { rotation: { overlap: '0s' } } });
    await shop.ready();
    await shop.namespace.eventually(async () => expect(await shop.keys()).not.toHaveProperty('old-password'));
    expect(await shop.keys()).toMatchObject({ password });
  });

  test.concurrent('3. a Secret of the first release is known by its username, and no other is', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    const backup = await shop.lose();
    const strangers = backup.secrets.map((each) => ({
      ...each,
      data: { ...each.data, username: btoa('other') },
    }));
    await restore(shop, { ...backup, secrets: strangers }, { secrets: true, asFirstRelease: true });
    await shop.shows('Conflict', 'made by somebody else');
    await shop.lose();

    await restore(shop, backup, { secrets: true, asFirstRelease: true });
    await shop.expectInUse(keys);
  });

  test.concurrent.each<[string, Parts]>([
    ['4. a Secret with its old owner reference is collected', { secrets: true, ownerReferences: true }],
    ['5. no Secret', {}],
    ['5. no Secret, but status', { status: true }],
  ])('%s: the same data, a new password and a Warning', async (_, parts) => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    await restore(shop, await shop.lose(), parts);
    await shop.expectInUse();
    expect(await shop.event('PasswordReplaced')).toMatchObject({ type: 'Warning' });
    expect(await server.canLogIn(keys)).toBe(false);

    await shop.setKeys({ password: keys.password });
    await shop.until(keys, 'works');
  });

  test.concurrent.each(['Secret', 'server'])(
    "6. with a %s from before a rotation, the Secret's password wins",
    async (older) => {
      const shop = await rig.tenant();
      const first = await shop.provision({ rotation: { overlap: '0s' } });
      const backup = await shop.backUp();
      const second = await shop.rotate();
      await shop.until(first, 'is refused');
      const latest = await shop.lose();
      if (older === 'server') await server.setPassword(first);

      await restore(shop, older === 'Secret' ? backup : latest, { secrets: true });
      const [winner, loser] = older === 'Secret' ? [first, second] : [second, first];
      await shop.expectInUse(winner);
      await shop.event('PasswordSet');
      expect(await server.canLogIn(loser)).toBe(false);
    },
  );

  test.concurrent.each<Parts>([{ secrets: true }, { status: true }])(
    '12. after Delete, with %j',
    async (parts) => {
      const shop = await rig.tenant();
      const keys = await shop.provision({ deletionPolicy: 'Delete' });
      const backup = await shop.backUp();
      await shop.remove();
      await restore(shop, backup, parts);

      if (subject.data) {
        await shop.shows('Conflict', 'Restore');
        expect(await shop.onServer(keys)).toEqual([[undefined], []]);
        await server.restoreData?.(keys);
        await rig.handOver(shop, 'none');
      } else {
        expect(await shop.event('Recreated')).toMatchObject({ type: 'Warning' });
        await server.addData(keys);
      }
      await shop.expectInUse(...(parts.secrets ? [keys] : []));
    },
  );

  test.concurrent('15. after a deletion under Retain: the same data and passwords', async () => {
    const shop = await rig.tenant();
    await shop.provision(shop.withUsers);
    const [all, backup] = [await shop.allKeys(), await shop.backUp()];
    await shop.remove();
    await restore(shop, backup, { secrets: true });
    await shop.expectInUse(...all);
  });

  test.concurrent('15. in a new namespace of that name, the same takes a hand-over', async () => {
    const shop = await rig.tenant();
    await shop.provision(shop.withUsers);
    const [all, backup] = [await shop.allKeys(), await shop.backUp()];
    await shop.remove();
    await rig.anotherCluster(shop);
    await restore(shop, backup, { secrets: true });
    await shop.shows('Conflict', `--from ${shop.owner()}`);
    await rig.handOver(shop, shop.owner());
    await shop.expectInUse(...all);
  });

  if (!subject.hasFurtherUsers) return;

  test.concurrent("12. a further user's Secret alone is never pointed at new, empty data", async () => {
    const shop = await rig.tenant();
    await shop.provision({ ...shop.withUsers, deletionPolicy: 'Delete' });
    const [[, ...further], backup] = [await shop.allKeys(), await shop.backUp()];
    await shop.remove();

    await restore(shop, { ...backup, secrets: backup.secrets.slice(1) }, { secrets: true });
    await shop.shows('Conflict', subject.secretName('shop-reports'));
    // The first pass has made data, which a later one must not take for the Secret's.
    expect(await shop.check()).toMatchObject({ status: { missing: expect.any(Object) } });
    expect(await shop.logins(...further)).toEqual([false]);
  });

  test.concurrent('16. from before a user was taken off: Conflict, until it is handed over', async () => {
    const shop = await rig.tenant();
    await shop.provision(shop.withUsers);
    const [all, backup] = [await shop.allKeys(), await shop.backUp()];
    await shop.edit({ users: null });
    await shop.ready();
    await shop.lose();

    await restore(shop, backup, { secrets: true });
    await shop.shows('Conflict', /reports.*handed over/);
    expect(await shop.logins(...all)).toEqual([true, false]);
    await rig.handOver(shop, 'none');
    await shop.expectInUse(...all);
  });

  test.concurrent('17. from before a user was added: it is dropped, and the data stays', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision();
    const backup = await shop.backUp();
    await shop.edit(shop.withUsers);
    await shop.ready();
    const all = await shop.allKeys();
    await shop.lose();

    await restore(shop, backup, { secrets: true, status: true });
    await shop.expectInUse(keys);
    await shop.namespace.waitForEvent(shop.kind, shop.name, { message: 'which the spec no longer asks for' });
    expect(await shop.logins(...all)).toEqual([true, false]);
  });
}
