import { X509Certificate } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { createAuthority, issueCertificate, sharedCluster } from '@windlass/testing';
import * as fc from 'fast-check';
import { app } from '../support/app.ts';
import { listStore } from './java.ts';
import { bytesIn, createBundle, createTls, keystores, tlsData, waitForNew } from './objects.ts';
import { oddCertificate, selfSignedWithOnlyHost } from './odd-certificates.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('cert-utils'));
const [authority, next] = await Promise.all([createAuthority(), createAuthority()]);
const onlyHost = selfSignedWithOnlyHost('shop.example.com');

const trustedBy = async (object) =>
  Object.values(await listStore(bytesIn(object, 'truststore.jks'))).map(([, pem]) => pem);

test.concurrent(
  'a self-signed certificate with only a DNS name gets a Warning, and the last good stores stay',
  async () => {
    const namespace = await operator.namespace();
    const data = tlsData(await issueCertificate(authority, { name: 'shop' }), authority);
    const good = await waitForNew(
      namespace,
      await createTls(namespace, 'tls', data, keystores),
      'keystore.jks',
    );

    await namespace.patch(Secret, 'tls', { stringData: tlsData(onlyHost, onlyHost) });
    for (const store of ['keystore.jks', 'truststore.jks']) {
      const message = new RegExp(
        `Cannot write ${store}: .*"DNS:shop.example.com", because its issuer is empty`,
      );
      await namespace.waitForEvent(Secret, 'tls', { type: 'Warning', message });
      expect(bytesIn(await namespace.get(Secret, 'tls'), store)).toEqual(bytesIn(good, store));
    }
  },
);

test.concurrent('a trust store leaves such a certificate out by name, and follows the others', async () => {
  const namespace = await operator.namespace();
  const created = await createBundle(namespace, 'trust', { 'ca-bundle.crt': authority.cert });
  const before = await waitForNew(namespace, created, 'truststore.jks');

  await namespace.patch(ConfigMap, 'trust', { data: { 'ca-bundle.crt': onlyHost.cert + next.cert } });
  expect(await trustedBy(await waitForNew(namespace, before, 'truststore.jks'))).toEqual([next.cert]);
  const message = 'certificate 1 of ca-bundle.crt, "DNS:shop.example.com"';
  await namespace.waitForEvent(ConfigMap, 'trust', { reason: 'LeftOut', message });
});

test.concurrent(
  'keytool opens a trust store of 400 random certificates, which has every public CA beside them',
  async () => {
    const namespace = await operator.namespace();
    const odd = (await fc.sample(oddCertificate, { seed: 41, numRuns: 400 })).map(({ cert }) => cert);
    const roots = rootCertificates.map((pem) => new X509Certificate(pem).toString());
    const created = await createBundle(namespace, 'trust', { 'ca-bundle.crt': [...odd, ...roots].join('') });

    const trusted = new Set(await trustedBy(await waitForNew(namespace, created, 'truststore.jks')));
    expect(roots.filter((pem) => !trusted.has(pem))).toEqual([]);
    const taken = odd.filter((pem) => trusted.has(pem)).length;
    expect([taken > 100, taken < 300]).toEqual([true, true]);
  },
);

test.concurrent('a random key pair gets either a key store that keytool opens, or a Warning', async () => {
  const namespace = await operator.namespace();
  const withKey = oddCertificate.filter(({ key }) => key !== '');
  let stores = 0;
  for (const [index, pair] of (await fc.sample(withKey, { seed: 43, numRuns: 12 })).entries()) {
    const secret = await createTls(namespace, `tls-${index}`, tlsData(pair), keystores);
    await operator.waitForPasses(secret);
    const store = bytesIn(await namespace.get(Secret, secret.metadata.name), 'keystore.jks');
    if (store.length === 0) await namespace.waitForEvent(Secret, secret.metadata.name, { type: 'Warning' });
    else expect(await listStore(store)).toEqual({ alias: ['PrivateKeyEntry', pair.cert] });
    stores += Math.sign(store.length);
  }
  expect([stores > 0, stores < 12]).toEqual([true, true]);
});
