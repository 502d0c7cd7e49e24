import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { defineServer, prepareServers } from '@windlass/testing';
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
