import { createPrivateKey, X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import {
  createAuthority,
  issueCertificate,
  sharedCluster,
  type KeyPair,
  type TestNamespace,
} from '@windlass/testing';
import * as fc from 'fast-check';
import { writeJks } from '../../apps/cert-utils/src/jks/store.ts';
import { app } from '../support/app.ts';
import { listStore, runKeytool, shakeHands } from './java.ts';
import {
  bytesIn,
  createBundle,
  createTls,
  keystores,
  prefixed,
  tlsData,
  truststore,
  waitForNew,
} from './objects.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('cert-utils'));

const hosts = ['127.0.0.1'];
const root = await createAuthority({ keyType: 'rsa' });
const intermediate = await issueCertificate(root, { name: 'intermediate', intermediate: true });
const rsa = await issueCertificate(intermediate, { name: 'rsa', hosts, keyType: 'rsa' });
const ec = await issueCertificate(intermediate, { name: 'ec', hosts });
const systemBundle = [...new Set(rootCertificates.map((pem) => new X509Certificate(pem).toString()))];

/** The keys of a Secret with a whole chain, and the private key in this format. */
function chained({ cert, key }: KeyPair, type = 'pkcs8') {
  const converted = createPrivateKey(key).export({ type: type as 'pkcs8', format: 'pem' });
  return tlsData({ cert: cert + intermediate.cert, key: converted.toString() }, root);
}

async function withStores(namespace: TestNamespace, name: string, data, annotations = {}) {
  const created = await createTls(namespace, name, data, { ...keystores, ...annotations });
  return waitForNew(namespace, created, 'keystore.jks');
}

const partyOf = (secret: Secret, password = 'changeme') => ({
  keyStore: bytesIn(secret, 'keystore.jks'),
  trustStore: bytesIn(secret, 'truststore.jks'),
  password,
});

const trusting = (pems: string[]) =>
  Object.fromEntries(pems.map((pem, index) => [`alias${index}`, ['trustedCertEntry', pem]]));

test.concurrent('keytool finds the chain under "alias" and the CA, and signs with the key', async () => {
  const { keyStore, trustStore } = partyOf(await withStores(await operator.namespace(), 'tls', chained(rsa)));
  expect(await listStore(keyStore)).toEqual({ alias: ['PrivateKeyEntry', rsa.cert, intermediate.cert] });
  expect(await listStore(trustStore)).toEqual(trusting([root.cert]));
  const { output } = await runKeytool(keyStore, 'changeme', ['-certreq', '-alias', 'alias']);
  expect(output).toContain('BEGIN NEW CERTIFICATE REQUEST');
});

test.concurrent.each([
  ['PKCS#1', 'SEC1', 'pkcs1', 'sec1', 'pässwörd-密码-🔑'],
  ['PKCS#8', 'PKCS#8', 'pkcs8', 'pkcs8', ' "$ \\ '],
])(
  'Java shakes hands with an RSA key in %s on one side and an EC key in %s on the other',
  async (_, __, rsaType, ecType, password) => {
    const namespace = await operator.namespace();
    const annotations = { 'java-keystore-password': password };
    const server = await withStores(namespace, 'server', chained(rsa, rsaType), annotations);
    const client = await withStores(namespace, 'client', chained(ec, ecType), annotations);
    expect(await shakeHands(partyOf(server, password), partyOf(client, password))).toBe(
      'client saw CN=rsa, server saw CN=ec',
    );
  },
);

test.concurrent("Java trusts a ConfigMap's whole system bundle, and nobody who is not in it", async () => {
  const namespace = await operator.namespace();
  const party = partyOf(await withStores(namespace, 'tls', chained(ec)));
  const created = await createBundle(namespace, 'trust', { 'ca-bundle.crt': systemBundle.join('\n') });
  const before = await waitForNew(namespace, created, 'truststore.jks');
  const client = (bundle: ConfigMap) => ({ ...party, trustStore: bytesIn(bundle, 'truststore.jks') });
  expect(await listStore(client(before).trustStore)).toEqual(trusting(systemBundle));
  await expect(shakeHands(party, client(before))).rejects.toThrow('PKIX path');

  const data = { 'ca-bundle.crt': [...systemBundle, root.cert].join('') };
  await namespace.patch(ConfigMap, 'trust', { data });
  const after = await waitForNew(namespace, before, 'truststore.jks');
  expect(await shakeHands(party, client(after))).toBe('client saw CN=ec, server saw CN=ec');
});

test.concurrent('two CAs with one subject both stay, from the key that source-ca-key names', async () => {
  const namespace = await operator.namespace();
  const twins = [await createAuthority({ name: 'twin' }), await createAuthority({ name: 'twin' })];
  const pems = twins.map(({ cert }) => cert);
  const annotations = {
    ...truststore,
    'source-ca-key': 'roots.pem',
    'java-keystore-password': 'geheimnis-ß',
  };
  const data = { 'ca-bundle.crt': root.cert, 'roots.pem': [...pems, ...pems].join('') };
  const bundle = await waitForNew(
    namespace,
    await createBundle(namespace, 'trust', data, annotations),
    'truststore.jks',
  );
  expect(bundle.data).toEqual(data);
  expect(await listStore(bytesIn(bundle, 'truststore.jks'), 'geheimnis-ß')).toEqual(trusting(pems));
});

test.concurrent('files as Windows saves them give the very same stores', async () => {
  const namespace = await operator.namespace();
  const clean = await withStores(namespace, 'clean', chained(ec, 'sec1'));
  for (const encoding of ['utf8', 'utf16le'] as const) {
    const data = Object.entries(chained(ec, 'sec1')).map(([key, text]) => [
      key,
      Buffer.from(`\uFEFF${text.trimEnd().replaceAll('\n', '\r\n')}`, encoding).toString('base64'),
    ]);
    const metadata = { annotations: prefixed(keystores) };
    const draft = { metadata, type: 'kubernetes.io/tls', data: Object.fromEntries(data) };
    const saved = await namespace.create(Secret, encoding, draft);
    expect(partyOf(await waitForNew(namespace, saved, 'keystore.jks'))).toEqual(partyOf(clean));
  }
});

test.concurrent('a renewal rewrites only the key store, and a new password both, in one write', async () => {
  const namespace = await operator.namespace();
  const first = await withStores(namespace, 'tls', chained(rsa));
  await namespace.patch(Secret, 'tls', { stringData: chained(ec) });
  const renewed = await waitForNew(namespace, first, 'keystore.jks');
  expect(partyOf(renewed).trustStore).toEqual(partyOf(first).trustStore);

  await namespace.annotate(Secret, 'tls', prefixed({ 'java-keystore-password': 'another' }));
  const { keyStore, trustStore } = partyOf(await waitForNew(namespace, renewed, 'keystore.jks'));
  expect(await listStore(keyStore, 'another')).toEqual({
    alias: ['PrivateKeyEntry', ec.cert, intermediate.cert],
  });
  expect(await listStore(trustStore, 'another')).toEqual(trusting([root.cert]));
  await expect(listStore(trustStore)).rejects.toThrow('password was incorrect');
});

test.concurrent('a store that is damaged or removed comes back byte for byte', async () => {
  const namespace = await operator.namespace();
  const before = await withStores(namespace, 'tls', chained(ec));
  const data = { 'keystore.jks': btoa('junk'), 'truststore.jks': null };
  const spoilt = await namespace.patch(Secret, 'tls', { data });
  expect((await waitForNew(namespace, spoilt, 'keystore.jks')).data).toEqual(before.data);
});

test.concurrent(
  'right stores from another writer are left as they are, and go after opting out',
  async () => {
    const namespace = await operator.namespace();
    const other = await createAuthority();
    const ours = partyOf(await withStores(namespace, 'model', chained(rsa)));
    // keytool writes them anew, with its own salt, dates, aliases and order.
    const rekey = async (store: Buffer, from: string, to: string) =>
      (await runKeytool(store, 'changeme', ['-keypasswd', '-alias', 'alias', '-keypass', from, '-new', to]))
        .store;
    const keyStore = await rekey(await rekey(ours.keyStore, 'changeme', 'between'), 'between', 'changeme');
    const importing = ['-importcert', '-noprompt', '-alias', 'other', '-file', 'ca.pem'];
    const { store: trustStore } = await runKeytool(ours.trustStore, 'changeme', importing, {
      'ca.pem': other.cert,
    });
    expect(keyStore).not.toEqual(ours.keyStore);

    const theirs = await namespace.create(Secret, 'tls', {
      metadata: { annotations: prefixed(keystores) },
      type: 'kubernetes.io/tls',
      stringData: { ...chained(rsa, 'pkcs1'), 'ca.crt': other.cert + root.cert },
      data: { 'keystore.jks': keyStore.toString('base64'), 'truststore.jks': trustStore.toString('base64') },
    });
    await operator.waitForPasses(theirs);
    expect((await namespace.get(Secret, 'tls')).data).toEqual(theirs.data);

    await namespace.annotate(Secret, 'tls', prefixed({ 'generate-java-keystores': null }));
    await namespace.waitFor(
      Secret,
      'tls',
      ({ data }) => !Object.keys(data).some((key) => key.endsWith('.jks')),
    );
  },
);

const chain = [rsa, intermediate].map(({ cert }) => new X509Certificate(cert).raw);
const derKey = ({ key }, type = 'pkcs8') =>
  createPrivateKey(key).export({ type: type as 'pkcs8', format: 'der' });

test.concurrent('keytool opens whatever the writer makes of random entries and passwords', () => {
  const trusted = fc.subarray(systemBundle.slice(0, 20));
  const password = fc.string({ unit: 'grapheme', minLength: 1 });
  const created = fc.integer({ min: -(10 ** 12), max: 10 ** 13 });
  return fc.assert(
    fc.property(fc.constantFrom(rsa, ec), trusted, password, created, async (own, pems, secret, created) => {
      const entryFor = (pem: string, alias: string) => ({
        alias,
        created,
        certificates: [new X509Certificate(pem).raw],
      });
      const entries = pems.map((pem, index) => entryFor(pem, `alias${index}`));
      const store = writeJks([...entries, { ...entryFor(own.cert, 'own'), key: derKey(own) }], secret);
      expect(await listStore(store, secret)).toEqual({
        ...trusting(pems),
        own: ['PrivateKeyEntry', own.cert],
      });
      expect((await runKeytool(store, secret, ['-certreq', '-alias', 'own'])).output).toContain('REQUEST');
    }),
    { seed: 17, numRuns: 6, endOnFailure: true },
  );
});

// The first two are what cert-utils-operator makes of this input.
test.concurrent.each([
  ['its key in PKCS#1', { key: derKey(rsa, 'pkcs1') }, 'pässword'],
  ['its password encoded byte by byte', {}, Buffer.from('pässword').toString('latin1')],
  ['another key', { key: derKey(root) }, 'pässword'],
  ['half the chain', { certificates: chain.slice(0, 1) }, 'pässword'],
  ['another alias', { alias: 'mine' }, 'pässword'],
])('a key store with %s is replaced', async (_, fault, password) => {
  const namespace = await operator.namespace();
  const annotations = { ...keystores, 'java-keystore-password': 'pässword' };
  const model = await withStores(namespace, 'model', chained(rsa), annotations);
  const entry = { alias: 'alias', created: 0, key: derKey(rsa), certificates: chain, ...fault };
  const theirs = await namespace.create(Secret, 'tls', {
    metadata: { annotations: prefixed(annotations) },
    type: 'kubernetes.io/tls',
    data: { ...model.data, 'keystore.jks': writeJks([entry], password).toString('base64') },
  });
  expect((await waitForNew(namespace, theirs, 'keystore.jks')).data).toEqual(model.data);
});

test.concurrent.each([
  ['ca.crt', 'keystore.jks', tlsData(ec)],
  ['certificate of its own', 'truststore.jks', tlsData({ cert: '', key: '' }, root)],
])('a Secret with no %s gets only %s, and no Warning', async (_, key, data) => {
  const namespace = await operator.namespace();
  const secret = await waitForNew(namespace, await createTls(namespace, 'tls', data, keystores), key);
  await operator.waitForPasses(secret);
  expect(Object.keys(secret.data!).sort()).toEqual([...Object.keys(data), key].sort());
  expect(await namespace.events(Secret, 'tls')).toEqual([]);
});
