import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { app } from '../support/app.ts';
import { caughtUp, createWorkload, rollsOf, settledAfter } from './workloads.ts';

const cluster = await sharedCluster();
const watcher = await app('secret-watcher');
const operator = await cluster.startOperator(watcher);
const ignoreKeys = 'windlass.dev/ignore-keys';

/** A Ready SecretWatch "api" that restarts the Deployment "api". A Secret and a ConfigMap are both called "db". */
async function watching(spec, annotations = {}, home = operator.namespace()) {
  const namespace = await home;
  const api = await createWorkload(namespace, 'api');
  const metadata = { annotations, labels: { app: 'api' } };
  await namespace.create(Secret, 'db', { metadata, stringData: { password: 'first', note: 'first' } });
  await namespace.create(ConfigMap, 'db', { metadata, data: { host: 'first', note: 'first' } });
  await namespace.create(SecretWatch, 'api', { spec: { restart: [api], debounce: '0s', ...spec } });
  let edits = 0;
  let watch = await namespace.waitForReady(SecretWatch, 'api');
  return {
    namespace,
    setSecret: (stringData) => () => namespace.patch(Secret, 'db', { stringData }),
    setMap: (data) => () => namespace.patch(ConfigMap, 'db', { data }),
    edit: (spec) => () => namespace.patch(SecretWatch, 'api', { spec }),
    expectRoll: async (action: () => Promise<unknown>, ...changed: string[]) => {
      const rolls = await rollsOf(namespace, api);
      await action();
      watch = await settledAfter(namespace, watch);
      expect([await rollsOf(namespace, api), watch.status?.changed]).toEqual([rolls + 1, changed]);
    },
    /** Returns true if the fingerprint is unchanged too. */
    expectNoRoll: async (action: () => Promise<unknown>, isRight = (_: SecretWatch['status']) => true) => {
      const [rolls, before] = [await rollsOf(namespace, api), watch];
      await action();
      await caughtUp(namespace);
      // A harmless edit of the spec forces one more pass, and `waitForReady` waits for its generation.
      await namespace.patch(SecretWatch, 'api', { spec: { debounce: `0.000${String(++edits)}s` } });
      watch = await namespace.waitForReady(SecretWatch, 'api');
      expect(isRight(watch.status)).toBe(true);
      expect(watch.status).toMatchObject({
        lastChangeTime: before.status!.lastChangeTime,
        restartPending: false,
      });
      expect(await rollsOf(namespace, api)).toBe(rolls);
      return watch.status!.fingerprint === before.status!.fingerprint;
    },
  };
}

test.concurrent(
  'a ConfigMap rolls for its text and its binary keys, apart from a Secret of its name',
  async () => {
    const { namespace, setMap, setSecret, expectRoll } = await watching({
      secrets: [{ name: 'db' }],
      configMaps: [{ name: 'db' }, { name: 'extras', optional: true }],
    });
    await expectRoll(setMap({ host: 'second' }), 'ConfigMap db');
    await expectRoll(
      () => namespace.patch(ConfigMap, 'db', { binaryData: { logo: 'AAEC' } }),
      'ConfigMap db',
    );
    await expectRoll(setSecret({ password: 'second' }), 'Secret db');
    await expectRoll(() => namespace.create(ConfigMap, 'extras'), 'ConfigMap extras');
    await expectRoll(() => namespace.delete(ConfigMap, 'extras'), 'ConfigMap extras');
  },
);

test.concurrent('status names a missing ConfigMap and its missing keys', async () => {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'absent');
  await namespace.create(ConfigMap, 'db', { data: { host: '' }, binaryData: { logo: 'AAEC' } });
  const configMaps = [{ name: 'db', requiredKeys: ['host', 'logo', 'port'] }, { name: 'absent' }];
  await namespace.create(SecretWatch, 'api', { spec: { secrets: [{ name: 'absent' }], configMaps } });
  const missing = ['ConfigMap db/port', 'ConfigMap absent'];
  const waiting = { reason: 'Waiting', message: missing.join(', ') };
  expect((await namespace.waitForCondition(SecretWatch, 'api', waiting)).status).toMatchObject({ missing });
});

test.concurrent('only the listed keys count, whatever the annotation says', async () => {
  const spec = {
    secrets: [{ name: 'db', keys: ['password', 'later'] }],
    configMaps: [{ name: 'db', keys: ['host'] }],
  };
  const { setMap, setSecret, expectRoll, expectNoRoll } = await watching(spec, {
    [ignoreKeys]: 'password,host',
  });
  expect(await expectNoRoll(setSecret({ note: 'second', more: 'new' }))).toBe(true);
  expect(await expectNoRoll(setMap({ note: null }))).toBe(true);
  await expectRoll(setSecret({ password: 'second' }), 'Secret db');
  await expectRoll(setSecret({ later: '' }), 'Secret db');
  await expectRoll(setMap({ host: null }), 'ConfigMap db');
});

test.concurrent.each([
  ['by name', { secrets: [{ name: 'db' }] }],
  ['by label', { selector: { matchLabels: { app: 'api' } } }],
])('the keys that a Secret picked %s says to ignore can come, change and go', async (_, spec) => {
  const { namespace, setSecret, expectRoll, expectNoRoll } = await watching(spec, {
    [ignoreKeys]: ' note, next,\n',
  });
  expect(await expectNoRoll(setSecret({ note: 'second', next: 'new' }))).toBe(true);
  expect(await expectNoRoll(() => namespace.patch(Secret, 'db', { data: { note: null } }))).toBe(true);
  await expectRoll(setSecret({ password: 'second' }), 'Secret db');
});

test.concurrent('a change of either filter, or of the ConfigMaps that are named, rolls nothing', async () => {
  const { namespace, edit, setSecret, expectRoll, expectNoRoll } = await watching({
    secrets: [{ name: 'db' }],
  });
  const annotate = (value: string | null) => () => namespace.annotate(Secret, 'db', { [ignoreKeys]: value });
  const records = (filter) => (status) => {
    const { keys, ignoreKeys } = status.watched.parts[0];
    return JSON.stringify({ keys, ignoreKeys }) === JSON.stringify(filter);
  };
  expect(await expectNoRoll(annotate('absent'), records({ ignoreKeys: ['absent'] }))).toBe(true);
  expect(await expectNoRoll(annotate('note'), records({ ignoreKeys: ['note'] }))).toBe(false);
  await expectNoRoll(edit({ secrets: [{ name: 'db', keys: ['note'] }] }), records({ keys: ['note'] }));
  await expectNoRoll(edit({ secrets: [{ name: 'db' }] }), records({ ignoreKeys: ['note'] }));
  await expectNoRoll(annotate(`note,${'x'.repeat(1020)}`), records({}));
  await expectNoRoll(
    edit({ configMaps: [{ name: 'db' }] }),
    (status) => status?.watched?.parts?.length === 2,
  );
  await expectRoll(setSecret({ note: 'second' }), 'Secret db');
});

test.concurrent('a change and a new filter that both came during downtime are told apart', async () => {
  const home = cluster.namespace();
  await using own = await (await home).startOperator(watcher);
  const only = (key: string) => ({ secrets: [{ name: 'db', keys: [key] }] });
  const { edit, setSecret, expectRoll, expectNoRoll } = await watching(only('password'), {}, home);
  const whileDown = (key: string) => async () => {
    await own.stop();
    await setSecret({ note: key })();
    await edit(only(key))();
    await own.start();
  };
  await expectNoRoll(whileDown('note'));
  await expectRoll(whileDown('password'), 'Secret db');
});

test.concurrent(
  'an Event names each workload, and all the objects that changed before its restart',
  async () => {
    const spec = { selector: { matchLabels: { app: 'api' } }, configMaps: [{ name: 'db' }], debounce: '1h' };
    const { namespace, edit, setMap } = await watching(spec);
    const restart = [
      { kind: 'Deployment', name: 'api' },
      await createWorkload(namespace, 'agent', 'DaemonSet'),
    ];
    await setMap({ host: 'second' })();
    await namespace.waitFor(SecretWatch, 'api', ({ status }) => status?.restartPending);
    await namespace.create(Secret, 'joining', { metadata: { labels: { app: 'api' } } });
    await namespace.waitFor(SecretWatch, 'api', ({ status }) => status?.secretCount === 2);
    await edit({ restart, debounce: '0s' })();

    for (const workload of ['Deployment api', 'DaemonSet agent']) {
      const message = `Restarting ${workload} for a change to ConfigMap db, Secret joining`;
      expect(await namespace.waitForEvent(SecretWatch, 'api', { message })).toMatchObject({ type: 'Normal' });
    }
  },
);
