import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { createServer as createHttpServer } from 'node:http';
import { connect, type AddressInfo, type Server, type Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { connect as connectSecurely, createServer as createTlsServer } from 'node:tls';
import { expect, test } from '@jest/globals';
import { createAuthority, issueCertificate, sharedCluster, type KeyPair } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';
import { expectToWork } from '../support/credentials.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');
const { hostname, port } = new URL(cluster.access.server);

async function listen(server: Server) {
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return `127.0.0.1:${(server.address() as AddressInfo).port}`;
}

/** An HTTP proxy that records what it is asked for, and connects all of it to the API server. */
async function startHttpProxy() {
  const tunnels: unknown[] = [];
  const server = createHttpServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(port), hostname), client, () => undefined);
  });
  return { address: await listen(server), tunnels };
}

// Loopback addresses never go through a proxy, so the server needs a name. The operator resolves it without DNS.
const name = `api.cluster.test:${port}`;
const byName = { server: `https://${name}`, 'tls-server-name': 'localhost' };
const resolver = `import dns from 'node:dns';
  const { lookup } = dns;
  dns.lookup = (name, ...rest) => lookup(name === 'api.cluster.test' ? '${hostname}' : name, ...rest);`;
const resolving = { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(resolver)}` };

test.concurrent('requests and watches go through the proxy-url, whatever the variables say', async () => {
  const [chosen, other] = [await startHttpProxy(), await startHttpProxy()];
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(ownedSecret, {
    env: { ...resolving, HTTPS_PROXY: `http://${other.address}`, NO_PROXY: '*' },
    kubeconfig: { cluster: { ...byName, 'proxy-url': `http://${chosen.address}` } },
  });

  await expectToWork(namespace);
  expect(chosen.tunnels.length).toBeGreaterThanOrEqual(3);
  expect([new Set(chosen.tunnels), other.tunnels]).toEqual([new Set([name]), []]);
});

test.concurrent.each([
  ['HTTPS_PROXY', 'http://', { NO_PROXY: 'luster.test,api.cluster.test:1' }],
  ['https_proxy', '', {}],
])('requests and watches go through %s=%shost:port, given %j', async (variable, scheme, exceptions) => {
  const { address, tunnels } = await startHttpProxy();
  const namespace = await cluster.namespace();
  const env = { ...resolving, [variable]: scheme + address, ...exceptions };
  await using _ = await namespace.startOperator(ownedSecret, { env, kubeconfig: { cluster: byName } });

  await expectToWork(namespace);
  expect(tunnels.length).toBeGreaterThanOrEqual(3);
  expect(new Set(tunnels)).toEqual(new Set([name]));
});

test.concurrent.each([
  ['a server in a domain of NO_PROXY', { NO_PROXY: '10.0.0.0/8, .cluster.test' }, byName],
  ['a server on loopback', {}, {}],
])('HTTPS_PROXY is not used for %s', async (_, exceptions, entry) => {
  const { address, tunnels } = await startHttpProxy();
  const namespace = await cluster.namespace();
  const env = { ...resolving, HTTPS_PROXY: `http://${address}`, ...exceptions };
  await using _operator = await namespace.startOperator(ownedSecret, { env, kubeconfig: { cluster: entry } });

  await expectToWork(namespace);
  expect(tunnels).toEqual([]);
});

/** A load balancer in front of the API server, which ends TLS with a certificate from this authority. */
async function startGateway(authority: KeyPair) {
  const identityFrom = (issuer: KeyPair) => issueCertificate(issuer, { name: 'api', hosts: ['127.0.0.1'] });
  const clients: Socket[] = [];
  const server = createTlsServer(await identityFrom(authority), (client) => {
    clients.push(client);
    const upstream = connectSecurely({ host: hostname, port: Number(port), ca: cluster.access.ca });
    pipeline(client, upstream, client, () => undefined);
  });
  return {
    server: `https://${await listen(server)}`,
    async changeAuthority(next: KeyPair) {
      server.setSecureContext(await identityFrom(next));
      for (const client of clients) client.destroy();
    },
  };
}

/** An authority whose issuer is a root that nobody has. No client checks the signature of a CA that it trusts. */
async function createIntermediate() {
  const { cert, key } = await createAuthority({ name: 'Team CA' });
  const { raw } = new X509Certificate(cert);
  // The issuer's name comes before the subject's.
  raw.write('Root CA', raw.indexOf('Team CA'));
  return { cert: new X509Certificate(raw).toString(), key };
}

test.concurrent("like kubectl, it connects when the cluster's CA is an intermediate", async () => {
  const intermediate = await createIntermediate();
  const { server } = await startGateway(intermediate);
  const namespace = await cluster.namespace();
  const entry = { server, 'certificate-authority-data': btoa(intermediate.cert) };
  const token = await (await namespace.createAccount()).token();
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-ca-'));
  const file = join(folder.path, 'ca.crt');
  await writeFile(file, intermediate.cert);
  const flags = ['--server', server, '--certificate-authority', file, '--token', token];
  expect(await namespace.kubectl(['auth', 'whoami', ...flags])).toContain(namespace.name);

  await using _ = await namespace.startOperator(ownedSecret, { kubeconfig: { cluster: entry } });

  await expectToWork(namespace);
});

test.concurrent('a server whose certificate is from another authority is not trusted', async () => {
  const { server } = await startGateway(await createIntermediate());
  const namespace = await cluster.namespace();
  const entry = { server, 'certificate-authority-data': btoa((await createIntermediate()).cert) };
  await using operator = await namespace.startOperator(ownedSecret, {
    kubeconfig: { cluster: entry },
    ready: false,
  });

  await operator.waitForLog({ level: 'warn', msg: /certificate/ });
  expect((await operator.probe('/readyz')).status).toBe(503);
});

test.concurrent('a CA file that was replaced is read again', async () => {
  const [first, second] = [await createAuthority(), await createAuthority()];
  const gateway = await startGateway(first);
  const namespace = await cluster.namespace();
  // The kit keeps the file of a variable beside the kubeconfig.
  const entry = { server: gateway.server, 'certificate-authority-data': '', 'certificate-authority': 'CA' };
  const options = { env: { CA: { file: first.cert } }, kubeconfig: { cluster: entry } };
  await using operator = await namespace.startOperator(ownedSecret, options);

  await operator.writeFile('CA', second.cert);
  await gateway.changeAuthority(second);

  await namespace.create(Note, 'memo');
  expect(await namespace.waitForReady(Note, 'memo', { timeout: 120_000 })).toBeReady();
});
