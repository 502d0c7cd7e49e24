import { expect, test } from '@jest/globals';
import { Secret, secretText, type Kind } from '@windlass/runtime';
import { dumpServers } from '../recording.ts';
import { accountKinds, canLogIn, serverNames, type Account, type Servers } from '../setup.ts';
import { orphanSpec } from '../story/orphans.ts';
import type { Upgrade } from '../upgrade.ts';

export function testOrphans(upgrade: () => Upgrade): void {
  /** Each Secret of the resource is as it was recorded, has never had an owner that could take it along, and logs in. */
  async function expectSecretsKept(server: keyof Servers, name: string): Promise<void> {
    const { servers, recordedOf, versionsOf } = upgrade();
    for (const secretName of server === 'ldap' ? [name] : [name, `${name}-reports-secret`]) {
      const secret = recordedOf(Secret, server, secretName);
      for (const { metadata, data } of await versionsOf(secret)) {
        expect(metadata.uid).toBe(secret.metadata.uid);
        expect(metadata.ownerReferences).toBeUndefined();
        expect(data).toEqual(secret.data);
      }
      expect(await canLogIn(servers[server], secretText(secret))).toBe(true);
    }
  }

  test.each(serverNames)('%s: deleting a resource with Orphan leaves everything working', async (server) => {
    const { cluster, servers } = upgrade();
    const aboutOrphans = async (): Promise<string[]> =>
      (await dumpServers(servers))[server].split('\n').filter((line) => line.includes('orphan'));
    const before = await aboutOrphans();
    expect(before).not.toEqual([]);

    await cluster.in(server).delete(accountKinds[server], 'orphan');
    await cluster.in(server).waitForDeletion(accountKinds[server], 'orphan');

    expect(await aboutOrphans()).toEqual(before);
    await expectSecretsKept(server, 'orphan');
  });

  test.each(serverNames)(
    '%s: what either build orphaned goes back to a resource of that name',
    async (server) => {
      const namespace = upgrade().cluster.in(server);
      const kind: Kind<Account> = accountKinds[server];

      for (const name of ['orphan', 'orphaned']) {
        await namespace.create(kind, name, { spec: orphanSpec(server, name) });
        await namespace.waitForReady(kind, name);

        await expectSecretsKept(server, name);
      }
    },
  );
}
