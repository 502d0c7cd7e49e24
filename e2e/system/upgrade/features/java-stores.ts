import { X509Certificate } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { createAuthority, issueCertificate } from '@windlass/testing';
import { bytesIn, prefixed, tlsData, waitForNew } from '../../../cert-utils/objects.ts';
import { operatorOf } from '../setup.ts';
import { expectUnchanged, type Upgrade } from '../upgrade.ts';

export function testJavaStores(upgrade: () => Upgrade): void {
  test('no Java store is written again', async () => {
    const { operators, recordedOf } = upgrade();
    const secrets = ['ec', 'rsa'].map((name) => recordedOf(Secret, 'stores', name));

    for (const object of [...secrets, recordedOf(ConfigMap, 'stores', 'bundle')]) {
      const [pass] = await operatorOf(operators, 'stores').waitForPasses(object);

      expect(pass).toMatchObject({ result: 'Reconciled' });
      expect(bytesIn(object, 'truststore.jks')).not.toHaveLength(0);
      await expectUnchanged(upgrade(), object);
    }
  });

  test('a renewed certificate reaches the stores that the release wrote', async () => {
    const { cluster, recordedOf } = upgrade();
    const namespace = cluster.in('stores');
    const authority = await createAuthority();
    const pair = await issueCertificate(authority, { name: 'shop' });

    await namespace.patch(Secret, 'ec', { stringData: tlsData(pair, authority) });
    const secret = await waitForNew(namespace, recordedOf(Secret, 'stores', 'ec'), 'keystore.jks');

    // A store holds its certificates as plain DER.
    expect(bytesIn(secret, 'keystore.jks').includes(new X509Certificate(pair.cert).raw)).toBe(true);
    expect(bytesIn(secret, 'truststore.jks').includes(new X509Certificate(authority.cert).raw)).toBe(true);
  });

  test('opting out removes the stores that the release wrote, and nothing else', async () => {
    const { cluster, recordedOf } = upgrade();
    const namespace = cluster.in('stores');
    const [secret, bundle] = [recordedOf(Secret, 'stores', 'rsa'), recordedOf(ConfigMap, 'stores', 'bundle')];

    await namespace.annotate(Secret, 'rsa', prefixed({ 'generate-java-keystores': null }));
    await namespace.annotate(ConfigMap, 'bundle', prefixed({ 'generate-java-truststore': null }));

    const { data } = await waitForNew(namespace, secret, 'keystore.jks');
    expect(data).toEqual({ ...secret.data, 'keystore.jks': undefined, 'truststore.jks': undefined });
    const released = await waitForNew(namespace, bundle, 'truststore.jks');
    expect([released.data, released.binaryData]).toEqual([bundle.data, undefined]);
  });
}
