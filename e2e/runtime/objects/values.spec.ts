import { expect, test } from '@jest/globals';
import { ConfigMap } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { ValueCopy, ValueSource } from '../fixtures/free-form-values.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('free-form-values'));

test.concurrent('any text arrives unchanged', async () => {
  const namespace = await operator.namespace();
  const codes = [...Array(0x100).keys(), 0x2028, 0x2029, 0xfeff, 0xfffd, 0xfffe, 0xffff, 0x1f600];
  const files = Object.fromEntries(codes.map((code) => [`u${code}`, `a ${String.fromCodePoint(code)} b`]));
  await namespace.create(ValueSource, 'shop', { spec: { files } });

  await namespace.waitForReady(ValueSource, 'shop');

  expect((await namespace.get(ConfigMap, 'shop')).data).toEqual(files);
});

test.concurrent('empty maps and the order of lists arrive unchanged, one edit after another', async () => {
  const namespace = await operator.namespace();
  await namespace.create(ValueSource, 'shop');
  const edits = [
    { limits: { cpu: 1 }, deep: { er: { a: 1 } }, order: [1, 2, { name: 'a' }] },
    { limits: {}, deep: { er: {} }, order: [{ name: 'a' }, 2, 1] },
    { limits: { cpu: 2 }, deep: {}, order: [] },
    {},
  ];
  for (const values of edits) {
    await namespace.patch(ValueSource, 'shop', [{ op: 'add', path: '/spec', value: { values } }]);
    await namespace.waitForReady(ValueSource, 'shop');
    expect((await namespace.get(ValueCopy, 'shop')).spec.values).toEqual(values);
  }
});

test.concurrent('an integer that JavaScript would round is refused by its path', async () => {
  const namespace = await operator.namespace();
  const input = `{"apiVersion": "${ValueSource.apiVersion}", "kind": "ValueSource", "metadata": {"name": "shop"},
    "spec": {"values": {"ids": [1, 1234567890123456789]}}}`;
  await namespace.kubectl(['create', '--filename=-'], { input });

  await namespace.waitForCondition(ValueSource, 'shop', {
    reason: 'InvalidSpec',
    message: 'spec.values.ids[1]',
  });

  expect(await namespace.find(ValueCopy, 'shop')).toBeUndefined();
});
