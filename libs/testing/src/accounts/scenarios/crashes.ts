/** The operator is killed after each change that it makes to the server. `verifyOperator` does so at Kubernetes' side. */
import { isDeepStrictEqual } from 'node:util';
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import type { RunningOperator } from '../../cluster/cluster.ts';
import { conditionOf } from '../../cluster/conditions.ts';
import { temporaryFolder } from '../../system/folder.ts';
import { Effects } from '../../verify/effects.ts';
import type { Rig } from '../rig.ts';
import { keysIn, type Tenant } from '../tenant.ts';

/** Runs the operator again and again, until a run reaches `isDone`. Calls `check` after each kill. */
type Stumble = (isDone: () => Promise<boolean>, check?: () => Promise<void>) => Promise<void>;

export function crashes(rig: Rig): void {
  const { server, subject } = rig;

  async function withKills(
    story: (shop: Tenant, stumble: Stumble, own: RunningOperator) => Promise<void>,
  ): Promise<void> {
    await using lifetime = new AsyncDisposableStack();
    const effects = new Effects(await temporaryFolder(lifetime, 'effects'));
    const { shop, own } = lifetime.use(await rig.alone({ env: { NODE_OPTIONS: effects.nodeOption } }));
    await own.kill();

    await story(
      shop,
      async (isDone, check) => {
        let kills = 0;
        for (let count = 1, earlier: string[] = []; ; kills++) {
          effects.clear();
          effects.freezeAfter(count);
          await own.start({ ready: false });
          await shop.namespace.eventually(async () => effects.made.length >= count || isDone());
          await own.kill();
          const { made } = effects;
          if (made.length < count) break;
          await check?.();
          // An effect that every pass repeats must not be the end of each run.
          if (isDeepStrictEqual(made, earlier)) count++;
          earlier = made;
        }
        expect(kills).toBeGreaterThan(0);
      },
      own,
    );
  }

  /** Whether a pass has seen the current spec through. */
  async function isReady(shop: Tenant): Promise<boolean> {
    const resource = await shop.namespace.get(shop.kind, shop.name);
    const ready = conditionOf(resource);
    return ready?.status === 'True' && ready.observedGeneration === resource.metadata.generation;
  }

  test.concurrent(
    'killed at each step of its life, an account keeps its first password, and leaves nothing',
    () =>
      withKills(async (shop, stumble) => {
        using secrets = await shop.namespace.record(Secret);
        await shop.create({ ...subject.rights?.wide, deletionPolicy: 'Delete' });
        await stumble(() => isReady(shop));
        const keys = await shop.keys();
        expect(secrets.changes.map(({ object }) => keysIn(object).password)).toEqual([keys.password]);
        expect([await server.canLogIn(keys), await server.hasWideRight?.(keys)]).not.toContain(false);

        await shop.namespace.delete(shop.kind, shop.name);
        await stumble(async () => !(await shop.namespace.find(shop.kind, shop.name)));
        expect(await shop.onServer(keys)).toEqual([[undefined], []]);
      }),
  );

  test.concurrent(
    'killed at each step of gaining UIDs, of a rotation and of losing a right, it stays Ready',
    () =>
      withKills(async (shop, stumble, own) => {
        await own.start();
        const old = await shop.provision({ ...shop.withUsers, ...subject.rights?.wide });
        const all = await shop.allKeys();
        await own.kill();
        using history = await shop.namespace.record(shop.kind);
        await using session = await server.openSession?.(old);
        const logsIn = async (): Promise<void> =>
          expect(await shop.logins(...(await shop.allKeys()))).not.toContain(false);

        await server.deleteNotes(shop.owner());
        await shop.edit({ rotation: { overlap: '0s' } });
        await stumble(() => isReady(shop), logsIn);
        await shop.expectInUse(...all);

        await shop.edit({ ...subject.rights?.narrow, ...(subject.hasFurtherUsers && { users: null }) });
        await shop.annotate({ 'windlass.dev/rotate': 'once' });
        const hasRotated = async (): Promise<boolean> =>
          (await isReady(shop)) &&
          (await shop.keys()).password !== old.password &&
          !(await server.canLogIn(old));
        await stumble(hasRotated, async () => {
          if (subject.hasOverlap ?? true) expect(await server.canLogIn(await shop.keys())).toBe(true);
        });
        expect(await shop.logins(...all)).not.toContain(true);
        if (subject.rights)
          expect([await server.hasWideRight?.(old), await session?.works()]).not.toContain(true);
        for (const { object } of history.changes) expect(conditionOf(object)?.status).toBe('True');
      }),
  );
}
