import { expect, test } from '@jest/globals';
import { AdminPool } from './admin-pool.ts';

const never = new AbortController().signal;

function poolWith(settings = {}) {
  const opened: { usable: boolean; closed: Promise<void>; close: () => Promise<void> }[] = [];
  const reports: boolean[] = [];
  function connect() {
    const { promise: closed, resolve } = Promise.withResolvers<undefined>();
    const connection = { usable: true, closed, close: () => Promise.resolve(undefined).then(resolve) };
    opened.push(connection);
    return Promise.resolve(connection);
  }
  const pool = new AdminPool(
    { host: 'db', port: 1, user: 'admin', password: () => 'secret', tls: 'off', ...settings } as never,
    { connect, isRefusedLogin: () => false, isAnswer: (error) => String(error).includes('Refused') },
    (isUp) => reports.push(isUp),
  );
  return { pool, opened, reports };
}

test('any number of users share a few connections', async () => {
  const { pool, opened } = poolWith();
  const users = Array.from({ length: 200 }, (_, index) => index);
  expect(await Promise.all(users.map((user) => pool.use(never, () => Promise.resolve(user))))).toEqual(users);
  expect(opened.length).toBeLessThanOrEqual(8);
});

test('a connection that broke while idle is replaced', async () => {
  const { pool, opened } = poolWith();
  const first = await pool.use(never, (connection) => Promise.resolve(connection));
  first.usable = false;
  expect(await pool.use(never, (connection) => Promise.resolve(connection))).toBe(opened[1]);
});

test('neither an aborted wait nor a failure loses a slot, and a server that refuses is up', async () => {
  const { pool, reports } = poolWith();
  const work = Promise.withResolvers<never>();
  work.promise.catch(() => undefined);
  const holders = Promise.allSettled(Array.from({ length: 8 }, () => pool.use(never, () => work.promise)));
  const deadline = new AbortController();
  const waiter = pool.use(deadline.signal, () => Promise.resolve('too late'));

  deadline.abort(new Error('Overdue'));
  await expect(waiter).rejects.toThrow('Overdue');
  work.reject(new Error('Refused'));
  await holders;
  expect(await pool.use(never, () => Promise.resolve('served'))).toBe('served');
  expect(reports).not.toContain(false);
});

test('an abort closes the connection in use, and the server counts as down', async () => {
  const { pool, reports } = poolWith();
  const deadline = new AbortController();
  const request = pool.use(deadline.signal, async ({ closed }) => {
    deadline.abort();
    await closed;
    throw new Error('Closed');
  });
  await expect(request).rejects.toThrow('Closed');
  expect(reports).toEqual([false]);
});

test('an IPv6 address gets brackets in a URL', () => {
  expect(poolWith({ clientHost: '::1' }).pool.clientAddress.hostAndPort).toBe('[::1]:1');
});
