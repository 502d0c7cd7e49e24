import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { certificateUser, sharedCluster } from '@windlass/testing';
import { credential, expectToWork, plugin } from '../support/credentials.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');
const { account } = await cluster.startOperator(ownedSecret);

test.concurrent('a client certificate works', async () => {
  const namespace = await cluster.namespace();
  const user = certificateUser(await account.certificate());
  await using _ = await namespace.startOperator(ownedSecret, { kubeconfig: { user } });

  await expectToWork(namespace);
});

test.concurrent('a credential plugin can give a client certificate', async () => {
  const namespace = await cluster.namespace();
  const { cert, key } = await account.certificate();
  const env = { CREDENTIAL: credential({ clientCertificateData: cert, clientKeyData: key }) };
  await using _ = await namespace.startOperator(ownedSecret, { env, kubeconfig: { user: { exec: plugin } } });

  await expectToWork(namespace);
});

test.concurrent('a credential plugin that prints nonsense is named, and not quoted', async () => {
  const namespace = await cluster.namespace();
  const options = { env: { CREDENTIAL: { file: 'half-a-token' } }, kubeconfig: { user: { exec: plugin } } };
  await using operator = await namespace.startOperator(ownedSecret, { ...options, ready: false });

  await operator.waitForLog({ level: 'warn', msg: /credential plugin "sh"/ });
  expect(operator.output).not.toContain('half-a-token');

  await operator.writeFile('CREDENTIAL', credential({ token: await account.token() }).file);
  await expectToWork(namespace);
});

test.concurrent('what a credential plugin prints to stderr is shown while it runs', async () => {
  const namespace = await cluster.namespace();
  const script =
    'echo "Enter the code ABCD" >&2; while [ ! -s "$CREDENTIAL" ] && kill -0 $PPID; do sleep 0.1; done';
  const exec = { ...plugin, args: ['-c', `${script}; ${plugin.args[1]!}`] };
  const options = { env: { CREDENTIAL: { file: '' } }, kubeconfig: { user: { exec } }, ready: false };
  await using operator = await namespace.startOperator(ownedSecret, options);

  await namespace.eventually(() => operator.output.includes('Enter the code ABCD'));
  expect(operator.logs({ msg: /credential plugin.*failed/ })).toEqual([]);
  await operator.writeFile('CREDENTIAL', credential({ token: await account.token() }).file);

  await expectToWork(namespace);
});

test.concurrent('a credential plugin may take over 30 s, as a login in a browser does', async () => {
  const namespace = await cluster.namespace();
  const exec = { ...plugin, args: ['-c', `sleep 31; ${plugin.args[1]!}`] };
  const env = { CREDENTIAL: credential({ token: await account.token() }) };
  await using operator = await namespace.startOperator(ownedSecret, {
    env,
    kubeconfig: { user: { exec } },
    ready: false,
  });

  await operator.waitUntilReady({ timeout: 120_000 });

  await expectToWork(namespace);
});

test.concurrent.each([
  ['a token', async () => ({ token: await account.token() })],
  ['a client certificate', async () => certificateUser(await account.certificate())],
])('%s in the kubeconfig wins over a credential plugin', async (_, stored) => {
  const namespace = await cluster.namespace();
  const env = { CREDENTIAL: credential({ token: 'refused' }) };
  const user = { ...(await stored()), exec: plugin };
  await using _operator = await namespace.startOperator(ownedSecret, { env, kubeconfig: { user } });

  await expectToWork(namespace);
});

test.concurrent(
  "a credential plugin that asks for the cluster gets the cluster's exec extension",
  async () => {
    await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-plugin-'));
    const INFO = join(folder.path, 'info');
    const args = ['-c', `printf %s "$KUBERNETES_EXEC_INFO" > "$INFO"; ${plugin.args[1]!}`];
    const extensions = [
      { name: 'other', extension: { audience: 'wrong' } },
      { name: 'client.authentication.k8s.io/exec', extension: { audience: 'shop' } },
    ];
    const namespace = await cluster.namespace();
    await using _ = await namespace.startOperator(ownedSecret, {
      env: { INFO, CREDENTIAL: credential({ token: await account.token() }) },
      kubeconfig: { cluster: { extensions }, user: { exec: { ...plugin, args, provideClusterInfo: true } } },
    });

    expect(JSON.parse(await readFile(INFO, 'utf8')).spec.cluster).toMatchObject({
      server: cluster.access.server,
      'certificate-authority-data': btoa(cluster.access.ca),
      config: { audience: 'shop' },
    });
  },
);
