import { once } from 'node:events';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { expect, test } from '@jest/globals';
import { certificateUser, sharedCluster } from '@windlass/testing';
import { fixture } from '../support/fixture.ts';
import { credential, expectToWork, plugin } from './support/credentials.ts';

const cluster = await sharedCluster();
const notes = await fixture('notes');
const { account } = await cluster.startOperator(notes);

test.concurrent('a client certificate works', async () => {
  const namespace = await cluster.namespace();
  const user = certificateUser(await account.certificate());
  await using _ = await namespace.startOperator(notes, { kubeconfig: { user } });

  await expectToWork(namespace);
});

test.concurrent('a credential plugin can give a client certificate', async () => {
  const namespace = await cluster.namespace();
  const { cert, key } = await account.certificate();
  const env = { CREDENTIAL: credential({ clientCertificateData: cert, clientKeyData: key }) };
  await using _ = await namespace.startOperator(notes, { env, kubeconfig: { user: { exec: plugin } } });

  await expectToWork(namespace);
});

test.concurrent('a credential plugin that prints nonsense is named, and not quoted', async () => {
  const namespace = await cluster.namespace();
  const options = { env: { CREDENTIAL: { file: 'half-a-token' } }, kubeconfig: { user: { exec: plugin } } };
  await using operator = await namespace.startOperator(notes, { ...options, ready: false });

  await operator.waitForLog({ level: 'warn', msg: /credential plugin "sh"/ });
  expect(operator.output).not.toContain('half-a-token');

  await operator.writeFile('CREDENTIAL', credential({ token: await account.token() }).file);
  await expectToWork(namespace);
});

test.concurrent('requests and watches go through the proxy-url', async () => {
  const { host, hostname, port } = new URL(cluster.access.server);
  const tunnels: unknown[] = [];
  const gateway = createServer().on('connect', ({ url }, client) => {
    tunnels.push(url);
    client.write('HTTP/1.1 200 OK\r\n\r\n');
    pipeline(client, connect(Number(port), hostname), client, () => undefined);
  });
  await once(gateway.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${(gateway.address() as AddressInfo).port}`;
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(notes, { kubeconfig: { cluster: { 'proxy-url': url } } });

  await expectToWork(namespace);
  expect(tunnels.length).toBeGreaterThanOrEqual(3);
  expect(new Set(tunnels)).toEqual(new Set([host]));
});
