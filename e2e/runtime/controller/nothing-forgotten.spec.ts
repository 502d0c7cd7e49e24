import { expect, test } from '@jest/globals';
import { Job, Namespace, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { NamedEntry } from '../fixtures/external-ids.ts';
import { Release } from '../fixtures/job-runs.ts';
import { fixture } from '../support/fixture.ts';
import { runningJob } from '../support/jobs.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const [cluster, externalIds, jobRuns, ledger] = await Promise.all([
  sharedCluster(),
  fixture('external-ids'),
  fixture('job-runs'),
  Ledger.start(),
]);
const { env } = ledger;
const [operator, runner] = await Promise.all([
  cluster.startOperator(externalIds, { env }),
  cluster.startOperator(jobRuns),
]);

/** As a user's file has it: with no finalizer. */
const replace = (namespace, { apiVersion, kind }, spec) =>
  namespace.kubectl(['replace', '--filename=-'], {
    input: JSON.stringify({ apiVersion, kind, metadata: { name: 'shop' }, spec }),
  });

async function withEntry() {
  const namespace = await operator.namespace();
  await namespace.create(Secret, 'token');
  await namespace.create(NamedEntry, 'shop');
  await namespace.waitForReady(NamedEntry, 'shop');
  const entries = () => [...ledger.entries.keys()].filter((key) => key.startsWith(namespace.name));
  return { namespace, entries };
}

test.concurrent(
  'a finalizer that kubectl replace has dropped comes back, even if the new spec is rejected',
  async () => {
    const { namespace, entries } = await withEntry();
    await replace(namespace, NamedEntry, { broken: true });
    await namespace.waitForCondition(NamedEntry, 'shop', { reason: 'InvalidSpec' });

    await namespace.delete(NamedEntry, 'shop');
    await namespace.waitForDeletion(NamedEntry, 'shop');

    expect(entries()).toEqual([]);
  },
);

test.concurrent('a change of an external id is a Conflict that names both, until it is undone', async () => {
  const { namespace, entries } = await withEntry();
  await namespace.patch(NamedEntry, 'shop', { spec: { key: 'second' } });
  await namespace.waitForCondition(NamedEntry, 'shop', {
    reason: 'Conflict',
    message: /\/first".*\/second"/,
  });
  expect(entries()).toEqual([`${namespace.name}/first`]);

  await namespace.patch(NamedEntry, 'shop', { spec: { key: 'first' } });
  await namespace.waitForReady(NamedEntry, 'shop');
});

test.concurrent('a deletion uses the computed id and warns of the recorded one', async () => {
  const { namespace, entries } = await withEntry();
  await namespace.patch(NamedEntry, 'shop', { spec: { key: 'second' } });
  await namespace.delete(NamedEntry, 'shop');
  await namespace.waitForDeletion(NamedEntry, 'shop');

  expect(entries()).toEqual([`${namespace.name}/first`]);
  await operator.waitForLog({
    level: 'warn',
    object: `${namespace.name}/shop`,
    msg: /\/first".*left behind/,
  });
});

test.concurrent('a record that was written for another resource is dropped with a Warning', async () => {
  const { namespace } = await withEntry();
  const status = { externals: { Entry: { id: 'somebody/else', uid: 'another' } } };
  await namespace.patch(
    NamedEntry,
    'shop',
    [{ op: 'add', path: '/status/externals', value: status.externals }],
    { subresource: 'status' },
  );

  await namespace.waitForEvent(NamedEntry, 'shop', { reason: 'RecordDropped', message: 'somebody/else' });

  expect(await namespace.get(NamedEntry, 'shop')).toMatchObject({
    status: { externals: { Entry: { id: `${namespace.name}/first` } } },
  });
});

test.concurrent(
  'a Secret that is deleted just before its reader lasts until the cleanup is done',
  async () => {
    const { namespace, entries } = await withEntry();
    await namespace.delete(Secret, 'token');
    await namespace.delete(NamedEntry, 'shop');

    await namespace.waitForDeletion(NamedEntry, 'shop');
    await namespace.waitForDeletion(Secret, 'token');
    expect(entries()).toEqual([]);
  },
);

test.concurrent('so it does when the namespace is deleted with both in it', async () => {
  const { namespace, entries } = await withEntry();
  await cluster.delete(Namespace, namespace.name);
  await cluster.waitForDeletion(Namespace, namespace.name);
  expect(entries()).toEqual([]);
});

test.concurrent('a Secret that is deleted by itself goes after 30 s', async () => {
  const { namespace } = await withEntry();
  await namespace.delete(Secret, 'token');
  await namespace.waitForEvent(NamedEntry, 'shop', { reason: 'NeedDeleted', message: 'token' });
  expect(await namespace.find(Secret, 'token')).toBeDefined();

  await namespace.waitForDeletion(Secret, 'token', { timeout: 90_000 });
  await namespace.waitForCondition(NamedEntry, 'shop', { reason: 'Waiting', message: 'token' });
  await namespace.create(Secret, 'token');
});

test.concurrent.each([
  ['is deleted', (namespace) => namespace.delete(NamedEntry, 'shop')],
  [
    'switches the entry off',
    (namespace) => namespace.patch(NamedEntry, 'shop', { spec: { enabled: false } }),
  ],
  ['names another', (namespace) => namespace.patch(NamedEntry, 'shop', { spec: { token: 'shared' } })],
])(
  'a Secret loses its finalizer when its only reader %s, and one that is still read keeps it',
  async (_, act) => {
    const { namespace } = await withEntry();
    await namespace.create(Secret, 'shared');
    await namespace.create(NamedEntry, 'other', { spec: { key: 'other', token: 'shared' } });
    await namespace.waitForReady(NamedEntry, 'other');
    using secrets = await namespace.record(Secret);
    expect((await namespace.get(Secret, 'token')).metadata.finalizers).toHaveLength(1);

    await act(namespace);

    await namespace.waitFor(Secret, 'token', ({ metadata }) => !metadata.finalizers);
    expect((await namespace.get(Secret, 'shared')).metadata.finalizers).toHaveLength(1);
    expect(secrets.changes.filter(({ object }) => object.metadata.name === 'shared')).toEqual([]);
  },
);

test.concurrent(
  'a restored object goes with its primary, though its dependent never got to run',
  async () => {
    const namespace = await cluster.namespace();
    const annotations = { 'windlass.dev/owner': `NamedEntry.test.windlass.dev/${namespace.name}/shop` };
    const labels = { 'app.kubernetes.io/managed-by': externalIds.name };
    await namespace.create(Secret, 'shop', { metadata: { annotations, labels } });
    await namespace.create(Secret, 'handed-over', { metadata: { annotations } });
    await namespace.create(NamedEntry, 'shop', { spec: { broken: true } });
    await using _ = await namespace.startOperator(externalIds, { env });
    await namespace.waitForCondition(NamedEntry, 'shop', { reason: 'InvalidSpec' });

    await namespace.delete(NamedEntry, 'shop');

    await namespace.waitForDeletion(Secret, 'shop');
    expect((await namespace.get(Secret, 'handed-over')).metadata.ownerReferences).toBeUndefined();
  },
);

test.concurrent('a deletion that kubectl replace cuts short is logged', async () => {
  const { namespace } = await withEntry();
  await namespace.patch(NamedEntry, 'shop', { spec: { token: 'missing' } });
  await namespace.delete(NamedEntry, 'shop');
  await namespace.waitForCondition(NamedEntry, 'shop', { reason: 'Deleting' });

  await replace(namespace, NamedEntry, { token: 'missing' });

  const object = `${namespace.name}/shop`;
  expect(await operator.waitForLog({ object, msg: /may be left behind/ })).toMatchObject({ level: 'warn' });
});

test.concurrent(
  'so is a deletion that follows kubectl replace before any pass has put the finalizer back',
  async () => {
    const { namespace } = await withEntry();
    const held = ledger.hold({ key: namespace.name, method: 'GET' });
    await namespace.annotate(NamedEntry, 'shop', { touched: 'yes' });
    await held.waitForHit();

    await replace(namespace, NamedEntry, {});
    await namespace.delete(NamedEntry, 'shop');
    held.remove();

    const object = `${namespace.name}/shop`;
    expect(
      await operator.waitForLog({ object, msg: /may be left behind/ }, { timeout: 20_000 }),
    ).toMatchObject({ level: 'warn' });
  },
);

test.concurrent('a primary that is replaced during a run gets its finalizer back', async () => {
  const namespace = await runner.namespace();
  await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
  await namespace.waitForCondition(Release, 'shop', { reason: 'Running' });

  await replace(namespace, Release, { image: 'v1' });

  const { metadata } = await namespace.waitFor(Release, 'shop', (each) => !!each.metadata.finalizers);
  expect(metadata.finalizers).toEqual(['windlass.dev/test-job-runs.release']);
});

test.concurrent.each(['Background', 'Foreground'] as const)(
  'a Job is let go if its owner was replaced and deleted in the %s while the operator was down',
  async (propagationPolicy) => {
    const namespace = await cluster.namespace();
    await using own = await namespace.startOperator(jobRuns);
    await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
    const { name } = (await runningJob(namespace, 'v1')).metadata;
    await own.stop();
    await replace(namespace, Release, { image: 'v1' });
    await namespace.delete(Release, 'shop', { propagationPolicy });

    await own.start();

    await namespace.waitForDeletion(Job, name);
    await namespace.waitForDeletion(Release, 'shop');
    expect(await namespace.list(Job)).toEqual([]);
  },
);

test.concurrent('a running Job that is restored without status holds the next one back', async () => {
  const namespace = await runner.namespace();
  const containers = [{ name: 'run', image: 'v1' }];
  await namespace.create(Job, 'shop-migration-0123456789', {
    metadata: {
      labels: { 'app.kubernetes.io/managed-by': jobRuns.name },
      annotations: { 'windlass.dev/owner': `Release.test.windlass.dev/${namespace.name}/shop` },
    },
    spec: { suspend: true, template: { spec: { restartPolicy: 'Never', containers } } },
  });
  // Each kind has a watch of its own. Once a later Job is known to have arrived, the restored one has too.
  await namespace.create(Release, 'witness', { spec: { image: 'witness' } });
  await namespace.endJob((await runningJob(namespace, 'witness')).metadata.name, 'Complete');
  await namespace.waitForReady(Release, 'witness');

  await namespace.create(Release, 'shop', { spec: { image: 'v1' } });
  await namespace.waitForCondition(Release, 'shop', { reason: 'Running' });
  await nudge(runner, namespace, Release, 'shop');

  const names = (await namespace.list(Job)).map(({ metadata }) => metadata.name);
  expect(names.filter((name) => name.startsWith('shop'))).toEqual(['shop-migration-0123456789']);
});
