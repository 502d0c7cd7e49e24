import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { conditionOf } from '../../cluster/conditions.ts';
import type { Rig } from '../rig.ts';
import type { Tenant } from '../tenant.ts';

const hour = 3_600_000;

export function rotation(rig: Rig): void {
  const { server, subject, operator } = rig;
  const { maxPasswordBytes = 1024, hasOverlap = true } = subject;

  test.concurrent('a schedule rotates every 30 days, and each overlap ends by itself', async () => {
    await using alone = await rig.alone();
    const { shop, own } = alone;
    let keys = await shop.provision({ rotation: { every: '30d', overlap: '1h' } });
    for (let rotations = 0; rotations < 2; rotations++) {
      await own.advance('29d');
      const since = own.mark();
      await own.waitForPasses(await shop.touch(), 1, { since });
      await shop.expectInUse(keys);

      await own.advance('1d');
      const next = await shop.nextKeys(keys.password);
      await own.advance('1h');
      await shop.until(keys, 'is refused');
      keys = next;
    }
    await shop.namespace.eventually(() => shop.expectInUse());
  });

  test.concurrent('a request that fills all of the annotations rotates once', async () => {
    const shop = await rig.tenant();
    const { password } = await shop.provision({ rotation: { overlap: '0s' } });
    const key = 'windlass.dev/rotate';
    await shop.annotate({ [key]: 'x'.repeat(256 * 1024 - key.length) });
    const next = await shop.nextKeys(password);
    for (let passes = 0; passes < 3; passes++) await shop.check();
    await shop.expectInUse(next);
  });

  test.concurrent('it changes the keys that are not to be ignored just once', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision({ rotation: { overlap: '0s' } });
    using history = await shop.namespace.record(Secret);
    await shop.rotate();
    await shop.namespace.eventually(() => history.changes.length === (hasOverlap ? 3 : 2));

    const watched = history.changes.map(({ object: { metadata, data = {} } }) => {
      const ignored = metadata.annotations?.['windlass.dev/ignore-keys']?.split(',');
      return JSON.stringify(Object.entries(data).filter(([key]) => !ignored?.includes(key)));
    });
    expect(new Set(watched).size).toBe(2);
    expect(watched[0]).toContain(btoa(keys.password));
  });

  test.concurrent(
    'status and gauges say when the password is replaced, and a rotation is no repair',
    async () => {
      const shop = await rig.tenant();
      await shop.provision({ rotation: { every: '24h', overlap: '1h' } });
      const first = await timesOf(shop);
      expect(first).toMatchObject({ untilNext: 24 * hour, untilEnd: NaN, overlapSupported: undefined });

      await shop.rotate();
      await shop.namespace.waitFor(
        shop.kind,
        shop.name,
        ({ status }) => status?.overlapSupported !== undefined,
      );
      const second = await timesOf(shop);
      expect(second).toMatchObject({
        untilNext: 24 * hour,
        untilEnd: hasOverlap ? hour : NaN,
        overlapSupported: hasOverlap,
      });
      expect(second.last).toBeGreaterThan(first.last);

      await shop.edit({ rotation: { every: null, overlap: '0s' } });
      expect(await timesOf(shop)).toEqual({ ...second, untilNext: NaN, untilEnd: NaN });
      await shop.event('Rotated');
      expect(await shop.reasons()).toEqual(['Rotated']);
    },
  );

  async function timesOf(shop: Tenant): Promise<Record<string, unknown> & { last: number }> {
    const { status = {} } = await shop.ready();
    const time = (field: string): number => Date.parse(String(status[field]));
    const [last, next] = [time('lastRotationTime'), time('nextRotationTime')];
    await shop.namespace.eventually(async () => {
      const own = (await operator.metrics()).samples.filter(
        ({ labels }) => labels.namespace === shop.namespace.name,
      );
      const gauge = (which: string): number =>
        own.find(({ name }) => name === `windlass_password_${which}_rotation_timestamp_seconds`)?.value ??
        NaN;
      expect([gauge('last'), gauge('next')].map((seconds) => Math.round(seconds * 1000))).toEqual([
        last,
        next,
      ]);
    });
    const { overlapSupported } = status;
    return { last, untilNext: next - last, untilEnd: time('overlapEndTime') - last, overlapSupported };
  }

  if (!hasOverlap) return;

  test.concurrent('no login is refused through three rotations, and the resource stays Ready', async () => {
    const shop = await rig.tenant();
    // An edit ends each overlap once the application has moved on, so that no login races a clock.
    const first = await shop.provision({ rotation: { overlap: '1h' }, ...subject.rights?.wide });
    using history = await shop.namespace.record(shop.kind);
    await using session = await server.openSession?.(first);
    const used = new Set<string>();
    const stop = new AbortController();

    async function application(): Promise<void> {
      while (!stop.signal.aborted) {
        const keys = await shop.keys();
        expect(await server.canLogIn(keys)).toBe(true);
        used.add(keys.password);
      }
    }
    async function operations(): Promise<void> {
      for (let rotations = 0; rotations < 3; rotations++) {
        const previous = await shop.keys();
        const { password } = await shop.rotate();
        await shop.namespace.eventually(() => used.has(password));
        for (let passes = 0; passes < 3; passes++) await shop.check();
        expect(await server.canLogIn(previous)).toBe(true);
        await shop.edit({ rotation: { overlap: '0s' } });
        await shop.until(previous, 'is refused');
        await shop.edit({ rotation: { overlap: '1h' } });
      }
    }
    await Promise.all([application(), operations()].map((work) => work.finally(() => stop.abort())));

    expect([used.size, await session?.works()]).toEqual([4, session && true]);
    for (const { object } of history.changes) expect(conditionOf(object)?.status).toBe('True');
  });

  test.concurrent('a further rotation waits for the end of the overlap', async () => {
    const shop = await rig.tenant();
    const first = await shop.provision();
    const second = await shop.rotate();
    await shop.annotate({ 'windlass.dev/rotate': 'again' });
    await shop.check();
    await shop.expectInUse(second);
    expect(await server.canLogIn(first)).toBe(true);

    await shop.edit({ rotation: { overlap: '0s' } });
    await shop.until(second, 'is refused');
    expect(await shop.logins(first, await shop.keys())).toEqual([false, true]);
  });

  test.concurrent.each([
    ['old-password', `over ${maxPasswordBytes} bytes`, 'x'.repeat(maxPasswordBytes + 1)],
    ['new-password', 'not UTF-8 text', 'a\0b'],
  ])('an edited %s that is %s is refused, until it is removed', async (key, problem, value) => {
    const shop = await rig.tenant();
    const old = await shop.provision();
    const keys = await shop.rotate();
    await shop.setKeys({ [key]: value });
    await shop.shows('InvalidSpec', `The ${key} in Secret ${shop.secretName} is ${problem}`);
    expect(await shop.logins(keys, { ...keys, password: value })).toEqual([true, false]);

    await shop.setKeys({ [key]: null });
    await shop.expectInUse(keys);
    expect(await server.canLogIn(old)).toBe(false);
  });
}
