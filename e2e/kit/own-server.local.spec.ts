import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { defineServer, eventually, prepareServers, sharedCluster } from '@windlass/testing';
import { valkey } from './valkey.ts';

// Fetched while the spec loads, outside any test's time limit.
const versions = await prepareServers([valkey]);

test('a server of your own is fetched, and keeps its address and data through a restart', async () => {
  expect(versions.valkey).toMatch(/^(8|9|\d\d)\./);
  await using server = await valkey.start();
  for (const command of ['SET kept 7', 'SAVE']) await server.send(command);
  await server.stop();
  await expect(server.send('PING')).rejects.toThrow('ECONNREFUSED');
  await server.start();
  expect(await server.send('GET kept')).toBe('7');
});

test('another process of the run gets the same shared one', async () => {
  await (await valkey.shared()).send('SET from first');
  const script = `import { valkey } from './valkey.ts'; console.log(await (await valkey.shared()).send('GET from'));`;
  const args = ['--input-type=module', '--eval', script];
  const { stdout } = await promisify(execFile)(process.execPath, args, {
    cwd: import.meta.dirname,
    env: process.env,
  });
  expect(stdout).toBe('first\n');
});

test('one that ends while it starts shows its log', async () => {
  const broken = defineServer({ ...valkey.definition, name: 'broken', asProcess: () => ['--nonsense', '1'] });
  await expect(broken.start()).rejects.toThrow(/ended while starting[^]*nonsense/);
});

test('the usual mistakes are named', async () => {
  const like = (changes) => defineServer({ ...valkey.definition, name: 'wrong', ...changes });
  await expect(like({ file: import.meta.url }).shared()).rejects.toThrow('in a file that is not a spec');
  await expect((await sharedCluster()).podImage('1')).rejects.toThrow('{ pods: true }');
});

test('it is stopped by its own signal, and a client that is a class keeps its methods', async () => {
  const client = () => new Map([['kept', 7]]);
  const server = await defineServer({
    ...valkey.definition,
    name: 'other',
    stopSignal: 'SIGINT',
    client,
    ready: () => Promise.resolve(),
  }).start();
  await eventually(async () => (await server.log()).join().includes('Ready to accept'));
  await server[Symbol.asyncDispose]();
  expect([server.get('kept'), (await server.log()).join()]).toEqual([
    7,
    expect.stringContaining('Received SIGINT'),
  ]);
});
