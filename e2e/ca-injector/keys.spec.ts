import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { createAuthority, sharedCluster, uniqueName } from '@windlass/testing';
import { app } from '../support/app.ts';
import {
  certUtils,
  consent,
  fromConfigMap,
  fromSecret,
  idle,
  overlap,
  sourceKey,
  targetKey,
  waitForBundle,
} from './objects.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('ca-injector'));
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

/** A namespace with the Secret "ca", which has the first CA in `ca.crt` and the second in `tls.crt`. */
async function withSource() {
  const namespace = await operator.namespace();
  const stringData = { 'ca.crt': first.cert, 'tls.crt': second.cert, 'tls.key': second.key };
  await namespace.create(Secret, 'ca', { stringData });
  return {
    namespace,
    target: (name: string, annotations, data?) =>
      namespace.create(ConfigMap, name, { metadata: { annotations }, data }),
    expectData: (name: string, data) =>
      namespace.eventually(async () => expect((await namespace.get(ConfigMap, name)).data).toEqual(data)),
  };
}

test.concurrent('two targets take different keys of one source, into keys of their choice', async () => {
  const { namespace, target, expectData } = await withSource();
  await target('plain', { [fromSecret]: 'ca' });
  const chosen = { [fromSecret]: 'ca', [sourceKey]: 'tls.crt', [targetKey]: ' ca-bundle.crt\n' };
  await target('chosen', chosen, { 'ca.crt': 'mine' });
  await expectData('plain', { 'ca.crt': first.cert });
  await expectData('chosen', { 'ca.crt': 'mine', 'ca-bundle.crt': second.cert });

  await namespace.patch(Secret, 'ca', { stringData: { 'tls.crt': first.cert } });
  await expectData('chosen', { 'ca.crt': 'mine', 'ca-bundle.crt': first.cert });
  await namespace.annotate(ConfigMap, 'chosen', { [fromSecret]: null });
  await expectData('chosen', { 'ca.crt': 'mine' });
});

test.concurrent('a new target key moves the bundle, with the CA that is in its overlap', async () => {
  const { namespace, target, expectData } = await withSource();
  await target('trust', { [fromSecret]: 'ca', [overlap]: '1h' });
  await waitForBundle(namespace, 'trust', first);
  await namespace.annotate(ConfigMap, 'trust', { [sourceKey]: 'tls.crt' });
  const { data } = await waitForBundle(namespace, 'trust', first, second);

  await namespace.annotate(ConfigMap, 'trust', { [targetKey]: 'roots.pem' });
  await expectData('trust', { 'roots.pem': data!['ca.crt'] });
  await namespace.patch(ConfigMap, 'trust', { data: { 'roots.pem': 'overwritten' } });
  await expectData('trust', { 'roots.pem': data!['ca.crt'] });
  await namespace.annotate(ConfigMap, 'trust', { [targetKey]: null });
  await expectData('trust', data);
});

test.concurrent.each([fromSecret, certUtils])(
  'under %s, a target key that is in use stays',
  async (optIn) => {
    const { namespace, target } = await withSource();
    await target('trust', { [optIn]: 'ca' }, { password: 'mine' });
    await waitForBundle(namespace, 'trust', first);
    const edited = await namespace.annotate(ConfigMap, 'trust', { [targetKey]: 'password' });
    await namespace.waitForEvent(ConfigMap, 'trust', { reason: 'Conflict', message: 'password is somebody' });
    expect(await namespace.get(ConfigMap, 'trust')).toEqual(edited);
  },
);

test.concurrent(
  'a Secret can take from another key of its own, and not from the key that it fills',
  async () => {
    const { namespace } = await withSource();
    await namespace.annotate(Secret, 'ca', {
      [fromSecret]: 'ca',
      [sourceKey]: 'tls.crt',
      [targetKey]: 'copy',
    });
    await namespace.waitFor(Secret, 'ca', (secret) => secretText(secret).copy === second.cert);
    await namespace.annotate(Secret, 'ca', { [sourceKey]: 'copy' });
    expect(await namespace.waitForEvent(Secret, 'ca', { message: 'cycle' })).toMatchObject({
      type: 'Warning',
    });
  },
);

test.concurrent('two objects form a cycle only if each reads the key that the other fills', async () => {
  const { namespace, target, expectData } = await withSource();
  await target('a', { [fromConfigMap]: 'b', [sourceKey]: 'own', [targetKey]: 'peer' }, { own: first.cert });
  await target('b', { [fromConfigMap]: 'a', [sourceKey]: 'peer', [targetKey]: 'echo' }, { own: second.cert });
  await expectData('b', { own: second.cert, echo: second.cert });

  await namespace.annotate(ConfigMap, 'a', { [sourceKey]: 'echo' });
  for (const name of ['a', 'b']) await namespace.waitForEvent(ConfigMap, name, { message: 'cycle' });
});

test.concurrent("a target learns nothing of a source's keys that hold no certificate", async () => {
  const { namespace: home } = await withSource();
  await home.patch(Secret, 'ca', {
    metadata: { annotations: { [consent]: '*' } },
    stringData: { empty: '' },
  });
  const { namespace, target } = await withSource();
  for (const [index, key] of ['tls.key', 'empty', 'missing', 'constructor'].entries()) {
    const created = await target(`probe-${index}`, { [fromSecret]: `${home.name}/ca`, [sourceKey]: key });
    const message = `Secret ${home.name}/ca has no key ${key} with a PEM certificate. Add it`;
    await namespace.waitForEvent(ConfigMap, created.metadata.name, { message });
    expect(await namespace.get(ConfigMap, created.metadata.name)).toEqual(created);
  }
});

test.concurrent('a webhook takes a source key, and is told that it has no use for a target key', async () => {
  const { namespace } = await withSource();
  const [kind, name] = [ValidatingWebhookConfiguration, uniqueName('keys')];
  const annotations = { [fromSecret]: `${namespace.name}/ca`, [sourceKey]: 'tls.crt' };
  await cluster.create(kind, name, { metadata: { annotations }, webhooks: [idle('check')] });
  await cluster.waitFor(
    kind,
    name,
    ({ webhooks }) => webhooks?.[0]?.clientConfig.caBundle === btoa(second.cert),
  );
  await cluster.annotate(kind, name, { [targetKey]: 'ca.pem' });
  expect(await cluster.waitForEvent(kind, name, { message: targetKey })).toMatchObject({
    reason: 'InvalidSpec',
  });
  await cluster.delete(kind, name);
});
