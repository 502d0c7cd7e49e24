/** Runs the commands of docs/backup.md as they stand. `verifyAccounts` has the rows of its table. */
import { execFile } from 'node:child_process';
import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { findProgram, uniqueName, type TestNamespace } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { adminPassword, settingsFor } from '../ldap-account/directory.ts';
import { loginOf, provision, type Login } from '../ldap-account/resources.ts';
import { admin, cluster, ldap, operator } from '../ldap-account/shared-operator.ts';
import { app, workspaceRoot } from '../support/app.ts';

const page = await readFile(join(workspaceRoot, 'docs/backup.md'), 'utf8');
const kubectl = await findProgram('kubectl');

/** The first commands under a heading. */
function under(heading: string) {
  return /```sh\n([^]*?)```/.exec(page.split(`# ${heading}\n`)[1]!)![1]!;
}

/** The operator's settings, for `hand-over`. */
async function variablesOf(folder: string, { name }: TestNamespace) {
  const { env } = settingsFor(ldap, {
    LDAP_URL: ldap.url,
    LDAP_BIND_PASSWORD: adminPassword,
    WINDLASS_NAMESPACES: name,
  });
  const { LDAP_BIND_PASSWORD_FILE, ...plain } = env;
  await writeFile(join(folder, 'ca.crt'), ldap.ca);
  return { ...plain, LDAP_TLS_CA_FILE: join(folder, 'ca.crt') } as Record<string, string>;
}

/** Runs commands for the resource `a`, in a new folder. */
async function shell(namespace: TestNamespace, ...commands: string[]) {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-backup-'));
  const { kubeconfig } = cluster.access;
  const env = {
    ...(await variablesOf(folder.path, namespace)),
    PATH: [dirname(kubectl.path), dirname(process.execPath), process.env.PATH].join(delimiter),
    KUBERC: 'off',
    KUBECONFIG: kubeconfig,
    KUBECACHEDIR: `${kubeconfig}.cache`,
    OPERATOR: 'ldap-account',
    RESOURCE: 'ldapserviceaccounts',
    KIND: 'LDAPServiceAccount.ldap.windlass.dev',
    NAMESPACE: namespace.name,
    NAME: 'a',
    SECRET: 'ldap-sa-a',
    MAIN: (await app('ldap-account')).bundle,
  };
  await promisify(execFile)('sh', ['-euc', commands.join('\n')], { cwd: folder.path, env });
}

async function expectReadyWith(namespace: TestNamespace, login: Login, name = 'a') {
  await namespace.waitForReady(LDAPServiceAccount, name);
  expect(await loginOf(namespace, name)).toEqual(login);
  expect(await ldap.canBind(login.dn, login.password)).toBe(true);
}

test.concurrent('a backup brings back every resource with its password', async () => {
  const namespace = await operator.namespace();
  const [a, b] = [await provision(namespace, 'a'), await provision(namespace, 'b')];

  const loseAll = `for NAME in a b; do ${under('Letting go')} kubectl -n $NAMESPACE delete secret ldap-sa-$NAME; done`;
  await shell(namespace, under('Backing up'), loseAll, under('Restoring'));

  await expectReadyWith(namespace, a);
  await expectReadyWith(namespace, b, 'b');
});

test.concurrent('an account moves to another namespace', async () => {
  const [from, to] = [await operator.namespace(), await operator.namespace()];
  const login = await provision(from, 'a', { accountName: uniqueName('svc') });

  await shell(
    from,
    under('Backing up'),
    under('Letting go'),
    `NAMESPACE=${to.name}`,
    under('Restoring'),
    under('Moving'),
  );
  await to.waitForCondition(LDAPServiceAccount, 'a', { reason: 'Conflict', message: 'hand-over' });
  await shell(to, `FROM=test/${from.name}/a`, under('Handing over'));

  await expectReadyWith(to, login);
});

test.concurrent('an account moves in with its password', async () => {
  const namespace = await operator.namespace();
  const accountName = uniqueName('svc');
  const dn = await admin.addAccount(accountName, { userPassword: 'mine' });

  await shell(namespace, 'printf mine > password', under('Moving in'));
  await namespace.create(LDAPServiceAccount, 'a', { spec: { accountName } });
  await shell(namespace, 'FROM=none', under('Handing over'));

  await expectReadyWith(namespace, { dn, password: 'mine' });
});

test.concurrent('the Secret of a lost directory gets a new account with its password', async () => {
  const namespace = await operator.namespace();
  const login = await provision(namespace, 'a');
  await shell(namespace, under('Letting go'));
  await admin.delete(login.dn);
  const metadata = { annotations: { 'windlass.dev/server-id': 'lost' } };
  await namespace.patch(Secret, 'ldap-sa-a', { metadata, stringData: { url: 'ldap://lost.invalid' } });

  await shell(namespace, under('Starting again in an empty directory'));
  await namespace.create(LDAPServiceAccount, 'a');

  await expectReadyWith(namespace, login);
});
