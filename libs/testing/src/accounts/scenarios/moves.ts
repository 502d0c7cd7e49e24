/** Restores to another place, and moving in. The numbers are those of the rows in docs/backup.md. */
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { restore, type Parts } from '../restore.ts';
import type { Rig } from '../rig.ts';
import type { AccountServer } from '../subject.ts';
import type { Tenant } from '../tenant.ts';

/** Each of these must be enough to tell that the resource had an account. */
const evidence: Parts[] = [{ secrets: true }, { status: true }];

/** The operator has written no Secret, and claimed nothing. */
async function expectUntouched(shop: Tenant, server: AccountServer, owner = shop.owner()): Promise<void> {
  for (const { metadata } of await shop.secrets())
    expect(metadata.managedFields?.map(({ manager }) => manager)).toEqual(['restore']);
  expect(await server.claimsOf(owner)).toEqual([]);
}

export function moves(rig: Rig): void {
  toAnotherOwner(rig);
  toAnotherServer(rig);
  movingIn(rig);
}

function toAnotherOwner(rig: Rig): void {
  const { server, subject } = rig;

  test.concurrent.each(evidence)(
    '7. another installation, with %j: Conflict, until the earlier is back',
    async (parts) => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      const backup = await shop.lose();
      await rig.serve(shop.namespace, 'renamed');
      await restore(shop, backup, parts);
      await shop.shows('Conflict', 'would now use');
      await expectUntouched(shop, server, shop.owner('prod-2'));

      await rig.serve(shop.namespace, 'home');
      await shop.expectInUse(...(parts.secrets ? [keys] : []));
    },
  );

  rig.testWithNames(
    '7. another installation gets a running resource once it is named and handed over',
    async () => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      await rig.serve(shop.namespace, 'renamed');
      await shop.event('OtherInstall');
      await shop.edit(shop.naming(keys));
      await rig.handOver(shop, shop.owner(), 'renamed');
      await shop.namespace.waitFor(shop.kind, shop.name, ({ status }) =>
        JSON.stringify(status?.owner).includes('prod-2'),
      );
      await shop.expectInUse(keys);
    },
  );

  test.concurrent.each<Parts>([...evidence, { secrets: true, asFirstRelease: true }])(
    '8. another namespace, with %j: Conflict, and to give up destroys nothing',
    async (parts) => {
      const [shop, moved] = await Promise.all([rig.tenant(), rig.tenant()]);
      const keys = await shop.provision({ ...subject.rights?.wide, deletionPolicy: 'Delete' });
      const [backup, before] = [await shop.backUp(), await shop.onServer(keys)];
      for (const { metadata } of backup.secrets)
        metadata.annotations = { ...metadata.annotations, ...moved.ownerAnnotation };

      await restore(moved, backup, parts);
      await moved.shows('Conflict');
      await expectUntouched(moved, server);
      await moved.delete();
      expect(await shop.onServer(keys)).toEqual(before);
    },
  );

  rig.testWithNames('8. a move to another namespace changes no password, and refuses no login', async () => {
    const [shop, moved] = await Promise.all([rig.tenant(), rig.tenant()]);
    await shop.provision({ ...shop.withUsers, ...subject.rights?.wide, deletionPolicy: 'Orphan' });
    const [all, backup] = [await shop.allKeys(), await shop.backUp()];
    await shop.delete();

    await restore(moved, backup, { secrets: true, spec: shop.naming(all[0], all[1]) });
    await moved.shows('Conflict', 'belongs to another resource');
    await rig.handOver(moved, shop.owner());
    await moved.shows('Conflict', 'windlass.dev/owner');
    expect(await moved.logins(...all)).not.toContain(false);

    for (const { metadata } of backup.secrets)
      await moved.namespace.annotate(Secret, metadata.name, moved.ownerAnnotation);
    await moved.expectInUse(...all);
    expect(await server.hasWideRight?.(all[0])).not.toBe(false);
  });

  rig.testWithNames(
    '9. a resource alone, which has a name in its spec, in another namespace: Conflict',
    async (names) => {
      const [shop, moved] = await Promise.all([rig.tenant(), rig.tenant()]);
      const keys = await shop.provision({
        [subject.data?.field ?? subject.accountField]: names.unique(),
      });
      await restore(moved, await shop.lose());
      await moved.shows('Conflict', 'belongs to another resource');
      await expectUntouched(moved, server);

      await rig.handOver(moved, shop.owner());
      await moved.expectInUse();
      expect(await server.canLogIn(keys)).toBe(false);
    },
  );
}

function toAnotherServer(rig: Rig): void {
  const { server, subject } = rig;
  const { otherServer } = subject;
  // The first release's status has no id, so only missing data shows that it is another server.
  const ofFirstRelease = evidence.filter(({ secrets }) => secrets ?? subject.data);

  test.concurrent.each([...evidence, ...ofFirstRelease.map((parts) => ({ ...parts, asFirstRelease: true }))])(
    '10. another server, with %j: Conflict, until the earlier is back',
    async (parts) => {
      const shop = await rig.tenant();
      const keys = await shop.provision();
      const backup = await shop.lose();
      await rig.serve(shop.namespace, 'away');
      await restore(shop, backup, parts);
      await shop.shows('Conflict');
      await expectUntouched(shop, otherServer);

      await rig.serve(shop.namespace, 'home');
      await shop.expectInUse(...(parts.secrets ? [keys] : []));
    },
  );

  test.concurrent('10. an operator for another server cannot finish a deletion, but Orphan can', async () => {
    const shop = await rig.tenant();
    const keys = await shop.provision({ deletionPolicy: 'Delete' });
    await rig.serve(shop.namespace, 'away');
    await shop.shows('Conflict', 'another server');
    await shop.namespace.delete(shop.kind, shop.name);
    await shop.shows('Conflict', /Cannot finish deleting.*another server.*Orphan/);

    await shop.edit({ deletionPolicy: 'Orphan' });
    await shop.namespace.waitForDeletion(shop.kind, shop.name);
    expect([await shop.keys(), await server.hasData(keys), await otherServer.describe(keys)]).toEqual([
      keys,
      true,
      undefined,
    ]);
  });

  test.concurrent.each(['running', 'restored'])(
    '11. another server that has data and claims is used, by a %s resource',
    async (how) => {
      const shop = await rig.tenant();
      await shop.provision(shop.withUsers);
      const [all, { status }] = [await shop.allKeys(), await shop.ready()];
      const backup = how === 'restored' && (await shop.lose());
      await rig.serve(shop.namespace, 'away');
      if (backup) await restore(shop, backup, { secrets: true });
      await shop.shows('Conflict', 'another server');

      await server.copyToOther(all[0], shop.owner());
      shop.server = otherServer;
      await shop.touch();
      await shop.expectInUse(...all);
      expect(await shop.event('ServerChanged')).toMatchObject({ type: 'Warning' });
      const { serverId } = (await shop.ready()).status ?? {};
      expect(serverId).not.toBe(status?.serverId);
      for (const { metadata } of await shop.secrets())
        expect(metadata.annotations?.['windlass.dev/server-id']).toBe(serverId);

      // Without its claims, the copy that is left on the old server can no longer be taken for the real one.
      await server.deleteClaims(shop.owner());
      await rig.serve(shop.namespace, 'home');
      await shop.shows('Conflict', 'another server');
    },
  );

  test.concurrent(
    '11. the same server at a new address: only the address in the Secret changes',
    async () => {
      await using alone = await rig.alone();
      const { shop, own } = alone;
      const keys = await shop.provision();
      await own.restart({ env: server.otherAddress });
      await shop.check();
      await shop.expectInUse(keys);
      expect(await shop.keys()).not.toEqual(keys);
      expect(await shop.reasons()).toEqual([]);
    },
  );

  test.concurrent(
    '14. without its claims it is a Conflict until a hand-over, and a deletion says what stays',
    async () => {
      const shop = await rig.tenant();
      await shop.provision({ ...shop.withUsers, deletionPolicy: 'Delete' });
      const all = await shop.allKeys();
      await server.deleteClaims(shop.owner());
      await shop.touch();
      // It must not advise starting again, because that would drop the data.
      await shop.shows('Conflict', /hand it over.*--from none"$/);
      await rig.handOver(shop, 'none');
      await shop.expectInUse(...all);

      await server.deleteClaims(shop.owner());
      await shop.delete();
      const { type, message } = await shop.event('LeftBehind');
      for (const { username } of all)
        expect([type, message]).toEqual(['Warning', expect.stringContaining(username)]);
      expect([await shop.logins(...all), await server.hasData(all[0])]).toEqual([all.map(() => true), true]);
    },
  );

  if (!subject.data) return;

  test.concurrent('14. another server that has only the data is used once that is handed over', async () => {
    const shop = await rig.tenant();
    await shop.provision(shop.withUsers);
    const all = await shop.allKeys();
    const backup = await shop.lose();
    await otherServer.restoreData?.(all[0]);
    await rig.serve(shop.namespace, 'away');
    await restore(shop, backup, { secrets: true });
    await shop.shows('Conflict', 'hand it over');

    await rig.handOver(shop, 'none', 'away');
    shop.server = otherServer;
    await shop.expectInUse(...all);
  });
}

function movingIn(rig: Rig): void {
  const { server, subject } = rig;
  const password = 'chosen by $omebody, löng ago';

  rig.testWithNames(
    '13. an account moves in with its password, whatever rotation the manifest last asked for',
    async (names) => {
      const shop = await rig.tenant();
      const keys = await names.create(names.unique(), password);
      await server.addData(keys);
      await shop.bring({ password });
      await shop.create(shop.naming(keys), { 'windlass.dev/rotate': 'once' });
      await shop.shows('Conflict', 'hand it over');

      await rig.handOver(shop, 'none');
      await shop.check();
      await shop.expectInUse(keys);
      expect(await shop.keys()).not.toHaveProperty(['ca.crt']);
      // With no policy in its spec, it is kept.
      await shop.remove();
      expect(await server.hasData(keys)).toBe(true);
    },
  );

  rig.testWithNames(
    '13. moving in takes nothing away: a difference is a Conflict, and a deletion changes nothing',
    async (names) => {
      const shop = await rig.tenant();
      const keys = await names.create(names.unique(), password);
      await server.grantOther?.(keys);
      const before = await server.describe(keys);
      await shop.bring({ password: `${password}\n` });
      await shop.create({ ...shop.naming(keys), deletionPolicy: 'Delete' });
      await rig.handOver(shop, 'none');

      await shop.shows('Conflict', /is not its password, perhaps .* newline/);
      if (server.grantOther) await shop.shows('Conflict', 'the operator would revoke');
      await shop.namespace.delete(Secret, shop.secretName);
      await shop.shows('Conflict', 'no longer brings a password');
      await shop.delete();
      expect([await server.describe(keys), await server.canLogIn(keys)]).toEqual([before, true]);
    },
  );

  rig.testWithNames('13. an account that moves in without a Secret gets a new password', async (names) => {
    const shop = await rig.tenant();
    const keys = await names.create(names.unique(), password);
    await server.addData(keys);
    await shop.create(shop.naming(keys));
    await rig.handOver(shop, 'none');
    await shop.expectInUse();
    await shop.event('PasswordReplaced');
    expect(await server.canLogIn(keys)).toBe(false);
  });

  rig.testWithNames(
    '13. a Secret that is brought for another account is refused, until it names this one',
    async (names) => {
      const shop = await rig.tenant();
      const name = names.unique();
      const brought = await shop.bring({ username: 'other', password });
      await shop.create({ [subject.accountField]: name });
      await shop.shows('Conflict', `username in Secret ${shop.secretName} is other`);
      expect(await shop.secrets()).toEqual([brought]);

      await shop.setKeys({ username: `\uFEFF${name}\r\n` });
      await shop.ready();
      expect(await shop.keys()).toMatchObject({ username: name, password });
      expect(await shop.logins(await shop.keys())).toEqual([true]);
      expect(await shop.reasons()).not.toContain('Recreated');
    },
  );
}
