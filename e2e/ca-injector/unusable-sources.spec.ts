import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { createAuthority, sharedCluster } from '@windlass/testing';
import { app } from '../support/app.ts';
import { createTarget, fromSecret, idle, overlap, setSource, waitForBundle } from './objects.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('ca-injector'));
const [ours, theirs, shared, next] = await Promise.all([1, 2, 3, 4].map(() => createAuthority()));

const expectBundle = (namespace, ...authorities) => waitForBundle(namespace, 'trust', ...authorities);

/** The ConfigMap "trust", with a CA from each of the Secrets "ours" and "theirs", and one that both have. */
async function injected(annotations = {}) {
  const namespace = await operator.namespace();
  await setSource(namespace, 'ours', ours.cert + shared.cert);
  await setSource(namespace, 'theirs', theirs.cert + shared.cert);
  await createTarget(namespace, 'trust', { [fromSecret]: 'ours, theirs', ...annotations });
  await expectBundle(namespace, ours, theirs, shared);
  return namespace;
}

const warned = (namespace, message) =>
  namespace.waitForEvent(ConfigMap, 'trust', { type: 'Warning', message });

test.concurrent.each([
  ['deleted', (namespace) => namespace.delete(Secret, 'theirs')],
  ['broken', (namespace) => setSource(namespace, 'theirs', theirs.cert.slice(0, 200))],
])('a source that is %s keeps its own certificates, and the other is followed', async (_, spoil) => {
  const namespace = await injected();
  await spoil(namespace);
  await warned(namespace, 'theirs');
  await setSource(namespace, 'ours', next.cert);
  await expectBundle(namespace, next, theirs, shared);

  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ours' });
  await expectBundle(namespace, next);
});

test.concurrent('an overlap ends on time while another source is missing', async () => {
  const namespace = await injected({ [overlap]: '1s' });
  await namespace.delete(Secret, 'theirs');
  await setSource(namespace, 'ours', next.cert);
  await expectBundle(namespace, next, theirs, shared);
});

test.concurrent('a wiped bundle gets back the CAs that no source has, until they are due to go', async () => {
  const namespace = await injected({ [overlap]: '1h' });
  await namespace.delete(Secret, 'theirs');
  await warned(namespace, 'theirs');
  await setSource(namespace, 'ours', next.cert);
  await expectBundle(namespace, next, ours, theirs, shared);

  await namespace.patch(ConfigMap, 'trust', { data: { 'ca.crt': 'placeholder' } });
  await expectBundle(namespace, next, ours, theirs, shared);

  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ours', [overlap]: '0s' });
  const { metadata } = await expectBundle(namespace, next);
  expect(JSON.stringify(metadata.annotations)).not.toContain('CERTIFICATE');
});

test.concurrent('a source that is dropped goes while another is missing, even the last', async () => {
  const namespace = await injected();
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ours, theirs, late' });
  await warned(namespace, 'late');
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ours, late' });
  await expectBundle(namespace, ours, shared);
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'late' });
  await expectBundle(namespace);
});

test.concurrent("a source that is renamed keeps the old one's certificates until it exists", async () => {
  const namespace = await injected();
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ours, renamed' });
  await warned(namespace, 'renamed');
  await setSource(namespace, 'ours', shared.cert);
  await expectBundle(namespace, theirs, shared);

  await setSource(namespace, 'renamed', next.cert);
  await expectBundle(namespace, next, shared);
});

test.concurrent(
  'a new target gets what there is, unless that would replace a bundle of its own',
  async () => {
    const namespace = await operator.namespace();
    await setSource(namespace, 'ours', ours.cert);
    const annotations = { [fromSecret]: `${namespace.name}/ours, ${namespace.name}/late` };
    await createTarget(namespace, 'trust', annotations);
    await expectBundle(namespace, ours);

    const { name } = namespace;
    const webhooks = [idle('check', btoa(theirs.cert))];
    const before = await namespace.create(ValidatingWebhookConfiguration, name, {
      metadata: { annotations },
      webhooks,
    });
    await namespace.waitForEvent(ValidatingWebhookConfiguration, name, { type: 'Warning', message: 'late' });
    expect(await namespace.get(ValidatingWebhookConfiguration, name)).toEqual(before);
    await namespace.delete(ValidatingWebhookConfiguration, name);
  },
);

test.concurrent('a target that was restored while its sources are missing can still opt out', async () => {
  const namespace = await injected();
  const { metadata, data } = await namespace.get(ConfigMap, 'trust');
  const restored = await operator.namespace();
  await restored.create(ConfigMap, 'trust', { metadata: { annotations: metadata.annotations }, data });
  await warned(restored, 'does not exist');
  expect((await restored.get(ConfigMap, 'trust')).data).toEqual(data);

  await restored.annotate(ConfigMap, 'trust', { [fromSecret]: null });
  await restored.waitFor(ConfigMap, 'trust', ({ data, metadata }) => !data && !metadata.annotations);
});
