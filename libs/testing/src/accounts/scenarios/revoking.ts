/** What has been taken away stays away, whatever else is wrong. */
import { expect, test } from '@jest/globals';
import type { Rig } from '../rig.ts';

export function revoking(rig: Rig): void {
  const { server, subject } = rig;
  const { rights, refused, hasOverlap = true } = subject;
  const typo = { secretTemplate: { LINK: '{{typo}}' } };

  if (hasOverlap) {
    test.concurrent.each([typo, ...(refused ? [refused] : [])])(
      'an overlap ends on time, despite %j',
      async (mistake) => {
        const shop = await rig.tenant();
        const old = await shop.provision();
        const keys = await shop.rotate();
        await shop.edit({ ...mistake, rotation: { overlap: '3s' } });
        await shop.shows('InvalidSpec');
        await shop.until(old, 'is refused');
        expect(await server.canLogIn(keys)).toBe(true);
      },
    );

    test.concurrent('an old password that an administrator has ended does not come back', async () => {
      const shop = await rig.tenant();
      const old = await shop.provision();
      const keys = await shop.rotate();
      await shop.check();
      await server.setPassword({ ...keys, password: 'after a leak' });
      await shop.check();
      expect(await shop.logins(old, keys)).toEqual([false, true]);
    });
  }

  if (rights) {
    test.concurrent('fewer rights bind open sessions before the resource is Ready', async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision(rights.wide);
      await using session = await server.openSession?.(keys);
      expect([await server.hasWideRight?.(keys), await session?.works()]).toEqual([true, session && true]);
      await shop.edit(rights.narrow);
      await shop.ready();
      expect([await server.hasWideRight?.(keys), await session?.works()]).toEqual([false, session && false]);
    });

    test.concurrent('while the spec is refused, a right that it drops goes, and none is given', async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision(rights.wide);
      await shop.edit({ ...typo, ...rights.narrow });
      await shop.shows('InvalidSpec');
      expect(await server.hasWideRight?.(keys)).toBe(false);
      await shop.edit(rights.wide);
      await shop.shows('InvalidSpec');
      expect(await server.hasWideRight?.(keys)).toBe(false);
    });
  }

  if (subject.data) {
    test.concurrent('while the data is missing, old passwords and rights still go', async () => {
      const shop = await rig.tenant();
      await shop.provision({ ...shop.withUsers, ...rights?.wide });
      const earlier = await shop.allKeys();
      const keys = await shop.rotate();
      await server.dropData?.(keys);
      await shop.edit({
        ...rights?.narrow,
        ...(subject.hasFurtherUsers && { users: null }),
        rotation: { overlap: '0s' },
      });
      await shop.shows('Conflict', 'Restore');
      await shop.annotate({ 'windlass.dev/paused': 'true' });
      await shop.shows('Paused');

      await server.restoreData?.(keys);
      expect(await shop.logins(...earlier)).not.toContain(true);
      expect(await server.hasWideRight?.(keys)).not.toBe(true);
    });
  }

  if (!server.setLocked) return;

  test.concurrent("an overlap ends under somebody else's lock too", async () => {
    const shop = await rig.tenant();
    const old = await shop.provision();
    const keys = await shop.rotate();
    await server.setLocked?.(keys, true);
    await shop.edit({ rotation: { overlap: '0s' } });
    await shop.shows('Conflict', 'the operator did not lock it');
    await shop.annotate({ 'windlass.dev/paused': 'true' });
    await shop.shows('Paused');
    await server.setLocked?.(keys, false);
    expect(await shop.logins(old, keys)).toEqual([false, true]);
  });

  test.concurrent(
    "somebody else's lock stays, with the password as it is, and the resource says so",
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      await server.setLocked?.(keys, true);
      const locked = await server.describe(keys);
      await shop.setKeys({ password: 'set under the lock' });
      await shop.shows('Conflict', 'the operator did not lock it');
      await shop.check();
      expect(await server.describe(keys)).toEqual(locked);

      await server.setLocked?.(keys, false);
      await shop.touch();
      await shop.expectInUse({ ...keys, password: 'set under the lock' });
    },
  );

  test.concurrent("somebody else's lock outlasts the resource", async () => {
    const shop = await rig.tenant();
    await server.setLocked?.(await shop.provision(), true);
    await shop.remove();
    await shop.create();
    await shop.shows('Conflict', 'the operator did not lock it');
    expect(await server.canLogIn(await shop.keys())).toBe(false);
  });
}
