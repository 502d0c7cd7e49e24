import { X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText } from '@windlass/runtime';
import { createAuthority, issueCertificate, sharedCluster, type RunningOperator } from '@windlass/testing';
import { app } from '../support/app.ts';
import { alert, createBundle, createTls, info, keystores, prefixed, tlsData, waitForNew } from './objects.ts';

const cluster = await sharedCluster();
const certUtils = await app('cert-utils');
const operator = await cluster.startOperator(certUtils);
const authority = await createAuthority({ name: 'Our CA' });

const day = 86_400_000;
const expiring = { type: 'Warning', reason: 'Certs Soon to Expire' };
/** Certificates count in whole seconds. */
const fromNow = (time: number) => new Date(Math.round((Date.now() + time) / 1000) * 1000);
const expiringIn = (time: number) => issueCertificate(authority, { name: 'shop', notAfter: fromNow(time) });

async function gaugesOf(running: RunningOperator, namespace: string) {
  const { samples } = await running.metrics();
  return samples.filter(
    ({ name, labels }) => name.startsWith('certutils_') && labels.namespace === namespace,
  );
}

test.concurrent(
  'the text names what a person looks for in each certificate, and follows a renewal',
  async () => {
    const namespace = await operator.namespace();
    const notAfter = fromNow(day);
    const leaf = await issueCertificate(authority, { name: 'Zoë', hosts: ['shop.example.com'], notAfter });
    // Some tools keep the key in the same file.
    const data = { ...tlsData(leaf, authority), 'tls.crt': leaf.key + leaf.cert + authority.cert };
    const secret = await waitForNew(namespace, await createTls(namespace, 'tls', data, info), 'tls.crt.info');

    const { 'tls.crt.info': own, 'ca.crt.info': ca } = secretText(secret);
    expect(own!.match(/Subject: .*/g)).toEqual(['Subject: CN=Zoë', 'Subject: CN=Our CA']);
    for (const fact of ['Issuer: CN=Our CA', 'shop.example.com', `Not After: ${notAfter.toUTCString()}`])
      expect(own).toContain(fact);
    expect(own).not.toContain('PRIVATE');
    expect(ca).toMatch(/Subject: CN=Our CA[^]*CA: true/);

    await namespace.patch(Secret, 'tls', { stringData: tlsData(await expiringIn(day)) });
    expect(secretText(await waitForNew(namespace, secret, 'tls.crt.info'))).toMatchObject({
      'tls.crt.info': expect.stringContaining('Subject: CN=shop'),
      'ca.crt.info': ca,
    });
  },
);

test.concurrent(
  'a whole system bundle fits as text beside its store, and 257 certificates do not',
  async () => {
    const namespace = await operator.namespace();
    const data = { ...tlsData(await expiringIn(day)), 'ca.crt': rootCertificates.join('\n') };
    const created = await createTls(namespace, 'tls', data, { ...info, ...keystores });
    const secret = await waitForNew(namespace, created, 'ca.crt.info');
    expect(secretText(secret)['ca.crt.info']!.match(/^Certificate:/gm)).toHaveLength(rootCertificates.length);

    const start = new X509Certificate(authority.cert).raw.subarray(0, -3);
    const many = Array.from({ length: 257 }, (_, index) =>
      Buffer.concat([start, Buffer.from(String(index + 100))]),
    );
    const bundle = many.map((der) => new X509Certificate(der).toString()).join('');
    await namespace.patch(Secret, 'tls', { stringData: { 'ca.crt': bundle } });
    await namespace.waitForEvent(Secret, 'tls', { type: 'Warning', message: 'more than 256 certificates' });
    expect((await namespace.get(Secret, 'tls')).data?.['ca.crt.info']).toBe(secret.data?.['ca.crt.info']);
  },
);

test.concurrent('taking an annotation away removes its keys, and nothing else', async () => {
  const namespace = await operator.namespace();
  const data = { ...tlsData(await expiringIn(day), authority), own: 'kept' };
  const created = await createTls(namespace, 'tls', data, { ...info, ...keystores });
  const full = await waitForNew(namespace, created, 'keystore.jks');

  await namespace.annotate(Secret, 'tls', prefixed({ 'generate-java-keystores': 'false' }));
  const { 'keystore.jks': _keys, 'truststore.jks': _trust, ...rest } = full.data!;
  expect((await waitForNew(namespace, full, 'keystore.jks')).data).toEqual(rest);
  await namespace.annotate(Secret, 'tls', prefixed({ 'generate-cert-info': null }));
  expect((await waitForNew(namespace, full, 'tls.crt.info')).data).toEqual(created.data);

  const bundle = await createBundle(namespace, 'trust', { 'ca-bundle.crt': authority.cert });
  const withStore = await waitForNew(namespace, bundle, 'truststore.jks');
  await namespace.annotate(ConfigMap, 'trust', prefixed({ 'generate-java-truststore': null }));
  const { data: left, binaryData } = await waitForNew(namespace, withStore, 'truststore.jks');
  expect([left, binaryData]).toEqual([bundle.data, undefined]);
});

test.concurrent('the gauges have the latest start and the earliest end, while a Secret opts in', async () => {
  const namespace = await operator.namespace();
  const [notBefore, notAfter] = [fromNow(-60_000), fromNow(day)];
  const issuer = await issueCertificate(authority, { name: 'issuer', intermediate: true, notAfter });
  const leaf = await issueCertificate(issuer, { name: 'shop', notBefore });
  const data = tlsData({ ...leaf, cert: leaf.cert + issuer.cert });
  await createTls(namespace, 'silent', data);
  await createTls(namespace, 'tls', data, alert);

  const message = `Certificate 2 of tls.crt expires at ${notAfter.toISOString()}`;
  await namespace.waitForEvent(Secret, 'tls', { ...expiring, message });
  const labels = { name: 'tls', namespace: namespace.name };
  expect(await gaugesOf(operator, namespace.name)).toEqual([
    { name: 'certutils_certificate_issue_time', labels, value: notBefore.getTime() / 1000 },
    { name: 'certutils_certificate_expiry_time', labels, value: notAfter.getTime() / 1000 },
  ]);

  await namespace.annotate(Secret, 'tls', prefixed({ 'generate-cert-expiry-alert': null }));
  await namespace.eventually(async () => expect(await gaugesOf(operator, namespace.name)).toEqual([]));
});

test.concurrent('by default the Warning comes within 90 days, and only where it is asked for', async () => {
  const namespace = await operator.namespace();
  const secrets = [
    await createTls(namespace, 'in-89-days', tlsData(await expiringIn(89 * day)), alert),
    await createTls(namespace, 'in-91-days', tlsData(await expiringIn(91 * day)), alert),
    await createTls(namespace, 'in-10-years', tlsData(await expiringIn(3650 * day)), alert),
    await createTls(namespace, 'unasked', tlsData(await expiringIn(day)), info),
    await createTls(namespace, 'yesterday', tlsData(await expiringIn(-day)), alert),
  ];
  const messages: string[][] = [];
  for (const secret of secrets) {
    await operator.waitForPasses(secret);
    messages.push((await namespace.events(Secret, secret.metadata.name)).map(({ message }) => message));
  }
  const saying = (verb: string) => [expect.stringContaining(`tls.crt ${verb} at`)];
  expect(messages).toEqual([saying('expires'), [], [], [], saying('expired')]);
  // A timer of ten years that overflowed would fire at once.
  expect(JSON.stringify(operator.passes(secrets[2]!))).not.toContain('"cause":"wakeAt"');
});

test.concurrent(
  'the Warning starts when the threshold is crossed, and is repeated as often as asked',
  async () => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(certUtils, { asProcess: true });
    const secret = await createTls(namespace, 'tls', tlsData(await expiringIn(100 * day)), {
      ...alert,
      'cert-soon-to-expire-check-frequency': '12h',
    });
    await own.advance('9d');
    await own.waitForPasses(secret);
    expect(await namespace.events(Secret, 'tls')).toEqual([]);

    await own.advance('25h');
    await namespace.waitForEvent(Secret, 'tls', expiring);
    await own.advance('12h');
    await namespace.eventually(async () =>
      expect(await namespace.events(Secret, 'tls')).toMatchObject([{ ...expiring, count: 2 }]),
    );

    await own.advance('90d');
    await namespace.waitForEvent(Secret, 'tls', { ...expiring, message: 'expired at' });
  },
);

test.concurrent.each([
  ['cert-soon-to-expire-threshold', '90 days', 'Using 2160h'],
  ['cert-soon-to-expire-check-frequency', '1ms', 'Using 1h'],
  ['cert-expiry-check-frequency', 'weekly', 'Using 168h'],
])('%s: "%s" gets a Warning, and does not silence the alert', async (annotation, value, effect) => {
  const namespace = await operator.namespace();
  await createTls(namespace, 'tls', tlsData(await expiringIn(day)), { ...alert, [annotation]: value });
  const message = new RegExp(`^${effect}: .*/${annotation} holds "${value}"`);
  expect(await namespace.waitForEvent(Secret, 'tls', { message })).toMatchObject({ type: 'Warning' });
  await namespace.waitForEvent(Secret, 'tls', expiring);
});

test.concurrent('a certificate whose expiry cannot be read gets a Warning', async () => {
  const namespace = await operator.namespace();
  await createTls(namespace, 'tls', tlsData({ cert: authority.cert.slice(0, 99), key: '' }), alert);
  const message = /^Cannot watch for expiry: .*certificate 1 is damaged/;
  expect(await namespace.waitForEvent(Secret, 'tls', { message })).toMatchObject({ type: 'Warning' });
});

test.concurrent('--all-certificates gives every TLS Secret its gauges, and no write or Event', async () => {
  const namespace = await cluster.namespace();
  const data = tlsData(await expiringIn(day));
  const secrets = [
    await createTls(namespace, 'broken', tlsData({ cert: 'junk', key: '' })),
    await namespace.create(Secret, 'opaque', { stringData: data }),
    await createTls(namespace, 'tls', data),
  ];
  await using own = await namespace.startOperator(certUtils, { flags: ['--all-certificates'] });
  for (const secret of secrets) {
    await own.waitForPasses(secret);
    expect(await namespace.events(Secret, secret.metadata.name)).toEqual([]);
  }
  expect((await gaugesOf(own, namespace.name)).map(({ labels }) => labels.name)).toEqual(['tls', 'tls']);
  expect(await namespace.list(Secret)).toEqual(secrets);

  await namespace.delete(Secret, 'tls');
  await namespace.eventually(async () => expect(await gaugesOf(own, namespace.name)).toEqual([]));
});
