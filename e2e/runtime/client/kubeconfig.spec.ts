import { mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { expectToWork } from '../support/credentials.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');
const { account } = await cluster.startOperator(ownedSecret);
const token = await account.token();
const { server, ca } = cluster.access;

/** A kubeconfig as people write it, with room for one more line in each part. */
function kubeconfig({ cluster = '', user = '', users = '', authority = btoa(ca) } = {}) {
  return `apiVersion: v1
kind: Config
current-context: main
contexts:
- name: main
  context: { cluster: main, user: main }
clusters:
- name: main
  cluster:
    server: ${server}
    certificate-authority-data: ${authority}
    ${cluster}
users:
- name: main
  user:
    token: ${token}
    ${user}
${users}
`;
}

const forms: Record<string, string> = {
  'an empty proxy-url': kubeconfig({ cluster: 'proxy-url: ""' }),
  'a closing ---': `${kubeconfig()}---\n`,
  'a second document': `${kubeconfig()}---\ncurrent-context: other\n`,
  'an unused user without a name': kubeconfig({ users: '- user: { token: unused }' }),
  'an empty entry in a list': kubeconfig({ users: '-' }),
  'a context that names no user, and a user without a name': kubeconfig()
    .replace(', user: main', '')
    .replace('- name: main\n  user:', '- user:'),
  'fields that are null': kubeconfig({ cluster: 'proxy-url:\n    insecure-skip-tls-verify:', user: 'exec:' }),
  'an empty username and password': kubeconfig({ user: 'username: ""\n    password: ""' }),
  'a boolean spelt "no"': kubeconfig({ cluster: 'insecure-skip-tls-verify: no' }),
  'a key that is given twice': `current-context: other\n${kubeconfig()}`,
  'a token beside a tokenFile that is missing': kubeconfig({ user: 'tokenFile: missing' }),
  'a damaged certificate before the CA': kubeconfig({
    authority: btoa(`-----BEGIN CERTIFICATE-----\nAAAA\n-----END CERTIFICATE-----\n${ca}`),
  }),
};

test.concurrent.each(Object.entries(forms))('like kubectl, it connects with %s', async (_, content) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-kubeconfig-'));
  const file = join(folder.path, 'config');
  await writeFile(file, content);
  const namespace = await cluster.namespace();
  expect(await namespace.kubectl(['auth', 'whoami', '--kubeconfig', file])).toContain(account.userName);

  await using _operator = await namespace.startOperator(ownedSecret, { env: { KUBECONFIG: file } });

  await expectToWork(namespace);
});
