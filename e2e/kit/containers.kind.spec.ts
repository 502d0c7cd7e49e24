import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { homedir, tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { eventually, prepareServers, startLDAP, startMySQL } from '@windlass/testing';

const docker = (...args) => execFileSync('docker', args, { encoding: 'utf8' }).trim();
const exists = (name) => docker('ps', '--all', '--quiet', `--filter=name=${name}`) !== '';

/** Starts a process that starts OpenLDAP, prints its container's name and waits. */
function startLDAPInChild(env = {}) {
  const script = `import { startLDAP } from '@windlass/testing';
    process.stdout.write(new URL((await startLDAP()).clusterUrl).hostname);
    process.stdin.resume();`;
  const options = { cwd: import.meta.dirname, env: { ...process.env, ...env } };
  return spawn(process.execPath, ['--input-type=module', '--eval', script], options);
}

test('a server is published on loopback only, and its container goes with it', async () => {
  const mysql = await startMySQL();
  const name = mysql.clusterAddress.host;
  expect(docker('port', name)).toBe(`3306/tcp -> 127.0.0.1:${mysql.address.port}`);
  await mysql[Symbol.asyncDispose]();
  expect(exists(name)).toBe(false);
});

test.each(['SIGINT', 'SIGKILL'] as const)('a container goes after its process gets %s', async (signal) => {
  using child = startLDAPInChild();
  const name = String(await once(child.stdout, 'data'));
  expect(exists(name)).toBe(true);
  child.kill(signal);
  await eventually(() => !exists(name));
});

test('a server that dies when it is started again fails the start, with its log', async () => {
  await using ldap = await startLDAP();
  docker('exec', new URL(ldap.clusterUrl).hostname, 'sh', '-c', 'echo nonsense >> /etc/windlass/slapd.conf');
  await ldap.stop();
  await expect(ldap.start()).rejects.toThrow(/did not start[^]*unknown directive <nonsense>/);
});

test("a tc.host that leads to another engine than kind's is refused", async () => {
  await using otherEngine = createServer((_, response) => response.end('{ "ID": "another" }'));
  await once(otherEngine.listen(0, '127.0.0.1'), 'listening');
  const { port } = otherEngine.address() as AddressInfo;
  await using home = await mkdtempDisposable(join(tmpdir(), 'windlass-home-'));
  await writeFile(join(home.path, '.testcontainers.properties'), `tc.host=tcp://127.0.0.1:${port}`);

  const DOCKER_CONFIG = process.env.DOCKER_CONFIG ?? join(homedir(), '.docker');
  using child = startLDAPInChild({ HOME: home.path, DOCKER_CONFIG });
  child.stdin.end();
  expect(await text(child.stderr)).toContain('Remove tc.host from ~/.testcontainers.properties');
});

test('preparing gives the ids of the images that stand for the servers', async () => {
  const id = expect.stringMatching(/^sha256:[0-9a-f]{64}$/);
  const version = expect.stringMatching(/^[\d.]+$/);
  const versions = await prepareServers(['etcd', 'mysqld', 'slapd']);
  expect(versions).toEqual({ kind: version, kubectl: version, 'kind-node': id, mysqld: id, slapd: id });

  await using ldap = await startLDAP();
  expect(docker('inspect', '--format={{.Image}}', new URL(ldap.clusterUrl).hostname)).toBe(versions.slapd);
});
