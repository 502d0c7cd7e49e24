/** An account has one owner. */
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { conditionOf } from '../../cluster/conditions.ts';
import { restore } from '../restore.ts';
import type { Rig } from '../rig.ts';
import type { Tenant } from '../tenant.ts';

export function owners(rig: Rig): void {
  const { server, subject } = rig;
  const named = (name: string): object => ({ [subject.data?.field ?? subject.accountField]: name });

  test.concurrent("somebody else's Secret is a Conflict until it goes, and nothing is made", async () => {
    const shop = await rig.tenant();
    const theirs = await shop.namespace.create(Secret, shop.secretName, {
      stringData: { password: 'theirs' },
    });
    await shop.create();
    await shop.shows('Conflict', 'spec.secretName');
    expect([await shop.secrets(), await server.claimsOf(shop.owner())]).toEqual([[theirs], []]);

    await shop.namespace.delete(Secret, shop.secretName);
    await shop.ready();
  });

  rig.testWithNames(
    'of several that ask for one name at once, one wins, and the others can go',
    async (names) => {
      const rivals = await Promise.all([rig.tenant(), rig.tenant(), rig.tenant()]);
      const spec = { ...named(names.unique()), deletionPolicy: 'Delete' };
      await Promise.all(rivals.map((rival) => rival.create(spec)));
      const reasons = await rig.cluster.eventually(async () => {
        const seen = await Promise.all(
          rivals.map(async (rival) => conditionOf((await rival.backUp()).resource)?.reason),
        );
        expect(seen.toSorted()).toEqual(['Conflict', 'Conflict', 'Reconciled']);
        return seen;
      });
      const [winner] = rivals.splice(reasons.indexOf('Reconciled'), 1) as [Tenant];
      await server.addData(await winner.keys());

      for (const loser of rivals) {
        await loser.delete();
        expect(await server.claimsOf(loser.owner())).toEqual([]);
      }
      await winner.expectInUse();
    },
  );

  rig.testWithNames(
    'what somebody made by hand is a Conflict, and is left alone even under Delete',
    async (names) => {
      const shop = await rig.tenant();
      const keys = await names.create(names.unique(), 'theirs');
      const before = await shop.onServer(keys);
      await shop.create({ ...shop.naming(keys), ...subject.rights?.wide, deletionPolicy: 'Delete' });
      await shop.shows('Conflict', /made by somebody else.*hand-over .* --from none/);
      expect(await shop.secrets()).toEqual([]);
      await shop.delete();
      expect(await shop.onServer(keys)).toEqual(before);
    },
  );

  rig.testWithNames('a name that is derived for one resource is refused to another', async () => {
    const [shop, squatter] = await Promise.all([rig.tenant(), rig.tenant()]);
    const keys = await shop.provision({ deletionPolicy: 'Delete' });
    await shop.remove();

    await squatter.create(named(keys[subject.data?.key ?? 'username'] ?? ''));
    await squatter.shows('Conflict', 'derived for another resource');
    await squatter.delete();
    expect((await shop.provision()).username).toBe(keys.username);
  });

  test.concurrent('a second install leaves a resource to the first, and makes nothing for it', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision({ deletionPolicy: 'Delete' });
    const { resource, secrets } = await shop.backUp();

    await rig.serve(shop.namespace, 'home', 'renamed');
    expect(await shop.event('OtherInstall')).toMatchObject({ type: 'Warning' });
    expect(await shop.backUp()).toEqual({ resource, secrets });
    await shop.remove();
    expect([await server.describe(keys), await server.claimsOf(shop.owner('prod-2'))]).toEqual([
      undefined,
      [],
    ]);
  });

  test.concurrent('two installs that both see a new resource give it one account', async () => {
    const shop = await rig.tenant();
    await rig.serve(shop.namespace, 'home', 'renamed');
    const keys = await shop.provision();
    await shop.event('OtherInstall');
    await shop.check();
    await shop.expectInUse(keys);
    const claims = await Promise.all(['prod', 'prod-2'].map((each) => server.claimsOf(shop.owner(each))));
    expect(claims.filter(({ length }) => length > 0)).toHaveLength(1);
  });

  test.concurrent(
    'another cluster with the same manifests changes nothing, not even by a deletion',
    async () => {
      const shop = await rig.tenant();
      const spec = { ...shop.withUsers, deletionPolicy: 'Delete' };
      await shop.provision(spec);
      const all = await shop.allKeys();
      const [before, { metadata }] = [await shop.onServer(...all), await shop.ready()];
      await rig.anotherCluster(shop);

      await shop.create(spec);
      await shop.shows('Conflict', 'in another cluster');
      expect(await shop.secrets()).toEqual([]);
      await shop.delete();
      // Nor does a Secret help that has another password, or a finalizer that a tenant has copied.
      await shop.bring({ password: 'a guess' });
      await shop.namespace.create(shop.kind, shop.name, {
        metadata: { finalizers: metadata.finalizers },
        spec,
      });
      await shop.shows('Conflict', 'in another cluster');
      await shop.delete();
      expect(await shop.onServer(...all)).toEqual(before);
      expect(await shop.logins(...all)).not.toContain(false);
    },
  );

  test.concurrent(
    'after the loss of a cluster, the manifests and one hand-over --all bring all back',
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision(shop.withUsers);
      const before = await shop.onServer(keys);
      await rig.anotherCluster(shop);
      await shop.create(shop.withUsers);
      await shop.shows('Conflict', 'hand-over');

      const printed = await rig.command(shop, ['--all']);
      expect(printed).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/would get.*REPLACED.*--yes/s),
      });
      for (const wrong of ['none', 'prod/other/shop']) {
        const args = [`${shop.namespace.name}/${shop.name}`, '--from', wrong, '--yes'];
        expect(await rig.command(shop, args)).toMatchObject({
          code: 1,
          stderr: expect.stringContaining(shop.owner()),
        });
      }
      expect(await shop.onServer(keys)).toEqual(before);

      expect(await rig.command(shop, ['--all', '--yes'])).toMatchObject({ code: 0 });
      await shop.touch();
      await shop.expectInUse();
      expect(await server.canLogIn(keys)).toBe(false);
    },
  );

  rig.testWithNames(
    'hand-over gives nothing of another owner’s, unless it is told that owner',
    async (names) => {
      const [shop, other] = await Promise.all([rig.tenant(), rig.tenant()]);
      const keys = await other.provision(named(names.unique()));
      const before = await other.onServer(keys);
      await shop.create(named(keys[subject.data?.key ?? 'username'] ?? ''));
      await shop.shows('Conflict', 'belongs to another resource');

      const target = `${shop.namespace.name}/${shop.name}`;
      expect(await rig.command(shop, ['--all', '--yes'])).toMatchObject({ code: 0 });
      expect(await rig.command(shop, [target, '--yes'])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining('--from'),
      });
      const refused = await rig.command(shop, [target, '--from', 'none', '--yes']);
      expect(refused).toMatchObject({ code: 1, stderr: expect.stringContaining(other.owner()) });
      expect([await other.onServer(keys), await server.claimsOf(shop.owner())]).toEqual([before, []]);
    },
  );

  test.concurrent(
    'a claim without a UID gains it from the resource whose Secret matches, and no other',
    async () => {
      const shop = await rig.tenant();
      await shop.provision(shop.withUsers);
      const all = await shop.allKeys();
      const backup = await shop.lose();
      await server.deleteNotes(shop.owner());

      await shop.create(shop.withUsers);
      await shop.shows('Conflict', 'does not say which cluster it is for, and no Secret here has');
      await shop.delete();
      await restore(shop, backup, { secrets: true });
      await shop.expectInUse(...all);
      // Now that it has the UID, the Secret may go.
      await shop.namespace.delete(Secret, shop.secretName);
      await shop.until(all[0], 'is refused');
      await shop.expectInUse();
    },
  );

  test.concurrent('a claim that was retained without a UID goes to the first who asks', async () => {
    const shop = await rig.tenant();
    await shop.provision(shop.withUsers);
    await shop.remove();
    await server.deleteNotes(shop.owner());
    await shop.create(shop.withUsers);
    await shop.expectInUse();
  });

  const { data } = subject;
  if (!data) return;

  rig.testWithNames(
    'after Orphan, a resource that names other data does not get the account',
    async (names) => {
      const shop = await rig.tenant();
      const keys = await shop.provision({ deletionPolicy: 'Orphan' });
      await shop.delete();
      await shop.namespace.delete(Secret, shop.secretName);
      const before = await shop.onServer(keys);

      await shop.create(named(names.unique()));
      await shop.shows('Conflict', keys[data.key]);
      await shop.delete();
      expect([await shop.onServer(keys), await server.canLogIn(keys)]).toEqual([before, true]);
    },
  );
}
