import { describe, expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { uniqueName } from '@windlass/testing';
import { uniqueSchema } from './admin.ts';
import { expectGauges } from './metrics.ts';
import { installOnBoth } from './servers.ts';
import { claimsOn, grantsOn, handOver, hasUser, schemaOn, Tenant } from './tenant.ts';

const reader = { name: 'reports', privileges: ['SELECT'] };
const sharedName = () => uniqueName('shared').replace('-', '_');

describe.each(await installOnBoth())('on $flavor', ({ mysql, operator, newTenant }) => {
  describe('spec.users', () => {
    test.concurrent('each has a Secret of its own, and its privileges on this schema alone', async () => {
      const [shop, other] = await Promise.all([newTenant(), newTenant()]);
      const spec = { users: [reader], secretTemplate: { LOGIN: '{{username}}@{{database}}' } };
      const [main, theirs] = await Promise.all([shop.provision(spec), other.provision(spec)]);
      const reports = shop.user('reports');
      const login = await reports.login();
      await shop.query('CREATE TABLE t AS SELECT 1 AS n');

      expect(await reports.query('SELECT n FROM t')).toEqual([{ n: 1 }]);
      await expect(reports.query('DELETE FROM t')).rejects.toThrow('denied');
      expect(await mysql.canLogIn({ ...login, database: theirs.database })).toBe(false);
      expect(login.password).not.toBe(main.password);
      expect(await reports.keys()).toMatchObject({
        uri: expect.stringContaining(`//${login.user}:${login.password}@`),
        LOGIN: `${login.user}@${main.database}`,
      });
      expect((await shop.ready()).status?.users).toEqual([
        {
          name: 'reports',
          userName: login.user,
          secretName: 'shop-reports-secret',
          lastRotationTime: expect.any(String),
        },
      ]);
    });

    test.concurrent('maxConnections limits sessions, is repaired, and can be lifted', async () => {
      const shop = await newTenant();
      await shop.provision({ users: [{ ...reader, maxConnections: 1 }] });
      const login = await shop.user('reports').login();
      await using _ = await shop.namespace.eventually(() => mysql.connect(login));
      await expect(mysql.connect(login)).rejects.toThrow('max_user_connections');

      await mysql.query('ALTER USER ? WITH MAX_USER_CONNECTIONS 9', [login.user]);
      await shop.touch();
      await shop.event('Repaired', 'from 9 to 1');
      await expect(mysql.connect(login)).rejects.toThrow('max_user_connections');

      // The operator checks a new password by logging in, which this user now cannot.
      await shop.requestRotation();
      const rotated = await shop.user('reports').phase('overlap');
      await shop.edit({ users: [reader] });
      await shop.ready();
      expect([await mysql.canLogIn(login), await mysql.canLogIn(rotated)]).toEqual([true, true]);
    });

    test.concurrent('one rotates on its own schedule, with an overlap, and the others stay', async () => {
      const shop = await newTenant();
      const main = await shop.provision({ users: [reader, { name: 'jobs' }] });
      const [reports, jobs] = [shop.user('reports'), shop.user('jobs')];
      const [first, ofJobs] = [await reports.login(), await jobs.login()];
      const rotateReports = (every: string, overlap: string) =>
        shop.edit({ users: [{ ...reader, rotation: { every, overlap } }, { name: 'jobs' }] });

      await rotateReports('1s', '1h');
      const second = await reports.phase('overlap');
      expect([await mysql.canLogIn(first), await mysql.canLogIn(second)]).toEqual([true, true]);

      await rotateReports('1d', '0s');
      await reports.until(first, 'is refused');
      const [{ lastRotationTime = '', nextRotationTime = '' } = {}] =
        (await shop.ready()).status?.users ?? [];
      expect(Date.parse(nextRotationTime) - Date.parse(lastRotationTime)).toBe(86_400_000);
      expect([await shop.login(), await jobs.login(), await reports.login()]).toEqual([main, ofJobs, second]);

      // The gauges give the earliest of all users: the main user's first password, and the rotation of `reports`.
      const { status } = await shop.edit({
        rotation: { every: '30d' },
        users: [{ ...reader, rotation: { every: '1d' } }],
      });
      await shop.ready();
      const gauges = { lastRotationTime: status?.lastRotationTime, nextRotationTime };
      await expectGauges(operator, shop, gauges);
      await shop.edit({ rotation: { every: null }, users: [reader] });
      await shop.ready();
      await expectGauges(operator, shop, { ...gauges, nextRotationTime: undefined });
    });

    test.concurrent('one that is taken off is shut out and dropped, and the others work on', async () => {
      const shop = await newTenant();
      await using app = await mysql.connect(await shop.provision({ users: [reader, { name: 'jobs' }] }));
      const login = await shop.user('reports').login();
      await using session = await mysql.connect(login);

      await shop.edit({ users: [{ name: 'jobs' }] });
      expect((await shop.ready()).status?.users).toMatchObject([{ name: 'jobs' }]);
      await shop.event('UserDropped', login.user);
      await expect(session.query('SELECT 1')).rejects.toThrow();
      expect(await hasUser(mysql, login.user)).toBe(false);
      expect(await shop.namespace.find(Secret, 'shop-reports-secret')).toBeUndefined();
      expect(await claimsOn(mysql, shop.namespace)).toHaveLength(3);
      await app.query('SELECT 1');
      expect(await shop.user('jobs').query('SELECT 1 AS n')).toEqual([{ n: 1 }]);
    });

    test.concurrent('one that defines a trigger stays, shut out, until nothing needs it', async () => {
      const shop = await newTenant();
      await shop.provision({ users: [{ name: 'migrations' }] });
      const login = await shop.user('migrations').login();
      await using session = await mysql.connect(login);
      await session.query('CREATE TABLE t (n INT)');
      await session.query('CREATE TRIGGER doubling BEFORE INSERT ON t FOR EACH ROW SET NEW.n = NEW.n * 2');

      await shop.edit({ users: null });
      await shop.event('UserKept', `${login.user} is shut out, but stays as the definer of doubling`);
      await expect(session.query('SELECT 1')).rejects.toThrow();
      expect(await mysql.canLogIn(login)).toBe(false);
      expect(await shop.query('INSERT INTO t VALUES (1)', 'SELECT n FROM t')).toEqual([{ n: 2 }]);

      await shop.query('DROP TRIGGER doubling');
      await shop.touch();
      await shop.event('UserDropped');
      expect(await hasUser(mysql, login.user)).toBe(false);
    });

    test.concurrent("taking one off neither ends nor waits for the other users' statements", async () => {
      const shop = await newTenant();
      const main = await shop.provision({ users: [{ name: 'migrations' }] });
      const migrations = await shop.user('migrations').login();
      const wait = `DO GET_LOCK('${main.user}', 600), RELEASE_LOCK('${main.user}')`;
      await using theirs = await mysql.connect(migrations);
      await theirs.query(`CREATE PROCEDURE slow() ${wait}`);
      await using gate = await mysql.connect();
      await gate.query('DO GET_LOCK(?, 0), GET_LOCK(?, 0)', [main.user, migrations.user]);
      await using plain = await mysql.connect(main);
      await using calling = await mysql.connect(main);
      const [ofPlain, ofCalling, ofTheirs] = [
        plain.query('DO GET_LOCK(?, 600)', [migrations.user]),
        calling.query('CALL slow()'),
        theirs.query('CALL slow()'),
      ].map((statement) =>
        statement.then(
          () => 'finished',
          () => 'ended',
        ),
      );
      const waiting = "SELECT 1 FROM information_schema.processlist WHERE db = ? AND state = 'User lock'";
      await shop.namespace.eventually(async () => (await mysql.query(waiting, [main.database])).length === 3);

      await shop.edit({ users: null });
      expect(await ofTheirs).toBe('ended');
      await gate.query('DO RELEASE_LOCK(?)', [main.user]);
      expect(await ofCalling).toBe('finished');
      await shop.event('UserKept');
      await gate.query('DO RELEASE_LOCK(?)', [migrations.user]);
      expect(await ofPlain).toBe('finished');
    });

    test.concurrent('deletion shuts all out; Retain gives them back, and Delete leaves nothing', async () => {
      const shop = await newTenant();
      const users = [reader, { name: 'jobs' }];
      const { database } = await shop.provision({ users });
      const [reports, jobs] = [await shop.user('reports').login(), await shop.user('jobs').login()];
      await shop.user('jobs').query('CREATE TABLE t (n INT)', 'CREATE VIEW v AS SELECT n FROM t');
      await using idle = await mysql.connect(reports);

      await shop.delete();
      await expect(idle.query('SELECT 1')).rejects.toThrow();
      await shop.provision({ users, deletionPolicy: 'Delete' });
      expect([await mysql.canLogIn(reports), await mysql.canLogIn(jobs)]).toEqual([false, false]);
      await using locking = await mysql.connect(await shop.user('reports').login());
      await locking.query('BEGIN');
      await locking.query('SELECT n FROM v');

      await shop.delete();
      expect(await schemaOn(mysql, database)).toBeUndefined();
      expect([await hasUser(mysql, reports.user), await hasUser(mysql, jobs.user)]).toEqual([false, false]);
      expect(await claimsOn(mysql, shop.namespace)).toEqual([]);
      expect(await shop.reasons()).not.toContain('LeftBehind');
    });

    test.concurrent("a user's Secret is never that of a resource with a similar name", async () => {
      const namespace = await operator.namespace();
      const [shop, similar] = [new Tenant(mysql, namespace), new Tenant(mysql, namespace, 'shop-reports')];
      const theirs = await similar.provision();
      await shop.provision({ users: [{ name: 'jobs' }] });
      const jobs = await shop.user('jobs').login();

      // The conflict holds up neither the removal of another user nor the main user's rotation.
      await shop.edit({ users: [reader] });
      await shop.shows('Conflict', 'shop-reports-secret');
      await shop.until(jobs, 'is refused');
      await shop.requestRotation();
      expect(await mysql.canLogIn(await shop.phase('overlap'))).toBe(true);
      expect(await similar.login()).toEqual(theirs);
    });

    test.concurrent("one whose name is somebody else's is a Conflict, and holds up no other", async () => {
      const [shop, other] = await Promise.all([newTenant(), newTenant()]);
      const userName = sharedName();
      const theirs = await other.provision({ userName });
      const grants = await grantsOn(mysql, userName);

      await shop.create({ deletionPolicy: 'Delete', users: [{ name: 'thief', userName }, reader] });
      await shop.shows('Conflict', /belongs to another resource.*spec.users\[0\].userName/);
      await shop.until(await shop.user('reports').login(), 'works');
      // Status is what keeps a user from being swapped for another account.
      expect((await shop.shows('Conflict')).status?.users).toMatchObject([{ name: 'reports' }]);
      await shop.delete();
      expect(await mysql.canLogIn(theirs)).toBe(true);
      expect(await grantsOn(mysql, userName)).toEqual(grants);
    });

    test.concurrent("a change of a user's account is a Conflict, and the account works on", async () => {
      const shop = await newTenant();
      await shop.provision({ users: [reader] });
      const login = await shop.user('reports').login();

      await shop.edit({ users: [{ ...reader, userName: sharedName() }] });
      await shop.shows('Conflict', login.user);
      await shop.edit({ users: [{ ...reader, userName: login.user }] });
      await shop.ready();
      expect(await shop.user('reports').login()).toEqual(login);
      expect(await mysql.canLogIn(login)).toBe(true);
    });
  });

  describe('spec.userName', () => {
    test.concurrent('it names the user, and another name later gets the data and its views', async () => {
      const shop = await newTenant();
      const [first, second] = [`${shop.namespace.name}.Shop`, `${shop.namespace.name}.store`];
      expect(await shop.provision({ userName: first })).toMatchObject({ user: first });
      await shop.query('CREATE VIEW v AS SELECT 1 AS n');
      await shop.delete();

      expect(await shop.provision({ userName: second })).toMatchObject({ user: second });
      await shop.event('UserKept', first);
      expect(await shop.query('SELECT n FROM v')).toEqual([{ n: 1 }]);
    });

    test.concurrent(
      'an account of that name at another host is a Conflict, and keeps its sessions',
      async () => {
        const shop = await newTenant();
        const theirs = { user: sharedName(), password: 'theirs' };
        await mysql.query("CREATE USER ?@'%.%' IDENTIFIED BY ?", [theirs.user, theirs.password]);
        await using session = await mysql.connect(theirs);

        await shop.create({ userName: theirs.user, deletionPolicy: 'Delete' });
        await shop.shows('Conflict', 'at the host %.%');
        await handOver(mysql, 'user', theirs.user, shop.owner());
        await shop.edit({ privileges: ['SELECT'] });
        await shop.shows('Conflict', 'at the host %.%');
        await shop.delete();
        await session.query('SELECT 1');
        expect(
          await mysql.query('SELECT host AS host FROM mysql.user WHERE user = ?', [theirs.user]),
        ).toEqual([{ host: '%.%' }]);
      },
    );

    test.concurrent.each([
      'CREATE VIEW v AS SELECT 1',
      'CREATE PROCEDURE p () SELECT 1',
      'CREATE EVENT e ON SCHEDULE EVERY 1 DAY DISABLE DO SELECT 1',
    ])(
      "a free name is a Conflict while another schema's definition would run as it: %s",
      async (statement) => {
        const [earlier, shop] = await Promise.all([newTenant(), newTenant()]);
        const userName = sharedName();
        const { database } = await earlier.provision({ userName, schemaName: uniqueSchema() });
        await earlier.query(statement);
        await earlier.delete();
        await earlier.provision({ userName, deletionPolicy: 'Delete' });
        await earlier.delete();
        expect(await hasUser(mysql, userName)).toBe(false);

        await shop.create({ userName });
        await shop.shows('Conflict', 'definer');
        await mysql.query('DROP DATABASE ??', [database]);
        await shop.ready();
      },
    );

    test.concurrent('a deletion says that it has left an account at another host', async () => {
      const shop = await newTenant();
      const { user } = await shop.provision({ deletionPolicy: 'Delete' });
      await mysql.query("CREATE USER ?@'10.9.8.7'", [user]);
      await shop.edit({ privileges: ['SELECT'] });
      await shop.ready();

      await shop.delete();
      expect(await shop.event('LeftBehind', `${user}@10.9.8.7`)).toMatchObject({ type: 'Warning' });
    });

    test.concurrent('each immutable name can be set later, but only to the value in use', async () => {
      const shop = await newTenant();
      const login = await shop.provision();
      const inUse = {
        server: 'default',
        schemaName: login.database,
        userName: login.user,
        secretName: shop.secretName,
      };
      for (const field of Object.keys(inUse))
        await expect(shop.edit({ [field]: 'other' })).rejects.toThrow(field);

      await shop.edit(inUse);
      await shop.ready();
      expect(await shop.login()).toEqual(login);
      for (const field of Object.keys(inUse))
        await expect(shop.edit({ [field]: null })).rejects.toThrow(field);
    });
  });
});
