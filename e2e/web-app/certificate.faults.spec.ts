import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { Ingress, Secret } from '@windlass/runtime';
import { readManifests, startControlPlane } from '@windlass/testing';
import { Certificate } from '../../apps/web-app/src/kinds/certificate.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';

test("a certificate waits for cert-manager's CRD, and replaces no Secret that was made by hand", async () => {
  // A control plane of its own, so that the shared one never has that CRD.
  const cluster = await startControlPlane({ pods: true });
  const namespace = await cluster.namespace();
  await namespace.startOperator(await app('web-app'));
  const host = 'store.example.com';
  await namespace.create(WebApp, 'store', {
    spec: { image: 'v1', ingress: { host }, tls: { issuer: 'ca' } },
  });
  await namespace.waitForCondition(WebApp, 'store', {
    message: /Install the CRD certificates.cert-manager.io/,
  });
  expect((await namespace.get(Ingress, 'store')).spec?.tls).toEqual([
    { hosts: [host], secretName: 'store-tls' },
  ]);

  await namespace.create(Secret, 'store-tls', { stringData: { 'tls.key': 'made by hand' } });
  await cluster.install(await readManifests(join(import.meta.dirname, 'certificate-crd.yaml')));
  await namespace.waitForCondition(WebApp, 'store', { reason: 'Conflict', message: /Secret store-tls/ });
  expect(await namespace.list(Certificate)).toEqual([]);

  await namespace.patch(WebApp, 'store', { spec: { tls: { issuer: null } } });
  await namespace.waitForReady(WebApp, 'store');
  expect((await namespace.get(Ingress, 'store')).spec?.tls).toHaveLength(1);

  await namespace.patch(WebApp, 'store', { spec: { tls: { issuer: 'ca' } } });
  await namespace.annotate(Secret, 'store-tls', { 'cert-manager.io/certificate-name': 'store' });
  expect((await namespace.waitFor(Certificate, 'store')).spec).toEqual({
    secretName: 'store-tls',
    dnsNames: [host],
    issuerRef: { kind: 'Issuer', name: 'ca' },
  });
  await namespace.waitForCondition(WebApp, 'store', { message: /yet to issue/ });
  const conditions = [{ type: 'Ready', status: 'True' as const, observedGeneration: 1 }];
  await namespace.patch(Certificate, 'store', { status: { conditions } }, { subresource: 'status' });
  await namespace.waitForReady(WebApp, 'store');

  // The certificate that was issued is for the old host.
  await namespace.patch(WebApp, 'store', { spec: { ingress: { host: 'new.example.com' } } });
  await namespace.waitForCondition(WebApp, 'store', { message: /yet to issue/ });

  await namespace.patch(WebApp, 'store', { spec: { tls: null } });
  await namespace.waitForDeletion(Certificate, 'store');
  await namespace.waitForReady(WebApp, 'store');
  expect((await namespace.get(Ingress, 'store')).spec?.tls).toBeUndefined();

  // With no issuer, the Secret is the user's to bring.
  await namespace.delete(Secret, 'store-tls');
  await namespace.patch(WebApp, 'store', { spec: { tls: {} } });
  await namespace.waitForCondition(WebApp, 'store', {
    reason: 'Waiting',
    message: /store-tls does not exist/,
  });
  await namespace.create(Secret, 'store-tls');
  await namespace.waitForReady(WebApp, 'store');
});
