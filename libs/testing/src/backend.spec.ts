import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, jest, test } from '@jest/globals';
import { backend, chooseBackend } from './backend.ts';
import { adviceFor } from './programs/find.ts';
import { messageOf } from './system/errors.ts';

let folder = '';
let said = '';
const environment = { ...process.env };
const { platform, arch } = process;

const scripts = {
  docker: 'exit 0',
  conda: 'exit 0',
  etcd: 'echo etcd Version: 3.6.4',
  'kube-apiserver': 'echo Kubernetes v1.34.3',
};
const write = (name, text) => writeFileSync(join(folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
const install = (...names) => names.forEach((name) => write(name, scripts[name]));
const choose = () => chooseBackend(['etcd', 'kube-apiserver']);
const refusal = () => choose().then(String, messageOf);

function runOn(machine) {
  const [system, processor] = machine.split(' ');
  Object.defineProperties(process, { platform: { value: system }, arch: { value: processor } });
}

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'windlass-backend-'));
  process.env = { PATH: folder, WINDLASS_CACHE: folder };
  said = '';
  jest.spyOn(process.stderr, 'write').mockImplementation((text) => Boolean((said += String(text))));
});

afterEach(() => {
  process.env = environment;
  runOn(`${platform} ${arch}`);
  jest.restoreAllMocks();
  rmSync(folder, { recursive: true });
});

describe.each([
  { machine: 'linux x64', notOnConda: [] as string[] },
  { machine: 'linux arm64', notOnConda: ['etcd', 'kube-apiserver'] },
  { machine: 'darwin x64', notOnConda: ['kube-apiserver'] },
  { machine: 'darwin arm64', notOnConda: ['etcd'] },
])('on $machine', ({ machine, notOnConda }) => {
  beforeEach(() => runOn(machine));

  test('conda and Docker give local processes only if conda-forge has every server', async () => {
    install('conda', 'docker');
    expect(await choose()).toBe(notOnConda.length === 0 ? 'local' : 'kind');
    expect(/no way to get (.*) here/.exec(said)?.[1] ?? '').toBe(notOnConda.join(', '));
  });

  test('conda without Docker is enough, or the error names just what conda-forge lacks', async () => {
    install('conda');
    const outcome = await refusal();
    expect(outcome === 'local').toBe(notOnConda.length === 0);
    expect(outcome.match(/(?<=^ {2})[\w-]+(?=:)/gm) ?? []).toEqual(notOnConda);
    expect(outcome).not.toContain('conda');
  });

  test('programs on PATH make up for what conda-forge lacks', async () => {
    install('conda', 'docker', ...notOnConda);
    expect(await choose()).toBe('local');
  });

  test('programs on PATH need neither conda nor Docker', async () => {
    install('etcd', 'kube-apiserver');
    expect(await choose()).toBe('local');
  });

  test('Docker alone gives kind, and says so', async () => {
    install('docker');
    expect([await choose(), backend()]).toEqual(['kind', 'kind']);
    expect(said).toContain('no way to get etcd, kube-apiserver');
  });

  test('with nothing installed, both ways are offered, and conda only for what it has', async () => {
    write('docker', 'echo Cannot connect to the Docker daemon >&2; exit 1');
    const message = await refusal();
    expect(message).toMatch(/start Docker[^]*Cannot connect/);
    const withoutConda = ['etcd', 'kube-apiserver'].filter(
      (name) => !message.includes(`${name}: Install micromamba`),
    );
    expect(withoutConda).toEqual(notOnConda);
  });

  test('WINDLASS_BACKEND=local fails at once if a server cannot be had, though Docker runs', async () => {
    install('docker', 'etcd');
    process.env.WINDLASS_BACKEND = 'local';
    expect(await refusal()).toMatch(/^WINDLASS_BACKEND is local.*\n {2}kube-apiserver: .*$/);
    install('kube-apiserver');
    expect(await choose()).toBe('local');
  });

  test.each(['mariadbd', 'slapd'] as const)("the advice for %s names this system's installer", (name) => {
    expect(adviceFor(name).includes('brew install')).toBe(machine.startsWith('darwin'));
    expect(adviceFor(name).includes('dnf install')).toBe(machine.startsWith('linux'));
  });
});

test('a server that cannot be had runs in a container, beside a local control plane', async () => {
  install('docker', 'etcd', 'kube-apiserver');
  const server = { definition: { name: 'shop', program: { name: 'shop-server' } } } as never;
  expect(await chooseBackend(['etcd', 'kube-apiserver', server])).toBe('local');
  expect(said).toContain('no way to get shop here, so containers stand in');
});

test('Windows is sent to WSL', async () => {
  install('conda', 'docker');
  runOn('win32 x64');
  await expect(choose()).rejects.toThrow('WSL');
});

test('WINDLASS_BACKEND chooses, and a wrong value is refused', async () => {
  process.env.WINDLASS_BACKEND = 'Kind';
  expect(await choose()).toBe('kind');
  process.env.WINDLASS_BACKEND = 'k3s';
  await expect(choose()).rejects.toThrow('Set it to "local" or "kind"');
});
