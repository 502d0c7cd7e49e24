import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { listen } from '../system/network.ts';
import { locate } from './find.ts';
import { platform } from './platform.ts';

const [os, arch] = platform().split('/');
const kindPath = `/kubernetes-sigs/kind/releases/download/v0.31.0/kind-${os}-${arch}`;
const kubectlPath = `/release/v1.34.3/bin/${os}/${arch}/kubectl`;
const kind = '#!/bin/sh\necho kind v0.31.0 go1.25\n';
const kubectl = '#!/bin/sh\necho Client Version: v1.34.3\n';
const sha256 = (text) => createHash('sha256').update(text).digest('hex');

let cache = '';
let files = {};
const environment = { ...process.env };
const server = createServer(({ url = '' }, response) =>
  response.writeHead(url in files ? 200 : 404).end(files[url]),
);

beforeEach(async () => {
  cache = mkdtempSync(join(tmpdir(), 'windlass-release-'));
  const mirror = `http://127.0.0.1:${await listen(server)}/`;
  process.env = { PATH: '', WINDLASS_CACHE: cache, WINDLASS_RELEASE_MIRROR: mirror };
  jest.spyOn(process.stderr, 'write').mockReturnValue(true);
});

afterEach(async () => {
  process.env = environment;
  jest.restoreAllMocks();
  await server[Symbol.asyncDispose]();
  rmSync(cache, { recursive: true });
});

test('without conda, kind and kubectl come from their pinned releases, once', async () => {
  files = {
    [kindPath]: kind,
    [`${kindPath}.sha256sum`]: `${sha256(kind)}  kind-${os}-${arch}\n`,
    [kubectlPath]: kubectl,
    [`${kubectlPath}.sha256`]: sha256(kubectl),
  };
  const programs = [await locate('kind'), await locate('kubectl')];
  expect(programs).toMatchObject([{ version: '0.31.0' }, { version: '1.34.3' }]);
  files = {};
  expect([await locate('kind'), await locate('kubectl')]).toEqual(programs);
});

test.each([
  ['does not match its checksum', sha256('another'), 'not the published one'],
  ['has an empty checksum', '', 'not the published one'],
  ['has no checksum', undefined, '.sha256sum: status 404'],
])('a download that %s is refused, and nothing is kept', async (_, checksum, message) => {
  files = { [kindPath]: kind, ...(checksum !== undefined && { [`${kindPath}.sha256sum`]: checksum }) };
  await expect(locate('kind')).rejects.toThrow(message);
  expect(readdirSync(cache)).toEqual([]);
});

test("without conda, Helm and a JDK come out of their makers' archives", async () => {
  const publish = (path, folder, name, text, checksumSuffix) => {
    mkdirSync(join(cache, folder), { recursive: true });
    writeFileSync(join(cache, folder, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    const archive = execFileSync('tar', ['-cz', '-C', cache, folder], { env: environment });
    rmSync(join(cache, folder), { recursive: true });
    files = {
      ...files,
      [path]: archive,
      [`${path}${checksumSuffix}`]: `${sha256(archive)}  ${path.split('/').at(-1)}\n`,
    };
  };
  publish(`/helm-v4.2.0-${os}-${arch}.tar.gz`, `${os}-${arch}`, 'helm', 'echo v4.2.0+g0', '.sha256sum');
  const machine = `${arch === 'arm64' ? 'aarch64' : 'x64'}_${os === 'darwin' ? 'mac' : 'linux'}`;
  const jdk = `/adoptium/temurin21-binaries/releases/download/jdk-21.0.5%2B11/OpenJDK21U-jdk_${machine}_hotspot_21.0.5_11.tar.gz`;
  publish(
    jdk,
    `jdk-21.0.5+11/${os === 'darwin' ? 'Contents/Home/' : ''}bin`,
    'java',
    'echo jdk.compiler@21.0.5',
    '.sha256.txt',
  );
  // Only tar and what it calls, and none of this machine's own programs.
  mkdirSync(join(cache, 'bin'));
  for (const tool of ['tar', 'gzip']) symlinkSync(`/usr/bin/${tool}`, join(cache, 'bin', tool));
  process.env.PATH = join(cache, 'bin');

  expect([await locate('helm'), await locate('java')]).toMatchObject([
    { version: '4.2.0' },
    { version: '21.0.5' },
  ]);
});
