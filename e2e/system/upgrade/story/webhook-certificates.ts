import {
  CustomResourceDefinition,
  Secret,
  secretText,
  ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import type { Cluster } from '@windlass/testing';
import { prolonged } from './certificates.ts';

export const webhookSecret = 'web-app-webhooks';

/** Makes the certificates that web-app has issued last for ever, and waits until it has put that CA in each caBundle. */
export async function prolongWebhookCertificates(cluster: Cluster): Promise<void> {
  const home = cluster.in('web-app');
  const secret = await home.get(Secret, webhookSecret);
  const values = secretText(secret);
  for (const key of ['ca.crt', 'tls.crt'])
    values[key] = await prolonged(values[key] ?? '', values['ca.key'] ?? '');

  // We write under the operator's own field manager, so that the Secret's managedFields stay as it wrote them.
  const { labels, managedFields } = secret.metadata;
  const data = Object.fromEntries(Object.entries(values).map(([key, text]) => [key, btoa(text)]));
  await home.apply(
    Secret,
    webhookSecret,
    { metadata: { labels }, data },
    { manager: managedFields?.[0]?.manager },
  );

  await cluster.eventually(async () => {
    const crd = await cluster.get(CustomResourceDefinition, 'webapps.apps.windlass.dev');
    const configuration = await cluster.get(ValidatingWebhookConfiguration, 'web-app');
    return [crd, configuration].flatMap(caBundlesIn).every((bundle) => bundle === data['ca.crt']);
  });
}

export function caBundlesIn(
  caller: CustomResourceDefinition | ValidatingWebhookConfiguration,
): (string | undefined)[] {
  const webhooks = 'spec' in caller ? [caller.spec.conversion?.webhook] : (caller.webhooks ?? []);
  return webhooks.map((webhook) => webhook?.clientConfig?.caBundle);
}
