/** The life of an operator that makes its own certificates. The tests follow on from each other. */
import { execFile } from 'node:child_process';
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { connect } from 'node:tls';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import {
  CustomResourceDefinition,
  MutatingWebhookConfiguration,
  Pod,
  Secret,
  secretText,
  ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import {
  createAuthority,
  issueCertificate,
  startControlPlane,
  type RunningOperator,
} from '@windlass/testing';
import { failuresDuring } from '../../support/steady-requests.ts';
import { Lamp } from '../fixtures/versions-and-hooks.ts';
import { fixture } from '../support/fixture.ts';
import { OldLamp } from '../support/old-lamp.ts';
import { openSite, portOf } from '../support/webhook-site.ts';

const [cluster, versionsAndHooks] = await Promise.all([startControlPlane(), fixture('versions-and-hooks')]);
const site = await openSite(cluster, versionsAndHooks);
const namespace = await cluster.namespace();
const home = cluster.in(versionsAndHooks.name);
const [crdName, secretName] = ['lamps.test.windlass.dev', 'test-versions-and-hooks-webhooks'];
const day = 86_400_000;
const env = { WINDLASS_WEBHOOK_CA_OVERLAP: '3s' };
let replicas: RunningOperator[] = [];

const material = async () => secretText(await home.get(Secret, secretName));
const migrate = (...flags) =>
  promisify(execFile)(process.execPath, [
    versionsAndHooks.bundle,
    'migrate',
    `--kubeconfig=${cluster.access.kubeconfig}`,
    ...flags,
  ]);

async function caBundles() {
  const kinds = [MutatingWebhookConfiguration, ValidatingWebhookConfiguration];
  const configurations = await Promise.all(kinds.map((kind) => cluster.get(kind, versionsAndHooks.name)));
  const { spec } = await cluster.get(CustomResourceDefinition, crdName);
  const all = [spec.conversion?.webhook, ...configurations.flatMap(({ webhooks }) => webhooks)];
  return [...new Set(all.map((webhook) => atob(webhook?.clientConfig?.caBundle ?? '')))];
}

/** Waits until there is one CA, which every caBundle has, and every replica serves its certificate. Returns the Secret. */
function agreement(condition = (_material) => true) {
  return cluster.eventually(async () => {
    const now = await material();
    expect(condition(now)).toBe(true);
    expect(now['ca.crt'].match(/BEGIN/g)).toHaveLength(1);
    expect(await caBundles()).toEqual([now['ca.crt']]);
    const certificate = new X509Certificate(now['tls.crt']);
    expect(certificate.verify(new X509Certificate(now['ca.crt']).publicKey)).toBe(true);
    for (const replica of replicas)
      expect(replica.logs({ msg: 'The webhooks have a certificate' }).at(-1)?.serialNumber).toBe(
        certificate.serialNumber,
      );
    return now;
  });
}

/** It needs conversion, mutation and validation. */
async function request(name) {
  const draft = { metadata: { labels: { mark: 'eco' } }, spec: { colour: 'red' } };
  expect((await namespace.create(OldLamp, name, draft, { dryRun: true })).spec.power).toBe(9);
}

test('two replicas start cold, on objects stored in the old version, agree on one CA and become ready', async () => {
  const [crd] = structuredClone(site.manifests);
  crd.spec.versions = [{ ...crd.spec.versions[1], storage: true }];
  delete crd.spec.conversion;
  await cluster.install([crd]);
  for (const name of ['desk', 'floor'])
    await namespace.apply(OldLamp, name, { spec: { colour: 'red', cord: name } });
  await cluster.install(site.manifests);

  replicas = await Promise.all([site.startReplica(env), site.startReplica(env)]);
  await cluster.eventually(async () => (await replicas[0].probe('/readyz')).text.includes('lamps'));
  await Promise.all(replicas.map((replica) => site.addEndpoint(replica)));
  await Promise.all(replicas.map((replica) => replica.waitUntilReady()));
  await agreement();
  expect(replicas.flatMap((replica) => replica.logs({ msg: /^(Made|Renewed) the webhooks/ }))).toHaveLength(
    1,
  );
  expect((await namespace.waitForReady(Lamp, 'desk')).spec).toEqual({ color: 'red', watts: 40 });
});

test('no request fails while a certificate that comes due is renewed', async () => {
  const before = await material();
  const expiring = await issueCertificate(
    { cert: before['ca.crt'], key: before['ca.key'] },
    {
      name: 'soon',
      hosts: ['127.0.0.1', `${secretName}.${home.name}.svc`],
      notAfter: new Date(Date.now() + 30 * day + 3000),
    },
  );
  const failures = await failuresDuring(request, async () => {
    await home.patch(Secret, secretName, {
      stringData: { 'tls.crt': expiring.cert, 'tls.key': expiring.key },
    });
    const after = await agreement((now) => now['tls.crt'] !== expiring.cert);
    expect(after['ca.crt']).toBe(before['ca.crt']);
  });
  expect(failures).toEqual([]);
  const expiry = (await replicas[0].metrics()).sum('windlass_webhook_certificate_expiry_time_seconds');
  expect(expiry * 1000).toBeGreaterThan(Date.now() + 89 * day);
});

test('no request fails while a CA that is due is replaced', async () => {
  const before = await material();
  const due = await createAuthority({ notAfter: new Date(Date.now() + 300 * day) });
  const failures = await failuresDuring(request, async () => {
    await home.patch(Secret, secretName, {
      stringData: { 'ca.crt': due.cert + before['ca.crt']!, 'ca.key': due.key },
    });
    await agreement((now) => ![due.key, before['ca.key']].includes(now['ca.key']));
  });
  expect(failures).toEqual([]);
});

test('no request fails when the Secret is deleted, which replaces the CA', async () => {
  const before = await material();
  const failures = await failuresDuring(request, async () => {
    await home.delete(Secret, secretName);
    await agreement((now) => now['ca.key'] !== before['ca.key']);
  });
  expect(failures).toEqual([]);
});

test('no request fails during a rolling restart, though the Service hears late of each stop', async () => {
  const before = await material();
  const failures = await failuresDuring(request, async () => {
    const exits: Promise<unknown>[] = [];
    for (const [index, old] of [...replicas].entries()) {
      await site.addEndpoint((replicas[index] = await site.startReplica(env)));
      const port = await portOf(old);
      exits.push(old.stop());
      await old.waitForLog({ msg: 'Stopping' });
      const late = connect({ port, host: '127.0.0.1', ca: before['ca.crt'] });
      await once(late, 'secureConnect');
      late.end();
      site.removeEndpoint(old);
    }
    expect(await Promise.all(exits)).toMatchObject([{ code: 0 }, { code: 0 }]);
  });
  expect(failures).toEqual([]);
  expect(await agreement()).toEqual(before);
});

test('a configuration that is deleted is reported, and gets its caBundle when it is back', async () => {
  await cluster.delete(ValidatingWebhookConfiguration, versionsAndHooks.name);
  await cluster.eventually(async () =>
    (await replicas[0].probe('/readyz')).text.includes(
      'ValidatingWebhookConfiguration test-versions-and-hooks is missing',
    ),
  );
  expect(await replicas[0].probe('/readyz/webhooks')).toMatchObject({ status: 200 });
  await cluster.install(site.manifests);
  await agreement();
  await replicas[0].waitUntilReady();
});

test('a Secret that is garbled is made anew', async () => {
  await home.patch(Secret, secretName, { stringData: { 'ca.crt': 'oops', 'tls.key': '' } });
  await agreement((now) => now['tls.key'] !== '');
  await cluster.eventually(() => namespace.create(Lamp, 'new', { spec: { color: 'red' } }, { dryRun: true }));
  expect(replicas.flatMap((replica) => replica.logs({ level: 'error' }))).toEqual([]);
});

test('migrate stores every object in the present version, and trims storedVersions', async () => {
  const storedVersions = async () =>
    (await cluster.get(CustomResourceDefinition, crdName)).status?.storedVersions;
  expect(await storedVersions()).toEqual(['v1alpha1', 'v1']);
  expect((await migrate()).stdout).toBe(`All 2 ${crdName} are stored in v1\n`);
  expect(await storedVersions()).toEqual(['v1']);
  expect((await namespace.get(OldLamp, 'floor')).spec).toEqual({ colour: 'red', cord: 'floor', power: 40 });
});

test("with every replica down, the operator's own pods and the system's can still be created", async () => {
  for (const replica of replicas) await replica.kill();
  const pod = {
    metadata: { labels: { mark: 'lit' } },
    spec: { containers: [{ name: 'app', image: 'app' }] },
  };
  await expect(namespace.create(Pod, 'lit', pod)).rejects.toThrow('failed calling webhook');
  for (const spared of [home, cluster.in('kube-system')])
    await spared.create(Pod, 'lit', pod, { dryRun: true });
});

test('once the conversion is removed, objects that were applied in the old version work with no operator', async () => {
  await site.addEndpoint(await site.startReplica(env));
  for (const replica of replicas) site.removeEndpoint(replica);
  expect((await migrate('--remove-conversion')).stdout).toMatch(
    /last applied Lamp \S+desk in \S+v1alpha1\. Its next apply needs --force-conflicts[^]*no longer has v1alpha1 or a conversion webhook/,
  );
  for (const kind of [MutatingWebhookConfiguration, ValidatingWebhookConfiguration])
    await cluster.delete(kind, versionsAndHooks.name);
  site[Symbol.dispose]();

  const { spec } = await cluster.get(CustomResourceDefinition, crdName);
  expect([spec.conversion, spec.versions.map(({ name }) => name)]).toEqual([
    { strategy: 'None' },
    ['v1', 'v1beta1'],
  ]);
  const applied = await cluster.eventually(() =>
    namespace.apply(Lamp, 'desk', { spec: { color: 'blue' } }, { force: true }),
  );
  expect(applied.metadata.managedFields?.map(({ apiVersion }) => apiVersion)).not.toContain(
    OldLamp.apiVersion,
  );
  expect((await migrate('--remove-conversion')).stdout).toContain('All 2');
});
