import { expect, test } from '@jest/globals';
import { Secret, secretText } from '@windlass/runtime';
import { claimsOn, hasUser, Tenant } from '../../../mysql-schema/tenant.ts';
import { canLogIn, furtherServer } from '../setup.ts';
import { expectUnchanged, type Upgrade } from '../upgrade.ts';

export function testFurtherAccounts(upgrade: () => Upgrade): void {
  const flavors = ['mysql', 'mariadb'] as const;

  test.each(flavors)(
    '%s: further users keep both passwords of an overlap, and their rights',
    async (server) => {
      const { cluster, servers, recordedOf } = upgrade();
      const team = new Tenant(servers[server], cluster.in(server), 'team');

      for (const user of [team.user('reports'), team.user('migrations')]) {
        const values = secretText(recordedOf(Secret, server, user.secretName));
        for (const password of [values.password, values['old-password']])
          expect(await canLogIn(servers[server], { ...values, password })).toBe(true);
        expect(await user.query('SELECT item FROM orders')).toEqual([{ item: 'rope' }]);
      }
      await expect(team.user('reports').query('DELETE FROM orders')).rejects.toThrow('command denied');
    },
  );

  test.each(flavors)(
    '%s: a further user of the release can be removed, and the others stay',
    async (server) => {
      const { cluster, servers, recordedOf } = upgrade();
      const team = new Tenant(servers[server], cluster.in(server), 'team');
      const { user } = await team.user('migrations').login();

      await team.edit({ users: [{ name: 'reports', privileges: ['SELECT'], maxConnections: 5 }] });
      await team.ready();

      await team.namespace.waitForDeletion(Secret, team.user('migrations').secretName);
      expect(await hasUser(servers[server], user)).toBe(false);
      for (const kept of [team, team.user('reports')]) {
        await expectUnchanged(upgrade(), recordedOf(Secret, server, kept.secretName));
        expect(await kept.query('SELECT item FROM orders')).toEqual([{ item: 'rope' }]);
      }
    },
  );

  test('a resource on a further server stays there, and its passwords rotate there', async () => {
    const { cluster, servers } = upgrade();
    const abroad = new Tenant(servers[furtherServer.server], cluster.in('mysql'), 'abroad');

    await abroad.requestRotation();

    for (const user of [abroad, abroad.user('reports')]) {
      await user.phase('overlap');
      expect(await user.query('SELECT item FROM orders')).toEqual([{ item: 'rope' }]);
    }
    const claim = expect.objectContaining({ kind: 'schema', name: (await abroad.login()).database });
    expect(await claimsOn(abroad.mysql, abroad.namespace)).toContainEqual(claim);
    expect(await claimsOn(servers.mysql, abroad.namespace)).not.toContainEqual(claim);
  });
}
