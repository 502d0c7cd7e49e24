import { describe, expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { installOnBoth } from './servers.ts';
import { awkwardPassword } from './tenant.ts';

describe.each(await installOnBoth())('on $flavor', ({ mysql, newTenant }) => {
  test.concurrent('any text works as a password in the URI', async () => {
    const shop = await newTenant();
    const login = await shop.provision({ secretTemplate: { URL: '{{ uri }}?pool=5' } });
    await shop.setPassword(awkwardPassword);
    await shop.until({ ...login, password: awkwardPassword }, 'works');
    const { uri, URL: url } = await shop.keys();
    expect([url, decodeURIComponent(new URL(uri!).password)]).toEqual([`${uri}?pool=5`, awkwardPassword]);
  });

  test.concurrent.each([
    { change: 'replaced', mysql: "BY 'other'", mariadb: "BY 'other'" },
    { change: 'removed', mysql: 'WITH sha256_password', mariadb: 'VIA unix_socket' },
    {
      change: 'joined by another',
      mysql: "BY 'other' RETAIN CURRENT PASSWORD",
      mariadb: "VIA mysql_native_password USING PASSWORD(?) OR mysql_native_password USING PASSWORD('other')",
    },
  ])('a password that is $change on the server is set back', async (clauses) => {
    const shop = await newTenant();
    const login = await shop.provision();

    await mysql.query(`ALTER USER ? IDENTIFIED ${clauses[mysql.flavor]}`, [login.user, login.password]);
    await shop.touch();
    await shop.until({ ...login, password: 'other' }, 'is refused');
    await shop.until(login, 'works');
    expect(await shop.login()).toEqual(login);
  });

  const inTheClear = (login) =>
    mysql
      .connect({ ...login, ssl: undefined, allowPublicKeyRetrieval: true })
      .then((session) => session.end());
  const limitOf = (shop) => shop.query('SELECT @@max_user_connections AS count');

  test.concurrent(
    'a new user needs TLS, with the CA of its Secret, and gets half of the connections',
    async () => {
      const shop = await newTenant();
      await shop.provision({ users: [{ name: 'reports' }] });
      for (const each of [shop, shop.user('reports')]) {
        const login = await each.login();
        await expect(inTheClear(login)).rejects.toThrow('Access denied');
        await using _ = await mysql.connect({ ...login, ssl: { ca: (await each.keys())['ca.crt'] } });
        expect(await limitOf(each)).toEqual([{ count: 250 }]);
      }
      await shop.edit({ maxConnections: 300, requireTls: false });
      await shop.ready();
      await inTheClear(await shop.login());
      expect(await limitOf(shop)).toEqual([{ count: 300 }]);
    },
  );

  test.concurrent('an older user gets neither, even if it is made again, until the spec asks', async () => {
    const shop = await newTenant();
    const login = await shop.provision({ deletionPolicy: 'Orphan' });
    await shop.delete();
    // This is what a release without those defaults has left.
    await shop.namespace.annotate(Secret, shop.secretName, { 'windlass.dev/traits': null });
    await mysql.query('DELETE FROM windlass.claim_notes WHERE name = ?', [login.user]);
    await mysql.query('ALTER USER ? REQUIRE NONE WITH MAX_USER_CONNECTIONS 0', [login.user]);
    await shop.provision();
    await mysql.query('DROP USER ?', [login.user]);
    await shop.touch();
    await shop.until(login, 'works');
    await inTheClear(login);
    expect(await limitOf(shop)).toEqual([{ count: 0 }]);
    expect(await shop.keys()).not.toHaveProperty(['ca.crt']);

    await shop.edit({ requireTls: true });
    await shop.ready();
    await expect(inTheClear(login)).rejects.toThrow('Access denied');
    expect(await shop.keys()).toHaveProperty(['ca.crt'], mysql.ca);
  });
});
