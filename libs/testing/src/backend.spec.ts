import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { backend, chooseBackend } from './backend.ts';

let folder = '';
let said = '';
const environment = { ...process.env };
const install = (name, text) => writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'windlass-backend-'));
  process.env = { PATH: folder, WINDLASS_CACHE: folder };
  said = '';
  jest.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((said += String(text))));
});

afterEach(() => {
  process.env = environment;
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

test('local processes are preferred where their programs can be fetched', async () => {
  install('docker', 'exit 0');
  install('conda', 'exit 0');
  expect(await chooseBackend(['etcd'])).toBe('local');
});

test('a machine with only Docker uses kind, and says so', async () => {
  install('docker', 'exit 0');
  expect([await chooseBackend(['etcd']), backend()]).toEqual(['kind', 'kind']);
  expect(said).toContain('no way to get etcd');
});

test('a machine with neither is told of both ways', async () => {
  install('docker', 'echo Cannot connect to the Docker daemon >&2; exit 1');
  await expect(chooseBackend(['etcd'])).rejects.toThrow(
    /start Docker[^]*Install micromamba[^]*Cannot connect/,
  );
});

test('WINDLASS_BACKEND chooses, and a wrong value is refused', async () => {
  process.env.WINDLASS_BACKEND = 'Kind';
  expect(await chooseBackend(['etcd'])).toBe('kind');
  process.env.WINDLASS_BACKEND = 'k3s';
  await expect(chooseBackend(['etcd'])).rejects.toThrow('Set it to "local" or "kind"');
});
