import { describe, expect, test } from '@jest/globals';
import { sharedCluster, sharedMySQL, TcpProxy } from '@windlass/testing';
import { app } from '../support/app.ts';
import { createAdmin, through } from './admin.ts';
import { expectGauges, serversUp } from './metrics.ts';
import { flavors } from './servers.ts';
import { Tenant } from './tenant.ts';

const cluster = await sharedCluster();
const program = await app('mysql-schema');
const poolSize = 8;

/** Starts a record of the connections and statements that pass a proxy. */
function trafficOf(proxy: TcpProxy) {
  const marks = proxy.connections.map(({ sent }) => sent.length);
  const statements = () =>
    proxy.connections.flatMap(({ sent }, index) => [...statementsIn(sent.subarray(marks[index]))]);
  return {
    logins: () => proxy.connections.length - marks.length,
    statements,
    writes: () => statements().filter((statement) => !/^(SELECT|SHOW|SET NAMES) /.test(statement)),
  };
}

/** A packet is three bytes of length, a sequence number that is 0 for a command, and its payload. */
function* statementsIn(sent: Buffer) {
  for (let at = 0; at < sent.length; at += 4 + sent.readUIntLE(at, 3)) {
    const packet = sent.subarray(at + 3, at + 4 + sent.readUIntLE(at, 3));
    if (packet[0] === 0 && packet[1] === 3) yield packet.toString().replace(/^[^A-Z]+/, '');
  }
}

describe.each(flavors)('on %s', (flavor) => {
  test.concurrent('drift checks and restarts write nothing, and log in only as the pool', async () => {
    const mysql = await sharedMySQL({ flavor });
    await using sql = await TcpProxy.start(mysql.address);
    await using api = await cluster.startProxy();
    const namespace = await cluster.namespace();
    const env = through(sql, await createAdmin(mysql));
    await using operator = await namespace.startOperator(program, { env, proxy: api });

    const users = [{ name: 'reports', privileges: ['select'], maxConnections: 5 }, { name: 'migrations' }];
    const specs = [
      { users },
      { encoding: 'UTF8', privileges: ['insert', 'Select'] },
      { collation: 'UTF8MB4_BIN' },
      {},
    ];
    const tenants = Array.from({ length: 24 }, (_, index) => new Tenant(mysql, namespace, `shop-${index}`));
    await Promise.all(tenants.map((tenant, index) => tenant.provision(specs[index % specs.length])));
    await tenants[0]!.requestRotation();
    for (const each of [tenants[0]!, ...users.map(({ name }) => tenants[0]!.user(name))])
      await each.phase('overlap');
    // This user is off the list, and stays on the server for its view.
    await tenants[4]!.user('migrations').query('CREATE VIEW v AS SELECT 1');
    await tenants[4]!.edit({ users: null });
    await tenants[4]!.event('UserKept');
    const resources = await Promise.all(tenants.map((tenant) => tenant.ready()));
    await namespace.eventually(() =>
      expect(sql.connections.filter(({ open }) => open).length).toBeLessThanOrEqual(poolSize),
    );
    await operator.stop();

    api.clearRequests();
    const traffic = trafficOf(sql);
    const since = operator.mark();
    await operator.start({ flags: ['--poll-interval=1s'] });
    for (const resource of resources) await operator.waitForPasses(resource, 3, { since });

    expect(traffic.writes()).toEqual([]);
    expect(traffic.logins()).toBeLessThanOrEqual(poolSize);
    expect(api.writes()).toEqual([]);
    // All that is read again is the Warning that lasts, and once the namespace.
    const gets = api.requests({ verb: 'get', where: ({ resource }) => resource !== 'events' });
    expect(gets.map(({ resource }) => resource)).toEqual(['namespaces']);

    // The same checks do notice drift, and repair it with the smallest statement.
    const shop = tenants[1]!;
    const { user, database } = await shop.login();
    const target = `\`${database.replaceAll('_', '\\_')}\`.*`;
    await mysql.query(`REVOKE INSERT ON ${target} FROM ${user}`);
    await namespace.eventually(() =>
      expect(traffic.writes()).toEqual([`GRANT INSERT ON ${target} TO '${user}'@'%'`]),
    );

    const login = await shop.login();
    await mysql.query("ALTER USER ? IDENTIFIED BY 'other'", [user]);
    await shop.until(login, 'works');
  });
});

test.concurrent('a drift check sends 9 statements, and 3 more for a further user', async () => {
  const mysql = await sharedMySQL();
  await using sql = await TcpProxy.start(mysql.address);
  const shop = new Tenant(mysql, await cluster.namespace());
  await using operator = await shop.namespace.startOperator(program, {
    env: through(sql, await createAdmin(mysql)),
  });
  await shop.provision({ encoding: 'utf8mb4', users: [{ name: 'reports' }] });
  await operator.stop();

  const [traffic, since] = [trafficOf(sql), operator.mark()];
  await operator.start();
  await operator.waitForPasses(await shop.ready(), 1, { since });
  expect(traffic.statements().filter((statement) => !/VERSION\(\)|SET NAMES/.test(statement))).toHaveLength(
    12,
  );
});

test.concurrent('a server that never answers holds no connection past the deadline', async () => {
  const mysql = await sharedMySQL();
  await using sql = await TcpProxy.start(mysql.address);
  const namespace = await cluster.namespace();
  const env = through(sql, await createAdmin(mysql));
  await using operator = await namespace.startOperator(program, { env, flags: ['--pass-timeout=5s'] });
  await new Tenant(mysql, namespace, 'first').provision();

  // These stay unanswered for ever, and there are more of them than the pool has slots.
  const stalled = sql.hold(/CONVERT\('' USING `latin1`/);
  const stuck = Array.from(
    { length: poolSize + 2 },
    (_, index) => new Tenant(mysql, namespace, `stuck-${index}`),
  );
  await Promise.all(stuck.map((tenant) => tenant.create({ encoding: 'latin1' })));
  await namespace.eventually(() => stalled.hits >= poolSize);
  for (const tenant of stuck) await tenant.shows('Failed', 'did not finish');

  await Promise.all(stuck.map((tenant) => tenant.edit({ encoding: 'utf8mb4' })));
  for (const tenant of stuck) await tenant.ready();
  expect(await operator.stop()).toMatchObject({ code: 0 });
});

test.concurrent(
  'after a restart, the metrics show a silent server and the rotation that it holds up',
  async () => {
    const mysql = await sharedMySQL();
    await using sql = await TcpProxy.start(mysql.address);
    const shop = new Tenant(mysql, await cluster.namespace());
    const env = through(sql, await createAdmin(mysql));
    await using operator = await shop.namespace.startOperator(program, { env });
    await shop.provision({ rotation: { every: '30d' } });
    const { lastRotationTime, nextRotationTime } = (await shop.ready()).status!;
    expect(nextRotationTime).toBeDefined();

    sql.hold('windlass.server');
    await operator.restart({ flags: ['--pass-timeout=2s'] });
    await shop.shows('Failed', 'did not finish');
    await expectGauges(operator, shop, { lastRotationTime, nextRotationTime });
    await shop.namespace.eventually(async () => expect(await serversUp(operator)).toEqual({ default: 0 }));
  },
);
