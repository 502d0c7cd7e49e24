import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { createAuthority, sharedCluster, type TestNamespace } from '@windlass/testing';
import { app } from '../support/app.ts';
import {
  fromSecret,
  origins,
  overlap,
  setSource,
  sourceKey,
  spares,
  targetKey,
  waitForBundle,
} from './objects.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('ca-injector'));
const [first, second] = await Promise.all([createAuthority(), createAuthority()]);

/** A namespace that the operator serves, with the first CA in the Secret "ca" and injected into "trust". */
async function injected() {
  const namespace = await operator.namespace();
  await setSource(namespace, 'ca', first.cert);
  // Each kind has its own watch, so the operator may see the first target before its source, and warn of that.
  // "warm-up" takes that risk, so that "trust" starts with no Warning.
  for (const name of ['warm-up', 'trust']) {
    await namespace.create(ConfigMap, name, { metadata: { annotations: { [fromSecret]: 'ca' } } });
    await waitForBundle(namespace, name, first);
  }
  return { namespace, trust: await namespace.get(ConfigMap, 'trust') };
}

/** The target gets one Warning, and a further pass adds no other, changes nothing and asks for no retry. */
async function expectOneWarning(namespace: TestNamespace, before: ConfigMap, message: string | RegExp) {
  const { name } = before.metadata;
  await namespace.waitForEvent(ConfigMap, name, { type: 'Warning', message });
  await namespace.eventually(() => operator.passes(before).some(({ result }) => result !== 'Reconciled'));
  expect(await namespace.get(ConfigMap, name)).toEqual(before);

  const since = operator.mark();
  await namespace.patch(ConfigMap, name, { metadata: { labels: { touched: 'yes' } } });
  await operator.waitForPasses(before, 1, { since });
  expect(await namespace.events(ConfigMap, name)).toMatchObject([{ type: 'Warning', count: 1 }]);
  expect(operator.passes(before).filter(({ result }) => result === 'Failed')).toEqual([]);
  expect((await namespace.get(ConfigMap, name)).data).toEqual(before.data);
}

/** The only change to the target is the spare copy of its CA. */
async function expectLastGoodBundle(namespace: TestNamespace, trust: ConfigMap, message: string | RegExp) {
  const spared = await namespace.waitFor(
    ConfigMap,
    'trust',
    ({ metadata }) => metadata.annotations?.[spares],
  );
  expect(spared.data).toEqual(trust.data);
  await expectOneWarning(namespace, spared, message);
}

test.concurrent.each([
  [fromSecret, '', 'is empty'],
  [fromSecret, 'a/b/c', 'holds "a/b/c"'],
  [fromSecret, 'ca; other', 'holds "ca; other"'],
  [fromSecret, '../ca', 'holds "../ca"'],
  [overlap, 'soon', 'holds "soon"'],
  [overlap, '999999999w', 'holds "999999999w"'],
  [sourceKey, '', 'holds ""'],
  [targetKey, 'certs/ca.pem', 'holds "certs/ca.pem"'],
])('%s: "%s" is refused, and the bundle stays', async (annotation, value, problem) => {
  const { namespace } = await injected();
  const before = await namespace.annotate(ConfigMap, 'trust', { [annotation]: value });
  await expectOneWarning(namespace, before, `${annotation} ${problem}`);
});

test.concurrent.each([
  ['is empty', '\n', 'it is empty'],
  ['is no certificate', 'hunter2-is-a-password', 'no PEM certificate'],
  ['is only a key', second.key, 'no PEM certificate'],
  ['was cut short', first.cert + second.cert.slice(0, 200), 'certificate 2 is damaged'],
  ['also holds PKCS#7', first.cert + second.cert.replaceAll('CERTIFICATE', 'PKCS7'), 'a PKCS#7 block'],
])('a source that %s leaves the last good bundle, until it is fixed', async (_, text, problem) => {
  const { namespace, trust } = await injected();
  await setSource(namespace, 'ca', text);
  await expectLastGoodBundle(namespace, trust, new RegExp(`Secret ${namespace.name}/ca .*${problem}`));

  await setSource(namespace, 'ca', second.cert);
  await waitForBundle(namespace, 'trust', second);
  for (const secret of ['hunter2', second.key.split('\n')[1]!]) expect(operator.output).not.toContain(secret);
});

test.concurrent('a source that is deleted leaves the last good bundle', async () => {
  const { namespace, trust } = await injected();
  await namespace.delete(Secret, 'ca');
  await expectLastGoodBundle(namespace, trust, 'does not exist');
});

test.concurrent('a source that loses its ca.crt leaves the last good bundle', async () => {
  const { namespace, trust } = await injected();
  await namespace.patch(Secret, 'ca', { data: null });
  await expectLastGoodBundle(namespace, trust, 'has no key ca.crt');
});

test.concurrent('a source in a namespace that is not watched is reported, not retried', async () => {
  const { namespace } = await injected();
  await namespace.annotate(ConfigMap, 'trust', { [fromSecret]: 'ca, elsewhere/ca' });
  const before = await namespace.waitFor(ConfigMap, 'trust', ({ metadata }) =>
    metadata.annotations?.[origins]?.includes(','),
  );
  await expectOneWarning(namespace, before, 'does not watch');
});

test.concurrent('an immutable target stays as it is', async () => {
  const { namespace } = await injected();
  const metadata = { annotations: { [fromSecret]: 'ca' } };
  const before = await namespace.create(ConfigMap, 'frozen', { metadata, immutable: true });
  await expectOneWarning(namespace, before, 'immutable');
});

test.concurrent('a target that opts out once it is immutable is told that its bundle cannot go', async () => {
  const { namespace } = await injected();
  const frozen = { immutable: true, metadata: { annotations: { [fromSecret]: null } } };
  await expectOneWarning(namespace, await namespace.patch(ConfigMap, 'trust', frozen), 'immutable');
});

test.concurrent('a target with no room for the bundle stays as it is', async () => {
  const { namespace } = await injected();
  const metadata = { annotations: { [fromSecret]: 'ca' } };
  const before = await namespace.create(ConfigMap, 'full', {
    metadata,
    data: { filler: 'x'.repeat(2 ** 20 - 100) },
  });
  await expectOneWarning(namespace, before, '1048576 bytes');
});
