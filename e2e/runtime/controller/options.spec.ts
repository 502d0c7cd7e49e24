import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { RegionalCaller } from '../fixtures/controller-options.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const controllerOptions = await fixture('controller-options');
const operator = await cluster.startOperator(controllerOptions, {
  flags: ['--concurrency=1', '--pass-timeout=10m'],
  env: {
    REGIONS: 'home,far',
    HOME_TOKEN: 'home-sweet-home',
    FAR_TOKEN_FILE: { file: 'far-away\n' },
    PREFIX: 'x-',
  },
});

test('each item of a list has settings of its own, and every missing one is named', async () => {
  await using bad = await cluster.startOperator(controllerOptions, {
    env: { REGIONS: 'eu,us' },
    ready: false,
  });
  expect(await bad.waitForExit()).toMatchObject({ code: 2 });
  expect(bad.output).toBe('EU_TOKEN is required: The token of eu\nUS_TOKEN is required: The token of us');
});

test('a group whose workers all hang holds up no other group', async () => {
  const namespace = await operator.namespace();
  await namespace.create(RegionalCaller, 'stuck', { spec: { region: 'far', hangs: true } });
  expect(await operator.waitForLog({ msg: 'Calling', object: `${namespace.name}/stuck` })).toMatchObject({
    token: '[redacted]',
  });
  const behind = await namespace.create(RegionalCaller, 'behind', { spec: { region: 'far' } });
  await namespace.create(RegionalCaller, 'free');
  await namespace.waitForReady(RegionalCaller, 'free');
  expect(operator.passes(behind)).toEqual([]);
});

test('mayAdopt decides on an object that shows no owner, and never on one that does', async () => {
  const namespace = await operator.namespace();
  const annotations = { 'windlass.dev/owner': `RegionalCaller.test.windlass.dev/${namespace.name}/other` };
  const { metadata } = await namespace.create(ConfigMap, 'meant', { data: { for: 'meant' } });
  await namespace.create(ConfigMap, 'foreign', { data: { for: 'other' } });
  await namespace.create(ConfigMap, 'claimed', { metadata: { annotations }, data: { for: 'claimed' } });
  for (const name of ['meant', 'foreign', 'claimed']) await namespace.create(RegionalCaller, name);

  const { uid } = (await namespace.waitForReady(RegionalCaller, 'meant')).metadata;
  expect((await namespace.get(ConfigMap, 'meant')).metadata).toMatchObject({
    uid: metadata.uid,
    ownerReferences: [{ uid }],
  });
  for (const name of ['foreign', 'claimed'])
    await namespace.waitForCondition(RegionalCaller, name, { reason: 'Conflict' });
});

test('a setting picks the primaries, and a Warning is repeated as often as it asks', async () => {
  const namespace = await operator.namespace();
  const every = (milliseconds) => ({ metadata: { annotations: { every: String(milliseconds) } } });
  await namespace.create(Secret, 'old-ignored', every(1000));
  await namespace.create(Secret, 'x-rare', every(86_400_000));
  await namespace.create(Secret, 'x-often', every(1000));
  await namespace.create(Secret, 'x-never', every(0));
  const countOf = async (name) => (await namespace.events(Secret, name))[0]?.count ?? 0;

  await namespace.eventually(async () => (await countOf('x-often')) >= 3);
  expect([await countOf('old-ignored'), await countOf('x-rare')]).toEqual([0, 1]);
  await namespace.waitForEvent(Secret, 'x-never', { reason: 'Failed', message: 'once a second at most' });

  await namespace.patch(Secret, 'x-rare', every(1000));
  await namespace.eventually(async () => (await countOf('x-rare')) > 1);
  expect((await operator.metrics()).text).toContain(
    `secrets_nagged{namespace="${namespace.name}",name="x-rare"} 1`,
  );
});
