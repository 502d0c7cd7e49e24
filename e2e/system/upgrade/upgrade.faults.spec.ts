import { beforeAll, describe, expect, test } from '@jest/globals';
import {
  ConfigMap,
  CustomResourceDefinition,
  Deployment,
  keyOf,
  milliseconds,
  Secret,
  secretText,
  ValidatingWebhookConfiguration,
  type Kind,
  type KubeObject,
} from '@windlass/runtime';
import { createAuthority, KubeEvent, type Cluster } from '@windlass/testing';
import { LDAPServiceAccount } from '../../../apps/ldap-account/src/resource.ts';
import { SecretWatch } from '../../../apps/secret-watcher/src/resource.ts';
import { targets } from '../../../apps/ca-injector/src/targets.ts';
import {
  certUtils,
  fromConfigMap,
  fromSecret,
  ledger,
  overlap,
  setSource,
} from '../../ca-injector/objects.ts';
import { lose, ofFirstRelease, restore as restoreBackup } from '../../ldap-account/backups.ts';
import { accountBase, Administrator, alice, groupBase } from '../../ldap-account/directory.ts';
import { Tenant } from '../../mysql-schema/tenant.ts';
import { rollsOf, settledAfter } from '../../secret-watcher/workloads.ts';
import { has } from './features.ts';
import { testFurtherAccounts } from './features/further-accounts.ts';
import { testJavaStores } from './features/java-stores.ts';
import { testKeyFilters } from './features/key-filters.ts';
import { testOrphans } from './features/orphans.ts';
import { testWebApps } from './features/web-apps.ts';
import { testWebhookCertificates } from './features/webhook-certificates.ts';
import { dumpServers, releases } from './recording.ts';
import {
  accountKinds,
  canLogIn,
  credentialsOf,
  furtherServer,
  operatorOf,
  serverNames,
  type Account,
  type Operators,
  type Servers,
} from './setup.ts';
import { dumpObjects, kindOf } from './stores/kubernetes.ts';
import { phase, rotate, rotatedAt } from './story/accounts.ts';
import { soon } from './story/deadlines.ts';
import { expectUnchanged, scopeOf, startUpgrade, type Upgrade } from './upgrade.ts';

/** The names of the objects that had something under way. Nothing else may change. */
const underWay = /^(staged-.*|ending-overlap|pending|(ldap-sa-)?deleted(-secret)?)$/;
/** The same on the servers, where names are shortened. */
const underWayOnServer = /[-_](staged|ending|deleted)/;
/** All that today's build adds to a server: notes and groups' ids for each claim, and an id if the release had not. */
const claimNotes =
  /CREATE TABLE `claim_notes`[^;]*;\n(INSERT INTO `claim_notes`[^;]*;\n)*|^businessCategory: windlass.dev\/(note|group-id)=.*\n/gm;
/** Every release can compute an {SSHA} hash again, so today's build keeps no seal for one. */
const seals = /^businessCategory: windlass.dev\/seal=.*\n/gm;
const serverIdTable = /CREATE TABLE `server`[^;]*;\nINSERT INTO `server`[^;]*;\n/;
const resourceKinds: Kind[] = [accountKinds.mysql, accountKinds.ldap, SecretWatch];

const isTarget = ({ metadata }: KubeObject) => metadata.annotations?.[ledger] !== undefined;
const bundlesIn = (object: KubeObject) => targets.find(({ kind }) => kind.kind === object.kind)!.read(object);

/** When a Secret got its password. The first release had no such status field, so the Secret's age stands in. */
const passwordTimeOf = ({ status }: Account, { metadata }: Secret) =>
  Date.parse(status?.lastRotationTime ?? metadata.creationTimestamp);

/** Shows that a change did not come early: the API server notes the time of each write, to the second. */
function expectLastWrittenFrom(due: number, { metadata }: KubeObject) {
  const lastWrite = Math.max(...metadata.managedFields!.map(({ time }) => Date.parse(time!)));
  expect(lastWrite).toBeGreaterThan(due - 1000);
}

// The tests of a release are the steps of one upgrade. Each builds on those before it, so they must run in order.
describe.each(releases())('after an upgrade from %s', (release) => {
  let upgrade: Upgrade;
  let cluster: Cluster;
  let servers: Servers;
  let operators: Operators;
  let recorded: KubeObject[];
  let before: Upgrade['before'];
  let recordedOf: Upgrade['recordedOf'];
  let versionsOf: Upgrade['versionsOf'];

  beforeAll(async () => {
    upgrade = await startUpgrade(release);
    ({ cluster, servers, operators, recorded, before, recordedOf, versionsOf } = upgrade);
  }, 600_000);

  test('the cluster began with exactly what the release had stored', () => {
    const restored = before.objects.map(({ metadata: { resourceVersion, ...metadata }, ...rest }) => ({
      ...rest,
      metadata,
    }));

    expect(restored).toHaveLength(recorded.length);
    for (const object of recorded) expect(restored).toContainEqual(object);
  });

  test('every resource and every target is reconciled', async () => {
    const primaries = recorded.filter((object) => isTarget(object) || resourceKinds.includes(kindOf(object)));

    for (const primary of primaries.filter(({ metadata }) => !metadata.deletionTimestamp)) {
      const { namespace = 'ca' } = primary.metadata;
      const operator = operatorOf(
        operators,
        primary.kind === SecretWatch.kind ? 'watches' : (namespace as keyof Operators),
      );
      const [controller, object] = [primary.kind.toLowerCase(), keyOf(primary.metadata)];
      const pass = await operator.waitForLog({ msg: 'Pass finished', controller, object });
      expect(pass).toMatchObject({ result: 'Reconciled' });
    }
  });

  test.each(serverNames)('%s: a staged rotation ends with the password that was staged', async (server) => {
    for (const name of ['staged-untold', 'staged-told']) {
      const staged = recordedOf(Secret, server, name);
      const { password, 'new-password': next } = secretText(staged);
      expect(staged.metadata.annotations?.[phase]).toBe('staged');

      await cluster
        .in(server)
        .waitFor(Secret, name, ({ metadata }) => metadata.annotations?.[phase] === 'steady');
      await cluster.eventually(async () => !(await canLogIn(servers[server], secretText(staged))));

      const values = await credentialsOf(cluster, server, name);
      expect(values.password).toBe(next);
      expect(await canLogIn(servers[server], values)).toBe(true);
      for (const version of await versionsOf(staged))
        expect([password, next]).toContain(secretText(version).password);
    }
  });

  test.each(serverNames)('%s: an overlap ends when it is due, and not before', async (server) => {
    const secret = recordedOf(Secret, server, 'ending-overlap');
    const values = secretText(secret);
    const old = { ...values, password: values['old-password'] };
    expect(secret.metadata.annotations?.[phase]).toBe('overlap');

    const ended = await cluster
      .in(server)
      .waitFor(Secret, 'ending-overlap', ({ data }) => !data?.['old-password']);
    await cluster.eventually(async () => !(await canLogIn(servers[server], old)));

    expectLastWrittenFrom(Date.parse(secret.metadata.annotations![rotatedAt]!) + milliseconds(soon), ended);
    expect(await canLogIn(servers[server], values)).toBe(true);
    for (const version of await versionsOf(secret))
      expect(secretText(version).password).toBe(values.password);
  });

  test('a replaced CA leaves its bundles when it is due, and not before', async () => {
    const { 'ca.crt': current } = secretText(recordedOf(Secret, 'ca', 'ending'));

    for (const target of [
      recordedOf(ConfigMap, 'ca', 'ending-overlap'),
      recordedOf(ValidatingWebhookConfiguration, '', 'ending-overlap'),
    ]) {
      const [, due] = /until ([^,]+)/.exec(target.metadata.annotations![ledger]!)!;
      const ended = await scopeOf(cluster, target).waitFor(kindOf(target), 'ending-overlap', (object) =>
        bundlesIn(object).every((bundle) => bundle === current),
      );

      expectLastWrittenFrom(Date.parse(due!), ended);
      for (const version of await versionsOf(target))
        expect(bundlesIn(version)).toEqual(bundlesIn(target).map(() => expect.stringContaining(current!)));
    }
  });

  test('a restart that was pending happens once, when it is due', async () => {
    const namespace = cluster.in('watches');
    const { status } = recordedOf(SecretWatch, 'watches', 'pending');
    expect(status?.restartPending).toBe(true);

    await namespace.waitFor(SecretWatch, 'pending', (watch) => watch.status?.restartPending === false);

    const workload = await namespace.get(Deployment, 'pending');
    expectLastWrittenFrom(Date.parse(status!.lastChangeTime!) + milliseconds(soon), workload);
    expect(workload.spec?.template.metadata?.annotations).toEqual({
      'secrets.windlass.dev/pending': status!.lastChangeTime,
    });
    expect(await rollsOf(namespace, { kind: 'Deployment', name: 'pending' })).toBe(1);
  });

  test.each(serverNames)(
    '%s: a resource that was deleted during the upgrade is cleaned up',
    async (server) => {
      expect(before.servers[server]).toContain('deleted');

      await cluster.in(server).waitForDeletion(accountKinds[server], 'deleted');

      expect((await dumpServers(servers))[server]).not.toContain('deleted');
    },
  );

  test('no other password, bundle, workload or status has changed, even for a moment', async () => {
    // The upgrade applies today's CRDs and webhook configurations, which may differ.
    const isManifest = (object: KubeObject) =>
      [CustomResourceDefinition.kind, ValidatingWebhookConfiguration.kind].includes(object.kind) &&
      !isTarget(object);
    const atRest = recorded.filter((object) => !underWay.test(object.metadata.name) && !isManifest(object));

    for (const object of atRest) await expectUnchanged(upgrade, object);
  });

  test.each(serverNames)(
    '%s: no other account or claim has changed, and each Secret logs in',
    async (server) => {
      const atRest = (dump: string) =>
        (serverIdTable.test(before.servers[server]) ? dump : dump.replace(serverIdTable, ''))
          .replaceAll(claimNotes, '')
          .split('\n\n')
          .filter((block) => !underWayOnServer.test(block.split('\n', 1)[0]!))
          .map((block) => (block.includes('userPassword: {SSHA}') ? block.replaceAll(seals, '') : block))
          .flatMap((block) => block.split('\n').sort())
          .filter((line) => line && !underWayOnServer.test(line));

      expect(atRest((await dumpServers(servers))[server])).toEqual(atRest(before.servers[server]));
      for (const { metadata, spec } of await cluster.in(server).list<Account>(accountKinds[server])) {
        const home = 'server' in spec && spec.server === furtherServer.name ? furtherServer.server : server;
        expect(await canLogIn(servers[home], await credentialsOf(cluster, server, metadata.name))).toBe(true);
      }
      const values = await credentialsOf(cluster, server, 'overlap');
      expect(await canLogIn(servers[server], { ...values, password: values['old-password'] })).toBe(true);
    },
  );

  test('no resource has left Ready, and no operator has reported a problem', async () => {
    const resources = recorded.filter((object) => resourceKinds.includes(kindOf(object)));

    for (const resource of resources.filter(({ metadata }) => !metadata.deletionTimestamp))
      for (const version of await versionsOf(resource)) expect(version).toBeReady();
    // A recording has Services, but not the API server's own list of their addresses. It warns as it repairs that.
    expect(await cluster.list(KubeEvent, { fields: 'type=Warning,reason!=ClusterIPNotAllocated' })).toEqual(
      [],
    );
    for (const operator of Object.values(operators)) expect(operator.logs({ level: 'error' })).toEqual([]);
  });

  if (has(release, 'further users and servers')) testFurtherAccounts(() => upgrade);
  if (has(release, 'Orphan')) testOrphans(() => upgrade);
  if (has(release, 'key filters')) testKeyFilters(() => upgrade);
  if (has(release, 'cert-utils')) testJavaStores(() => upgrade);
  if (has(release, 'web-app')) {
    testWebhookCertificates(() => upgrade);
    testWebApps(() => upgrade);
  }

  test.each(serverNames)('%s: a Secret of the release still follows its resource', async (server) => {
    const namespace = cluster.in(server);
    const old = await credentialsOf(cluster, server, 'custom');
    expect(old).toHaveProperty('LOGIN');

    // A key goes only if the field manager that wrote it is still ours.
    await namespace.patch<Account>(accountKinds[server], 'custom', {
      metadata: { annotations: { [rotate]: 'after the upgrade' } },
      spec: { secretTemplate: null },
    });
    await cluster.eventually(async () => !(await canLogIn(servers[server], old)));

    const values = await credentialsOf(cluster, server, 'custom');
    expect(values).not.toHaveProperty('LOGIN');
    expect(await canLogIn(servers[server], values)).toBe(true);
  });

  test.each(serverNames)(
    '%s: what the release retained goes back to a resource of that name',
    async (server) => {
      const namespace = cluster.in(server);

      await namespace.create<Account>(accountKinds[server], 'retained', { spec: {} });
      await namespace.waitForReady<Account>(accountKinds[server], 'retained');

      const values = await credentialsOf(cluster, server, 'retained');
      expect(before.servers[server]).toContain(values.username);
      expect(await canLogIn(servers[server], values)).toBe(true);
      if (server === 'ldap') return;
      expect(await servers[server].query('SELECT * FROM ??.orders', [values.database])).toEqual([
        { item: 'rope' },
      ]);
    },
  );

  test.each(['mysql', 'mariadb'] as const)(
    '%s: a resource of the release takes up the new fields',
    async (server) => {
      const shop = new Tenant(servers[server], cluster.in(server), 'defaults');
      const secret = recordedOf(Secret, server, shop.secretName);
      const { database: schemaName, username: userName } = secretText(secret);
      const users = [{ name: 'reports', privileges: ['SELECT'], maxConnections: 5 }];

      await shop.edit({ server: 'default', schemaName, userName, users, deletionPolicy: 'Orphan' });
      const { status } = await shop.ready();

      expect(await shop.user('reports').query('SELECT item FROM orders')).toEqual([{ item: 'rope' }]);
      expect(await servers[server].query('SELECT id FROM windlass.server')).toEqual([
        { id: status?.serverId },
      ]);
      expect(Date.parse(status!.lastRotationTime!)).toBe(
        passwordTimeOf(recordedOf(accountKinds[server], server, 'defaults'), secret),
      );
      expect((await shop.namespace.get(Secret, shop.secretName)).metadata.ownerReferences).toBeUndefined();
      for (const version of await versionsOf(secret)) expect(version.data).toEqual(secret.data);
      expect(await canLogIn(servers[server], secretText(secret))).toBe(true);
    },
  );

  test('a changed Secret rolls each workload once more, through the annotation that the release wrote', async () => {
    const namespace = cluster.in('watches');
    const watch = await namespace.get(SecretWatch, 'rolled');

    await namespace.patch(Secret, 'selected', { stringData: { token: 'after the upgrade' } });
    const { status } = await settledAfter(namespace, watch);

    for (const workload of watch.spec.restart) expect(await rollsOf(namespace, workload)).toBe(2);
    expect((await namespace.get(Deployment, 'rolled')).spec?.template.metadata?.annotations).toEqual({
      'secrets.windlass.dev/rolled': status!.lastChangeTime,
    });
  });

  test('a new CA reaches the bundles that the release wrote', async () => {
    const { cert } = await createAuthority();

    for (const source of ['steady', 'replaced', 'ending']) await setSource(cluster.in('ca'), source, cert);

    await cluster.eventually(async () => {
      const bundles = (await dumpObjects(cluster)).filter(isTarget).flatMap(bundlesIn);
      expect(bundles).toEqual(
        recorded
          .filter(isTarget)
          .flatMap(bundlesIn)
          .map(() => expect.stringContaining(cert)),
      );
    });
  });

  test('every target can opt out, and keeps only what its owner wrote', async () => {
    const optOut = { [fromSecret]: null, [fromConfigMap]: null, [certUtils]: null, [overlap]: null };
    const withoutBundles = (object: KubeObject) =>
      JSON.parse(JSON.stringify(object), (key, value) =>
        ['metadata', 'status', 'ca.crt', 'caBundle'].includes(key) ? undefined : value,
      );

    for (const target of recorded.filter(isTarget)) {
      const [scope, kind, { name }] = [scopeOf(cluster, target), kindOf(target), target.metadata];
      await scope.annotate(kind, name, optOut);
      const released = await scope.waitFor(
        kind,
        name,
        (object) => !object.metadata.annotations && bundlesIn(object).join('') === '',
      );
      expect(withoutBundles(released)).toEqual(withoutBundles(target));
    }
  });

  test('ldap: a resource of the release takes up the new fields', async () => {
    const namespace = cluster.in('ldap');
    const values = await credentialsOf(cluster, 'ldap', 'defaults');

    const spec = { deletionPolicy: 'Orphan' as const, rotation: { every: '365d' } };
    await namespace.patch(LDAPServiceAccount, 'defaults', { spec });
    const { status = {} } = await namespace.waitForReady(LDAPServiceAccount, 'defaults');
    const { metadata } = await namespace.get(Secret, 'ldap-sa-defaults');
    expect(metadata.ownerReferences).toBeUndefined();
    expect(metadata.annotations).toMatchObject({
      'windlass.dev/server-id': status.serverId,
      'windlass.dev/ignore-keys': 'old-password,new-password',
    });
    const created = passwordTimeOf(
      recordedOf(LDAPServiceAccount, 'ldap', 'defaults'),
      recordedOf(Secret, 'ldap', 'ldap-sa-defaults'),
    );
    expect(status).toMatchObject({
      serverId: expect.any(String),
      lastRotationTime: new Date(created).toISOString(),
      nextRotationTime: new Date(created + milliseconds('365d')).toISOString(),
    });

    const backup = await lose(namespace, 'defaults');
    expect(await canLogIn(servers.ldap, values)).toBe(true);
    await restoreBackup(namespace, ofFirstRelease(backup), 'Secret');
    await namespace.waitForReady(LDAPServiceAccount, 'defaults');
    expect(await credentialsOf(cluster, 'ldap', 'defaults')).toEqual(values);
    expect(await canLogIn(servers.ldap, values)).toBe(true);

    await namespace.patch(LDAPServiceAccount, 'defaults', { spec: { deletionPolicy: 'Delete' } });
    await namespace.waitFor(Secret, 'ldap-sa-defaults', (secret) => secret.metadata.ownerReferences);
  });

  test('every resource can be deleted, and leaves nothing behind', async () => {
    for (const server of serverNames) {
      const namespace = cluster.in(server);
      for (const { metadata } of await namespace.list<Account>(accountKinds[server]))
        await namespace.patch<Account>(accountKinds[server], metadata.name, {
          spec: { deletionPolicy: 'Delete' },
        });
    }
    for (const kind of resourceKinds)
      for (const resource of await cluster.list(kind))
        await scopeOf(cluster, resource).delete(kind, resource.metadata.name);

    await cluster.eventually(async () => {
      for (const kind of resourceKinds) expect(await cluster.list(kind)).toEqual([]);
      for (const server of serverNames) expect(await cluster.in(server).list(Secret)).toEqual([]);
    });
    const left = await dumpServers(servers);
    expect(left.mysql + left.mariadb).not.toContain('prod');
    // The one mention of an account is the membership that an administrator had added.
    expect(left.ldap.split('\n').filter((line) => line.includes(accountBase))).toHaveLength(1);
    expect(await new Administrator(servers.ldap).membersOf({ dn: `cn=dev-own,${groupBase}` })).toEqual([
      alice,
      `uid=svc-custom,${accountBase}`,
    ]);
  });

  test('no operator has logged an error while things were changed and deleted', () => {
    for (const operator of Object.values(operators)) expect(operator.logs({ level: 'error' })).toEqual([]);
  });
});
