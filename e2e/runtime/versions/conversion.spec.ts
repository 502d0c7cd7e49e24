import { expect, test } from '@jest/globals';
import { defineKind } from '@windlass/runtime';
import { checkConverters, sharedCluster } from '@windlass/testing';
import { Lamp } from '../fixtures/versions-and-hooks.ts';
import { fixture } from '../support/fixture.ts';
import { OldLamp } from '../support/old-lamp.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('versions-and-hooks'));

const bulbs = [
  { name: 'left', lumens: 100 },
  { name: 'right', lumens: 200 },
];
const full = { color: 'white', watts: 60, bulbs, manual: 'Do not touch' };
const remainder = 'windlass.dev/remainder-v1';

/** Reads a Lamp through the old version and writes it back whole, as a typed client does. */
async function rewrite(namespace, edit = (_lamp) => undefined) {
  const lamp = await namespace.get(OldLamp, 'desk');
  edit(lamp);
  await cluster.api.json('PUT', `/apis/${OldLamp.apiVersion}/namespaces/${namespace.name}/lamps/desk`, {
    body: lamp,
  });
  return namespace.get(Lamp, 'desk');
}

async function withLamp(spec) {
  const namespace = await operator.namespace();
  await namespace.create(Lamp, 'desk', { spec });
  return { namespace, before: await namespace.waitForReady(Lamp, 'desk') };
}

test.concurrent('the converters pass the check', async () => {
  await expect(checkConverters(Lamp)).resolves.toBeUndefined();
});

test.concurrent(
  'an object that is read and written back through the old version is not changed at all',
  async () => {
    const { namespace, before } = await withLamp(full);
    expect((await namespace.get(OldLamp, 'desk')).spec).toEqual({
      colour: 'white',
      power: 60,
      bulbs: [{ name: 'left' }, { name: 'right' }],
    });
    expect(await rewrite(namespace)).toEqual(before);
  },
);

test.concurrent('an edit through the old version keeps what that version cannot show', async () => {
  const { namespace } = await withLamp(full);
  const { spec, metadata } = await rewrite(namespace, (lamp) => {
    lamp.spec.colour = 'red';
    lamp.spec.bulbs = [{ name: 'new' }, { name: 'right' }];
  });
  expect(spec).toEqual({ ...full, color: 'red', bulbs: [{ name: 'new' }, bulbs[1]] });
  expect(metadata.annotations).toBeUndefined();
  await namespace.waitFor(Lamp, 'desk', ({ status }) => status?.color === 'red');
});

test.concurrent('a field that only the old version has survives writes in the stored one', async () => {
  const namespace = await operator.namespace();
  await namespace.create(OldLamp, 'desk', { spec: { colour: 'red', cord: 'long' } });
  await namespace.patch(Lamp, 'desk', { spec: { watts: 5 } });
  await namespace.waitForReady(Lamp, 'desk');
  expect((await namespace.get(OldLamp, 'desk')).spec).toEqual({ colour: 'red', power: 5, cord: 'long' });
});

test.concurrent('server-side apply in both versions at once keeps and drops the right fields', async () => {
  const namespace = await operator.namespace();
  const applyOld = (spec) => namespace.apply(OldLamp, 'desk', { spec }, { manager: 'old' });
  await applyOld({ colour: 'red', power: 5, cord: 'long' });
  await namespace.waitForReady(Lamp, 'desk');
  await namespace.apply(Lamp, 'desk', { spec: { manual: 'Read me' } }, { manager: 'new' });
  await expect(namespace.apply(Lamp, 'desk', { spec: { watts: 6 } }, { manager: 'new' })).rejects.toThrow(
    'conflict with "old"',
  );

  expect((await applyOld({ colour: 'blue' })).spec).toEqual({ colour: 'blue', power: 40 });
  expect((await namespace.get(Lamp, 'desk')).spec).toEqual({ color: 'blue', watts: 40, manual: 'Read me' });
  await namespace.apply(Lamp, 'desk', { spec: {} }, { manager: 'new' });
  expect((await namespace.get(Lamp, 'desk')).spec).toEqual({ color: 'blue', watts: 40 });
});

test.concurrent.each([
  ['is not JSON', '{'],
  ['is null', 'null'],
  ['replaces the spec with a list', '{"original":[],"converted":{"color":"red","watts":40}}'],
  ['has a wrong type', '{"original":{"manual":7},"converted":{}}'],
  ['breaks a limit', '{"original":{"bulbs":[{"name":"a","lumens":-1}]},"converted":{}}'],
  ['has an unknown field', '{"original":{"__proto__":{"manual":"x"},"admin":true},"converted":{}}'],
])('an annotation that %s is ignored', async (_, text) => {
  const namespace = await operator.namespace();
  await namespace.create(OldLamp, 'desk', {
    metadata: { annotations: { [remainder]: text } },
    spec: { colour: 'red' },
  });
  const [{ spec, metadata }] = await namespace.list(Lamp);
  expect([spec, metadata.annotations]).toEqual([{ color: 'red', watts: 40 }, undefined]);
});

test.concurrent('a forged annotation does not get a spec past the hooks', async () => {
  const namespace = await operator.namespace();
  const annotations = { [remainder]: '{"original":{"color":"black"},"converted":{"color":"red"}}' };
  await expect(
    namespace.create(OldLamp, 'desk', { metadata: { annotations }, spec: { colour: 'red' } }),
  ).rejects.toThrow('gives no light');
});

test.concurrent(
  'an object whose remainder fits no annotation can be listed in the old version, and not written',
  async () => {
    const { namespace, before } = await withLamp({ color: 'white', manual: 'x'.repeat(300_000) });
    expect(await namespace.list(OldLamp)).toMatchObject([{ spec: { colour: 'white' } }]);
    await expect(rewrite(namespace)).rejects.toThrow(
      'the fields that only v1 has are too large to convert. Write it in v1',
    );
    expect(await namespace.get(Lamp, 'desk')).toEqual(before);
  },
);

test.concurrent(
  'a field of the old version that fits no annotation is refused, and so is a forged mark',
  async () => {
    const namespace = await operator.namespace();
    await expect(
      namespace.create(OldLamp, 'desk', { spec: { colour: 'red', cord: 'x'.repeat(300_000) } }),
    ).rejects.toThrow('the fields that only v1alpha1 has are too large to convert');
    await namespace.create(Lamp, 'desk', { spec: full });
    await expect(
      namespace.annotate(Lamp, 'desk', { 'windlass.dev/remainder-v1alpha1': 'too-large' }),
    ).rejects.toThrow('too large');
  },
);

test.concurrent('a converter that throws refuses the write, and names the object', async () => {
  const namespace = await operator.namespace();
  await expect(namespace.create(OldLamp, 'desk', { spec: { colour: 'octarine' } })).rejects.toThrow(
    `Cannot convert Lamp ${namespace.name}/desk to test.windlass.dev/v1: The converter from v1alpha1 failed: No such colour`,
  );
  await namespace.create(OldLamp, 'desk', { spec: { colour: 'red' } });
});

test.concurrent('each version has the columns that it can fill, and a deprecated one warns', async () => {
  const { namespace } = await withLamp(full);
  const get = (version) =>
    namespace.kubectl(['get', '--warnings-as-errors', `lamps.${version}.${Lamp.group}`]);
  await expect(get('v1alpha1')).rejects.toThrow(/Warning: Lamps are v1 now/);
  expect(await get('v1beta1')).toMatch(/COLOR[^]*white/);
  expect(await namespace.get(defineKind({ ...Lamp, version: 'v1beta1' }), 'desk')).toMatchObject({
    spec: full,
  });
});
