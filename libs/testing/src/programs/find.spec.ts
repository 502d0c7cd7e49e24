import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { canFind, locate } from './find.ts';

let home = '';
const environment = { ...process.env };

// conda-forge has etcd for this platform. Each spec file has a `process` of its own.
Object.defineProperties(process, { platform: { value: 'linux' }, arch: { value: 'x64' } });

beforeEach(() => {
  home = mkdtempSync(join(tmpdir(), 'windlass-programs-'));
  process.env = { PATH: `${home}/first:${home}/second`, WINDLASS_CACHE: `${home}/cache` };
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});

afterEach(() => {
  process.env = environment;
  jest.restoreAllMocks();
  rmSync(home, { recursive: true });
});

function script(folder, name, text) {
  mkdirSync(join(home, folder), { recursive: true });
  writeFileSync(join(home, folder, name), `#!/bin/sh\nPATH=/usr/bin:/bin\n${text}\n`, { mode: 0o755 });
  return join(home, folder, name);
}

/** An installer that notes its arguments and puts an etcd into the prefix. */
function installer(ending = '') {
  const etcd = script('package', 'etcd', 'echo etcd Version: 3.4.16');
  script('first', 'micromamba', `echo "$@" >> ${home}/calls; mkdir -p $4/bin; cp ${etcd} $4/bin; ${ending}`);
  return () => readFileSync(join(home, 'calls'), 'utf8').trim().split('\n');
}

test('a usable program on PATH wins over an older one before it', async () => {
  script('first', 'etcd', 'echo etcd Version: 3.4.9');
  const path = script('second', 'etcd', 'echo etcd Version: 3.10.0');
  expect(await locate('etcd')).toMatchObject({ path, version: '3.10.0' });
});

test('a mysqld that is really MariaDB is passed over', async () => {
  script('first', 'mysqld', 'echo mysqld Ver 10.11.6-MariaDB-0+deb12u1 for debian-linux-gnu');
  const path = script('second', 'mysqld', 'echo mysqld Ver 8.4.2 for Linux');
  expect(await locate('mysqld')).toMatchObject({ path });
});

test('with no way to get a program, the error says what was found and what to install', async () => {
  const path = script('first', 'etcd', 'echo etcd Version: 3.3.0');
  expect(await canFind('etcd')).toBe(false);
  await expect(locate('etcd')).rejects.toThrow(`${path} is too old: 3.3.0.\nInstall micromamba`);
});

test('a program that several want at once is fetched once, from conda-forge alone', async () => {
  const calls = installer();
  const programs = await Promise.all([locate('etcd'), locate('etcd'), locate('etcd')]);
  expect(new Set(programs.map(({ path }) => path))).toEqual(new Set([`${home}/cache/etcd-3.4/bin/etcd`]));
  expect(calls()).toEqual([expect.stringContaining('--override-channels --channel conda-forge etcd=3.4')]);
});

test('a fetch that failed half-way is reported, and is not taken for complete', async () => {
  installer('echo No space left; exit 1');
  await expect(locate('etcd')).rejects.toThrow('No space left');
  const calls = installer();
  await locate('etcd');
  expect(calls()).toHaveLength(2);
});
