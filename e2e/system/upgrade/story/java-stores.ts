import { createAuthority, issueCertificate, type Cluster } from '@windlass/testing';
import { createBundle, createTls, keystores, tlsData, waitForNew } from '../../../cert-utils/objects.ts';
import { always } from './certificates.ts';

/** Creates two TLS Secrets and a ConfigMap, which get their Java stores. */
export async function createJavaStores(cluster: Cluster): Promise<void> {
  const namespace = cluster.in('stores');
  const authority = await createAuthority({ name: 'stores', ...always });
  const otherAuthority = await createAuthority({ name: 'partner', ...always });

  for (const [keyType, annotations] of [
    ['ec', keystores],
    ['rsa', { ...keystores, 'java-keystore-password': 'pässword' }],
  ] as const) {
    const pair = await issueCertificate(authority, { name: 'shop', keyType, ...always });
    const secret = await createTls(namespace, keyType, tlsData(pair, authority), annotations);
    await waitForNew(namespace, secret, 'keystore.jks');
  }
  const bundle = await createBundle(namespace, 'bundle', {
    'ca-bundle.crt': authority.cert + otherAuthority.cert,
  });
  await waitForNew(namespace, bundle, 'truststore.jks');
}
