import { expect, test } from '@jest/globals';
import { CustomResourceDefinition, Secret, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { WebApp } from '../../../../apps/web-app/src/resource.ts';
import { oldSpec } from '../story/web-apps.ts';
import { caBundlesIn, webhookSecret } from '../story/webhook-certificates.ts';
import { expectUnchanged, type Upgrade } from '../upgrade.ts';

export function testWebhookCertificates(upgrade: () => Upgrade): void {
  test('the webhooks answer with the certificates of the release, and every caBundle stays', async () => {
    const { cluster, recordedOf, versionsOf } = upgrade();
    const secret = recordedOf(Secret, 'web-app', webhookSecret);

    // Only the webhook knows that the host is taken, so the API server has accepted its certificate.
    const spec = { image: 'other:1', ingress: { host: oldSpec.host } };
    await expect(cluster.in('apps').create(WebApp, 'other', { spec })).rejects.toThrow(
      'served by another WebApp',
    );

    await expectUnchanged(upgrade(), secret);
    for (const caller of [
      recordedOf(CustomResourceDefinition, '', 'webapps.apps.windlass.dev'),
      recordedOf(ValidatingWebhookConfiguration, '', 'web-app'),
    ])
      for (const version of await versionsOf(caller))
        expect(new Set(caBundlesIn(version))).toEqual(new Set([secret.data?.['ca.crt']]));
  });
}
