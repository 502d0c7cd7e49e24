import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, type Kind } from '@windlass/runtime';
import { createAuthority, issueCertificate, sharedCluster, type TestNamespace } from '@windlass/testing';
import { app } from '../support/app.ts';
import {
  bytesIn,
  createBundle,
  createTls,
  info,
  keystores,
  prefixed,
  tlsData,
  waitForNew,
} from './objects.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('cert-utils'));
const authority = await createAuthority();
const first = await issueCertificate(authority, { name: 'first', keyType: 'rsa' });
const second = await issueCertificate(authority, { name: 'second' });
const systemBundle = rootCertificates.join('\n');

const explicitCurve = await readFile(new URL('explicit-curve.crt', import.meta.url), 'utf8');

const encrypted = (type: 'pkcs1' | 'pkcs8') =>
  createPrivateKey(first.key)
    .export({ type, format: 'pem', cipher: 'aes-256-cbc', passphrase: 'p' })
    .toString();

async function secretWithStores(data = {}) {
  const namespace = await operator.namespace();
  const annotations = { ...keystores, 'java-keystore-password': 'hunter2-password' };
  const created = await createTls(namespace, 'tls', { ...tlsData(first, authority), ...data }, annotations);
  return { namespace, good: await waitForNew(namespace, created, 'keystore.jks') };
}

async function bundleWithStore(data = {}) {
  const namespace = await operator.namespace();
  const created = await createBundle(namespace, 'trust', { 'ca-bundle.crt': authority.cert, ...data });
  return { namespace, good: await waitForNew(namespace, created, 'truststore.jks') };
}

/** The object gets this Warning, and stays as its user left it. Nothing fails, and no secret value gets out. */
async function expectWarning(namespace: TestNamespace, kind: Kind, edited, message: string | RegExp) {
  const { name } = edited.metadata;
  await namespace.waitForEvent(kind, name, { type: 'Warning', message });
  expect(await namespace.get(kind, name)).toEqual(edited);
  expect(operator.passes(edited).filter(({ result }) => result === 'Failed')).toEqual([]);
  const published = operator.output + JSON.stringify(await namespace.events(kind, name));
  for (const secret of ['hunter2', first.key.split('\n')[2]!, second.key.split('\n')[2]!])
    expect(published).not.toContain(secret);
}

test.concurrent.each([
  ['the key of another certificate', 'tls.key', second.key, 'tls.key does not match the first certificate'],
  ['the CA first', 'tls.crt', authority.cert + first.cert, 'tls.key does not match the first certificate'],
  ['an encrypted PKCS#8 key', 'tls.key', encrypted('pkcs8'), 'the key is encrypted'],
  ['an encrypted PKCS#1 key', 'tls.key', encrypted('pkcs1'), 'the key is encrypted'],
  ['a key that was cut short', 'tls.key', first.key.slice(0, 400), 'the key is damaged'],
  ['a password for a key', 'tls.key', 'hunter2', 'it holds no PEM private key'],
  ['a damaged chain', 'tls.crt', first.cert + authority.cert.slice(0, 200), 'certificate 2 is damaged'],
  ['an empty certificate', 'tls.crt', '', 'tls.crt is unusable, because it is empty'],
  ['a damaged CA', 'ca.crt', authority.cert.slice(100), /truststore.jks: ca.crt .* 1 is damaged/],
  [
    'a chain that Java cannot load',
    'tls.crt',
    first.cert + explicitCurve,
    /certificate 2 of tls.crt, .* curve/,
  ],
  [
    'a CA that Java cannot load',
    'ca.crt',
    authority.cert + explicitCurve,
    /certificate 2 of ca.crt, .* curve/,
  ],
  ['no CA any more', 'ca.crt', null, 'truststore.jks: there is no key ca.crt'],
])('a Secret with %s keeps its stores, until it is fixed', async (_, key, text, message) => {
  const { namespace, good } = await secretWithStores();
  const edited = await namespace.patch(Secret, 'tls', { data: { [key]: text && btoa(text) } });
  await expectWarning(namespace, Secret, edited, message);

  await namespace.patch(Secret, 'tls', { stringData: tlsData(second, authority) });
  const fixed = await waitForNew(namespace, good, 'keystore.jks');
  expect(bytesIn(fixed, 'truststore.jks')).toEqual(bytesIn(good, 'truststore.jks'));
});

test.concurrent('a key that spells out its curve is refused, though its certificate names it', async () => {
  const { namespace } = await secretWithStores();
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256', paramEncoding: 'explicit' });
  const der = privateKey.export({ type: 'sec1', format: 'der' });
  const [own, wanted] = [privateKey, createPrivateKey(second.key)].map((key) =>
    key.export({ format: 'jwk' }),
  );
  for (const number of ['d', 'x', 'y'] as const)
    der.write(wanted![number]!, der.indexOf(own![number]!, 0, 'base64url'), 'base64url');
  const key = createPrivateKey({ key: der, type: 'sec1', format: 'der' }).export({
    type: 'sec1',
    format: 'pem',
  });

  const edited = await namespace.patch(Secret, 'tls', {
    stringData: tlsData({ ...second, key: key.toString() }),
  });
  await expectWarning(namespace, Secret, edited, /keystore.jks: tls.key .* curve/);
});

test.concurrent('a damaged CA does not keep a renewed certificate out of the key store', async () => {
  const { namespace, good } = await secretWithStores();
  await namespace.patch(Secret, 'tls', { stringData: { ...tlsData(second), 'ca.crt': 'oops' } });
  const renewed = await waitForNew(namespace, good, 'keystore.jks');
  expect(bytesIn(renewed, 'truststore.jks')).toEqual(bytesIn(good, 'truststore.jks'));
  await expectWarning(namespace, Secret, renewed, 'ca.crt is unusable');
});

test.concurrent.each([
  ['generate-java-keystores', 'True', 'holds "True". Write "true" or "false"'],
  ['java-keystore-password', 'hunter2'.repeat(200), 'has more than 1024 characters'],
])('a bad value for %s leaves the stores', async (annotation, value, message) => {
  const { namespace } = await secretWithStores();
  const edited = await namespace.annotate(Secret, 'tls', prefixed({ [annotation]: value }));
  await expectWarning(namespace, Secret, edited, `${annotation} ${message}`);
});

test.concurrent.each([
  ['other.crt', 'there is no key other.crt'],
  ['constructor', 'there is no key constructor'],
  ['truststore.jks', 'Name the key that holds the PEM certificates'],
])('a ConfigMap whose source-ca-key is %s keeps its store', async (key, message) => {
  const { namespace } = await bundleWithStore();
  const edited = await namespace.annotate(ConfigMap, 'trust', prefixed({ 'source-ca-key': key }));
  await expectWarning(namespace, ConfigMap, edited, message);
});

const tooLarge = /truststore.jks: its \d+ bytes would take the \w+ past its size limit of 1048576 bytes/;
/** With it the system bundle fits, and its store does not. */
const filler = 'x'.repeat(2 ** 20 - systemBundle.length - 20_000);

test.concurrent('a store that would pass the size limit of its ConfigMap is not written', async () => {
  const { namespace, good } = await bundleWithStore({ filler });
  const edited = await namespace.patch(ConfigMap, 'trust', { data: { 'ca-bundle.crt': systemBundle } });
  await expectWarning(namespace, ConfigMap, edited, tooLarge);

  await namespace.patch(ConfigMap, 'trust', { data: { filler: null } });
  await waitForNew(namespace, good, 'truststore.jks');
});

test.concurrent('a trust store that is too large for its Secret does not hold up the key store', async () => {
  const { namespace, good } = await secretWithStores({ filler });
  await namespace.patch(Secret, 'tls', { stringData: { ...tlsData(second), 'ca.crt': systemBundle } });
  const renewed = await waitForNew(namespace, good, 'keystore.jks');
  expect(bytesIn(renewed, 'truststore.jks')).toEqual(bytesIn(good, 'truststore.jks'));
  await expectWarning(namespace, Secret, renewed, tooLarge);
});

test.concurrent(
  'a store that fills its ConfigMap to the last byte is written, and one more is not',
  async () => {
    const { namespace, good } = await bundleWithStore();
    const room = 2 ** 20 - authority.cert.length - bytesIn(good, 'truststore.jks').length - 'é'.length * 2;
    const filled = (name: string, length: number) =>
      createBundle(namespace, name, { ...good.data, filler: `é${'x'.repeat(length)}` });
    await waitForNew(namespace, await filled('full', room), 'truststore.jks');
    await expectWarning(namespace, ConfigMap, await filled('overfull', room + 1), tooLarge);
  },
);

test.concurrent('a Secret of another type, and an immutable one, are told why they get nothing', async () => {
  const namespace = await operator.namespace();
  const draft = {
    metadata: { annotations: prefixed({ ...keystores, ...info }) },
    stringData: tlsData(first),
  };
  const opaque = await namespace.create(Secret, 'opaque', draft);
  await expectWarning(namespace, Secret, opaque, 'the type kubernetes.io/tls');
  const frozen = await namespace.create(Secret, 'frozen', {
    ...draft,
    type: 'kubernetes.io/tls',
    immutable: true,
  });
  await expectWarning(namespace, Secret, frozen, 'immutable');
});
