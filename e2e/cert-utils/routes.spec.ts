import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { CustomResourceDefinition, Secret } from '@windlass/runtime';
import { createAuthority, issueCertificate, readManifests, runPlan, sharedCluster } from '@windlass/testing';
import { Route } from '../../apps/cert-utils/src/route.ts';
import { app } from '../support/app.ts';
import { createTls, info, prefixed, tlsData, waitForNew } from './objects.ts';

const cluster = await sharedCluster();
const [authority, inner] = await Promise.all([createAuthority(), createAuthority()]);
const first = await issueCertificate(authority, { name: 'first' });
const second = await issueCertificate(inner, { name: 'second', keyType: 'rsa' });

// A kept cluster may have it from an earlier run. No other spec uses it.
const crd = `${Route.plural}.${Route.group}`;
if (await cluster.find(CustomResourceDefinition, crd)) await cluster.delete(CustomResourceDefinition, crd);
await cluster.waitForDeletion(CustomResourceDefinition, crd);

// Without Routes it is ready, and serves Secrets. Every test below relies on its noticing them without a restart.
const operator = await cluster.startOperator(await app('cert-utils'));
const early = await operator.namespace();
await waitForNew(early, await createTls(early, 'tls', tlsData(first), info), 'tls.crt.info');
await cluster.install(await readManifests(join(import.meta.dirname, 'route-crd.yaml')));

const own = { 'certs-from-secret': 'tls' };
const both = { ...own, 'destinationCA-from-secret': 'inner' };
const served = { key: first.key, certificate: first.cert, caCertificate: authority.cert };
const reencrypting = { termination: 'reencrypt', ...served, destinationCACertificate: inner.cert };

/** The Route "web", in a namespace with the Secrets "tls" and "inner". */
async function routeWith(annotations, tls) {
  const namespace = await operator.namespace();
  await createTls(namespace, 'tls', tlsData(first, authority));
  await namespace.create(Secret, 'inner', { stringData: { 'ca.crt': inner.cert } });
  const metadata = { annotations: prefixed<string>(annotations) };
  const route = await namespace.create(Route, 'web', { metadata, spec: { tls } });
  const tlsNow = async () => (await namespace.get(Route, 'web')).spec.tls;
  return {
    namespace,
    route,
    annotate: (values) => namespace.annotate(Route, 'web', prefixed<string | null>(values)),
    expectTls: (wanted) => namespace.eventually(async () => expect(await tlsNow()).toEqual(wanted)),
    expectWarning: async (message: string | RegExp, staying) => {
      await namespace.waitForEvent(Route, 'web', { type: 'Warning', message });
      expect(await tlsNow()).toEqual(staying);
      expect(operator.output).not.toContain(first.key.split('\n')[2]);
    },
  };
}

test.concurrent('an edge Route gets key, certificate and CA, and follows a renewal', async () => {
  const { namespace, expectTls } = await routeWith(own, { termination: 'edge' });
  await expectTls({ termination: 'edge', ...served });

  const saved = `\uFEFF${second.key}${second.cert}${inner.cert}`.replaceAll('\n', '\r\n');
  await namespace.patch(Secret, 'tls', { stringData: tlsData({ cert: saved, key: saved }, inner) });
  const certificate = second.cert + inner.cert;
  await expectTls({ termination: 'edge', key: second.key, certificate, caCertificate: inner.cert });
});

test.concurrent('a plan prints no key, even one that a Secret has with its line ends spelt out', async () => {
  const namespace = await cluster.namespace();
  await createTls(namespace, 'tls', tlsData({ ...first, key: first.key.replaceAll('\n', '\\n') }, authority));
  const metadata = { annotations: prefixed<string>(own) };
  await namespace.create(Route, 'web', { metadata, spec: { tls: { termination: 'edge' } } });
  const { stdout } = await runPlan(cluster, await app('cert-utils'), ['-n', namespace.name]);
  expect(stdout).toContain('+ spec.tls.key: (secret)');
  expect(stdout).not.toContain(first.key.split('\n')[1]);
});

test.concurrent('each annotation that goes takes its own fields along', async () => {
  const { annotate, expectTls } = await routeWith(both, { termination: 'reencrypt' });
  await expectTls(reencrypting);
  await annotate({ 'inject-CA': 'false' });
  await expectTls({ ...reencrypting, caCertificate: undefined });
  await annotate({ 'certs-from-secret': null });
  await expectTls({ termination: 'reencrypt', destinationCACertificate: inner.cert });
  await annotate({ 'destinationCA-from-secret': null });
  await expectTls({ termination: 'reencrypt' });
});

test.concurrent("a user's own fields stay, beside ours and after them", async () => {
  const theirs = { termination: 'reencrypt', caCertificate: 'mine', destinationCACertificate: 'mine too' };
  const { annotate, expectTls } = await routeWith({ ...own, 'inject-CA': 'false' }, theirs);
  await expectTls({ ...served, ...theirs });
  await annotate({ 'certs-from-secret': null });
  await expectTls(theirs);
});

test.concurrent('a Route that is right already keeps its spec, and an edit is undone', async () => {
  const { namespace, route, expectTls } = await routeWith(both, reencrypting);
  await namespace.eventually(() => operator.passes(route).some(({ result }) => result === 'Reconciled'));
  expect(await namespace.get(Route, 'web')).toMatchObject({ metadata: { generation: 1 }, spec: route.spec });
  await namespace.patch(Route, 'web', { spec: { tls: { certificate: second.cert, key: null } } });
  await expectTls(reencrypting);
});

test.concurrent(
  'a Secret that comes late is found, and one that goes leaves the Route as it is',
  async () => {
    const edge = { termination: 'edge' };
    const { namespace, expectTls, expectWarning } = await routeWith({ 'certs-from-secret': 'late' }, edge);
    await expectWarning('late does not exist', edge);
    await createTls(namespace, 'late', tlsData(first, authority));
    await expectTls({ ...edge, ...served });

    const since = operator.mark();
    await namespace.delete(Secret, 'late');
    await operator.waitForLog({ object: `${namespace.name}/web`, result: 'Waiting' }, { since });
    await expectWarning('late does not exist', { ...edge, ...served });
  },
);

test.concurrent.each([
  ['tls', 'tls.key', second.key, 'Secret tls: tls.key does not match'],
  ['tls', 'tls.crt', first.cert.slice(0, 300), 'certificate 1 is damaged'],
  ['tls', 'ca.crt', null, 'Secret tls: there is no key ca.crt'],
  ['inner', 'ca.crt', 'junk', 'Secret inner: ca.crt is unusable'],
])('the Secret %s with a bad %s leaves the last good fields', async (name, key, text, message) => {
  const { namespace, expectTls, expectWarning } = await routeWith(both, { termination: 'reencrypt' });
  await expectTls(reencrypting);
  await namespace.patch(Secret, name, { data: { [key]: text && btoa(text) } });
  await expectWarning(message, reencrypting);
});

test.concurrent('a new certificate that comes with no CA does not keep the old CA', async () => {
  const { namespace, annotate, expectTls } = await routeWith(own, { termination: 'edge' });
  await expectTls({ termination: 'edge', ...served });
  await createTls(namespace, 'public', tlsData(second));
  await annotate({ 'certs-from-secret': 'public' });
  await expectTls({ termination: 'edge', key: second.key, certificate: second.cert });
});

test.concurrent("a Route cannot take another namespace's Secret", async () => {
  const theirs = { 'certs-from-secret': `${early.name}/tls` };
  const { expectWarning } = await routeWith(theirs, { termination: 'edge' });
  await expectWarning("in the Route's own namespace", { termination: 'edge' });
});

test.concurrent.each([
  ['passthrough', { termination: 'passthrough' }, 'to be edge or reencrypt', {}],
  ['plain', undefined, 'to be edge or reencrypt', {}],
  ['edge', { termination: 'edge' }, /destinationCA-from-secret needs .* to be reencrypt/, served],
])('a %s Route gets only what OpenShift allows it, and a Warning', async (_, tls, message, fields) => {
  const { expectTls, expectWarning } = await routeWith(both, tls);
  const wanted = tls && { ...tls, ...fields };
  await expectTls(wanted);
  await expectWarning(message, wanted);
});
