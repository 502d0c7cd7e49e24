import { X509Certificate } from 'node:crypto';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret, secretText } from '@windlass/runtime';
import { createAuthority, sharedCluster } from '@windlass/testing';
import { app } from '../support/app.ts';
import {
  certUtils,
  consent,
  fromConfigMap,
  fromSecret,
  holdsJust,
  ledger,
  overlap,
  setSource,
  waitForBundle,
} from './objects.ts';

const cluster = await sharedCluster();
const injector = await app('ca-injector');
const operator = await cluster.startOperator(injector);
const [first, second, third] = await Promise.all([createAuthority(), createAuthority(), createAuthority()]);

/** A ConfigMap "trust" that has been given the first CA from the Secret "ca". */
async function injected(annotations = {}) {
  const namespace = await operator.namespace();
  await setSource(namespace, 'ca', first.cert);
  await namespace.create(ConfigMap, 'trust', {
    metadata: { annotations: { [fromSecret]: 'ca', ...annotations } },
    data: { other: 'kept' },
  });
  return { namespace, trust: await waitForBundle(namespace, 'trust', first) };
}

test.concurrent('a target that was annotated before its source existed is injected', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'trust', { metadata: { annotations: { [fromConfigMap]: 'ca' } } });
  await namespace.waitForEvent(Secret, 'trust', {
    type: 'Warning',
    message: /ConfigMap .*\/ca does not exist/,
  });

  await namespace.create(ConfigMap, 'ca', { data: { 'ca.crt': first.cert } });
  const secret = await namespace.waitFor(Secret, 'trust', ({ data }) => data);
  expect(secretText(secret)).toEqual({ 'ca.crt': first.cert });
});

test.concurrent('of PEM as people save it, only canonical certificates are written', async () => {
  const namespace = await operator.namespace();
  const untidy = `\uFEFF${second.cert}# Our CA\n${first.key}subject=CN=first\n${first.cert}\n${second.cert}`;
  await setSource(namespace, 'untidy', untidy.replaceAll('\n', '\r\n').trimEnd());
  await setSource(namespace, 'tidy', first.cert + second.cert);
  const bundles = [];
  for (const name of ['untidy', 'tidy']) {
    await namespace.create(ConfigMap, name, { metadata: { annotations: { [fromSecret]: name } } });
    bundles.push((await waitForBundle(namespace, name, first, second)).data);
  }
  expect(bundles[0]).toEqual(bundles[1]);
});

test.concurrent('several sources of both kinds make one bundle, whatever the spaces and order', async () => {
  const { namespace } = await injected();
  await setSource(namespace, 'more', second.cert + first.cert);
  const utf16 = Buffer.from(`\uFEFF${third.cert}`, 'utf16le').toString('base64');
  await namespace.create(ConfigMap, 'windows', { binaryData: { 'ca.crt': utf16 } });
  await namespace.annotate(ConfigMap, 'trust', {
    [fromSecret]: ` ca , ${namespace.name}/more,\n`,
    [fromConfigMap]: 'windows',
  });
  const { data } = await waitForBundle(namespace, 'trust', first, second, third);

  await namespace.create(ConfigMap, 'reversed', {
    metadata: { annotations: { [fromSecret]: 'more,ca', [fromConfigMap]: 'windows' } },
  });
  expect((await waitForBundle(namespace, 'reversed', first, second, third)).data?.['ca.crt']).toBe(
    data?.['ca.crt'],
  );
});

test.concurrent('taking the annotation away removes what was injected and nothing else', async () => {
  const { namespace } = await injected({ note: 'kept' });
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: null });
  const { data, metadata } = await namespace.waitFor(ConfigMap, 'trust', ({ data }) => !data?.['ca.crt']);
  expect(data).toEqual({ other: 'kept' });
  expect(metadata.annotations).toEqual({ note: 'kept' });
  expect(metadata.managedFields?.map(({ manager }) => manager)).toEqual(['windlass-test']);
});

test.concurrent.each([
  ['another certificate', second.cert],
  ["the source's certificate", first.cert],
  ['any text', 'mine'],
])("a Secret's own ca.crt with %s survives the annotation and its removal", async (_, own) => {
  const { namespace } = await injected();
  const { data } = await namespace.create(Secret, 'own', {
    metadata: { annotations: { [fromSecret]: 'ca' } },
    stringData: { 'ca.crt': own },
  });
  await namespace.waitForEvent(Secret, 'own', { type: 'Warning', reason: 'Conflict', message: 'ca.crt' });
  const { metadata } = await namespace.annotate(Secret, 'own', { [fromSecret]: null });

  await setSource(namespace, 'ca', third.cert);
  await waitForBundle(namespace, 'trust', third);
  expect(await namespace.get(Secret, 'own')).toMatchObject({ data, metadata });
});

test.concurrent('an empty ca.crt is a placeholder, and is filled in', async () => {
  const { namespace } = await injected();
  await namespace.create(Secret, 'tls', {
    metadata: { annotations: { [fromSecret]: 'ca' } },
    type: 'kubernetes.io/tls',
    data: { 'ca.crt': '', 'tls.crt': '', 'tls.key': '' },
  });
  const secret = await namespace.waitFor(Secret, 'tls', ({ data }) => data?.['ca.crt']);
  expect(secretText(secret)).toEqual({ 'ca.crt': first.cert, 'tls.crt': '', 'tls.key': '' });
});

test.concurrent("cert-utils-operator's annotation takes a ca.crt over, and can then be swapped", async () => {
  const { namespace } = await injected();
  for (const [name, { cert }] of Object.entries({ stale: third, current: first })) {
    await namespace.create(ConfigMap, name, {
      metadata: { annotations: { [certUtils]: `${namespace.name}/ca`, [overlap]: '1h' } },
      data: { 'ca.crt': cert },
    });
    await namespace.waitFor(ConfigMap, name, ({ metadata }) => metadata.annotations?.[ledger]);
    expect((await namespace.get(ConfigMap, name)).data).toEqual({ 'ca.crt': first.cert });
    await namespace.annotate(ConfigMap, name, { [certUtils]: null, [fromSecret]: 'ca' });
  }
  await setSource(namespace, 'ca', second.cert);
  for (const name of ['stale', 'current']) await waitForBundle(namespace, name, first, second);
});

test.concurrent.each([
  ['removed', { data: { 'ca.crt': null } }],
  ['emptied', { data: { 'ca.crt': '' } }],
  ['overwritten with other text', { data: { 'ca.crt': 'placeholder' } }],
  ['left without a readable record', { metadata: { annotations: { [ledger]: '{' } } }],
])('a bundle that was %s is repaired', async (_, damage) => {
  const { namespace, trust } = await injected();
  await namespace.patch(ConfigMap, 'trust', damage);
  const { data } = await namespace.waitFor(
    ConfigMap,
    'trust',
    ({ data, metadata }) =>
      holdsJust(data?.['ca.crt'], first) &&
      metadata.annotations?.[ledger] === trust.metadata.annotations?.[ledger],
  );
  expect(data).toEqual(trust.data);
});

test.concurrent(
  'a certificate that somebody wrote over the bundle stays, even after opting out',
  async () => {
    const { namespace } = await injected();
    const { data } = await namespace.patch(ConfigMap, 'trust', { data: { 'ca.crt': second.cert } });
    await namespace.waitForEvent(ConfigMap, 'trust', { type: 'Warning', reason: 'Conflict' });
    await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: null });
    expect(
      (await namespace.waitFor(ConfigMap, 'trust', ({ metadata }) => !metadata.annotations)).data,
    ).toEqual(data);
  },
);

test.concurrent(
  'a source in another namespace must consent, and until then looks like a missing one',
  async () => {
    const [home, away] = await Promise.all([operator.namespace(), operator.namespace()]);
    await setSource(away, 'refusing', first.cert);
    await away.annotate(Secret, 'refusing', { [consent]: `${home.name}-other` });
    await setSource(away, 'broken', 'no certificate');
    const messages = new Set();
    for (const name of ['refusing', 'broken', 'missing']) {
      await home.create(ConfigMap, name, {
        metadata: { annotations: { [fromSecret]: `${away.name}/${name}` } },
      });
      const { message } = await home.waitForEvent(ConfigMap, name, { type: 'Warning', message: consent });
      messages.add(message.replace(name, ''));
      expect((await home.get(ConfigMap, name)).data).toBeUndefined();
    }
    expect(messages.size).toBe(1);

    await away.annotate(Secret, 'refusing', { [consent]: `elsewhere , ${home.name}` });
    await waitForBundle(home, 'refusing', first);
    await away.create(Secret, 'missing', {
      metadata: { annotations: { [consent]: '*' } },
      stringData: { 'ca.crt': second.cert },
    });
    await waitForBundle(home, 'missing', second);
  },
);

test.concurrent('with --allow-any-source, a source in another namespace need not consent', async () => {
  const [home, away] = await Promise.all([cluster.namespace(), cluster.namespace()]);
  await using _ = await cluster.startOperator(injector, {
    namespaces: [home, away],
    flags: ['--allow-any-source'],
  });
  await setSource(away, 'ca', first.cert);
  await home.create(ConfigMap, 'trust', { metadata: { annotations: { [fromSecret]: `${away.name}/ca` } } });
  expect((await waitForBundle(home, 'trust', first)).data).toEqual({ 'ca.crt': first.cert });
});

test.concurrent('with no overlap, a replaced certificate goes in the same write', async () => {
  const { namespace } = await injected();
  using history = await namespace.record(ConfigMap);
  await setSource(namespace, 'ca', second.cert);
  const versions = () => history.changes.filter(({ object }) => object.metadata.name === 'trust');
  await namespace.eventually(() => versions().length > 0);
  expect(versions()[0]?.object.data?.['ca.crt']).toBe(second.cert);
});

test.concurrent('a replaced certificate goes by itself when the overlap is over', async () => {
  const { namespace } = await injected({ [overlap]: ' 2s ' });
  using history = await namespace.record(ConfigMap);
  const replaced = Date.now();
  await setSource(namespace, 'ca', second.cert);
  const { metadata } = await waitForBundle(namespace, 'trust', second);
  expect(Date.now() - replaced).toBeGreaterThanOrEqual(2000);
  expect(metadata.annotations?.[ledger]).not.toContain('until');
  await namespace.eventually(() =>
    history.changes.some(({ object }) => holdsJust(object.data?.['ca.crt'], first, second)),
  );
});

test.concurrent('the metrics give the first expiry in each bundle, until its target opts out', async () => {
  const { namespace } = await injected();
  const soon = await createAuthority({ notAfter: new Date(Date.now() + 86_400_000) });
  await setSource(namespace, 'ca', first.cert + soon.cert);
  const labels = { controller: 'configmap', namespace: namespace.name, name: 'trust' };
  const expiry = async () =>
    (await operator.metrics()).sum('windlass_ca_bundle_expiry_timestamp_seconds', labels);
  const expected = new X509Certificate(soon.cert).validToDate.getTime() / 1000;
  await namespace.eventually(async () => expect(await expiry()).toBe(expected));

  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: null });
  await namespace.eventually(async () => expect(await expiry()).toBe(0));
});

test.concurrent('deadlines outlast a restart, and opting out meanwhile is noticed', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(injector);
  await setSource(namespace, 'ca', first.cert);
  const annotations = { [fromSecret]: 'ca', [overlap]: '1h' };
  for (const name of ['staying', 'leaving']) {
    await namespace.create(ConfigMap, name, { metadata: { annotations } });
    await waitForBundle(namespace, name, first);
  }
  await setSource(namespace, 'ca', second.cert);
  const before = await waitForBundle(namespace, 'staying', first, second);
  const deadline = /\w+ until [^,]+/.exec(before.metadata.annotations![ledger]!)![0];

  await own.kill();
  await namespace.annotate(ConfigMap, 'leaving', { [fromSecret]: null });
  await setSource(namespace, 'ca', third.cert);
  await own.start();
  const after = await waitForBundle(namespace, 'staying', first, second, third);
  expect(after.metadata.annotations?.[ledger]).toContain(deadline);
  const left = await namespace.waitFor(ConfigMap, 'leaving', ({ data }) => !data);
  expect(left.metadata.annotations).toEqual({ [overlap]: '1h' });

  await namespace.annotate(ConfigMap, 'staying', { [overlap]: '0s' });
  await waitForBundle(namespace, 'staying', third);
});
