import { expect, test } from '@jest/globals';
import { eventually, sharedMySQL, TcpProxy, uniqueName } from '@windlass/testing';

const mysql = await sharedMySQL({ flavor: 'mariadb' });

async function setUp() {
  const proxy = await TcpProxy.start(mysql.address);
  const connect = (options = {}) => mysql.connect({ port: proxy.port, ssl: undefined, ...options });
  const schema = uniqueName('schema');
  const exists = async () => (await mysql.query('SHOW DATABASES LIKE ?', [schema])).length > 0;
  return { proxy, connect, schema, exists };
}

test.concurrent('a stalled server accepts a connection, and answers once the stall ends', async () => {
  const { proxy, connect } = await setUp();
  const stall = proxy.stall();
  await expect(connect({ connectTimeout: 200 })).rejects.toThrow('ETIMEDOUT');
  const connecting = connect();
  stall.remove();
  await using connection = await connecting;
  await connection.query("SELECT 'marker'");
  expect(proxy.connections.at(-1)!.sent.toString()).toContain('marker');
});

test.concurrent('connections are refused and reset', async () => {
  const { proxy, connect } = await setUp();
  await using connection = await connect();
  proxy.refuse();
  await expect(connect()).rejects.toThrow('ECONNRESET');
  proxy.resetConnections();
  await expect(connection.query('SELECT 1')).rejects.toThrow();
  expect(proxy.connections.filter(({ open }) => open)).toEqual([]);
});

test.concurrent('a statement whose answer is lost has taken effect', async () => {
  const { proxy, connect, schema, exists } = await setUp();
  proxy.loseResponse('CREATE DATABASE');
  await using connection = await connect();
  await expect(connection.query('CREATE DATABASE ??', [schema])).rejects.toThrow('ECONNRESET');
  expect(await exists()).toBe(true);
});

test.concurrent('a held statement takes effect only when it is let go', async () => {
  const { proxy, connect, schema, exists } = await setUp();
  const held = proxy.hold(/CREATE DATABASE/);
  await using connection = await connect();
  const creation = connection.query('CREATE DATABASE ??', [schema]);
  await held.waitForHit();
  expect(await exists()).toBe(false);
  held.remove();
  await creation;
  await eventually(exists);
});
