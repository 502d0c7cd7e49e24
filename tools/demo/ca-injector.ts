import { ConfigMap, Secret, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { createAuthority } from '@windlass/testing';
import type { Chapter } from './chapter.ts';

export const chapter: Chapter = async (stage) => {
  await stage.startOperator();
  const demo = await stage.applyExample('trust.yaml');
  await stage.applyExample('webhook.yaml');
  const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

  await stage.step('Create the CA: the ConfigMap and the webhook get its certificate', async () => {
    await demo.create(Secret, 'internal-ca', { stringData: { 'ca.crt': first.cert, 'tls.key': first.key } });
    await demo.waitFor(ConfigMap, 'trust', ({ data }) => data?.['ca.crt'] === first.cert);
    await stage.cluster.waitFor(
      ValidatingWebhookConfiguration,
      'widget-policy',
      ({ webhooks }) => webhooks?.[0]?.clientConfig.caBundle === btoa(first.cert),
    );
    return undefined;
  });

  await stage.step('Replace the CA: both are trusted until the overlap ends', async () => {
    await demo.patch(Secret, 'internal-ca', { stringData: { 'ca.crt': second.cert, 'tls.key': second.key } });
    const { metadata } = await demo.waitFor(ConfigMap, 'trust', ({ data }) =>
      [first, second].every(({ cert }) => data?.['ca.crt']?.includes(cert)),
    );
    return metadata.annotations?.['windlass.dev/injected-ca']?.replaceAll(', ', '\n');
  });

  return [
    'kubectl -n demo get configmap trust -o yaml',
    'kubectl -n demo annotate configmap trust windlass.dev/inject-ca-from-secret-',
  ];
};
