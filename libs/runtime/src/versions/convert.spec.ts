import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { z } from 'zod';
import { customResource } from '../kinds/custom-resource.ts';
import { convert } from './convert.ts';
import { remainderOf, restore } from './remainder.ts';

const Job = customResource({
  group: 'a.dev',
  version: 'v1',
  kind: 'Job',
  spec: z.object({
    copies: z.int().default(1),
    run: z.object({ command: z.string(), seconds: z.int().default(60) }).optional(),
  }),
  versions: {
    old: {
      spec: z.object({ copies: z.int().default(1), command: z.string().optional() }),
      toStorage: ({ copies, command }) => ({ copies, run: command ? { command } : undefined }),
      fromStorage: ({ copies, run }) => ({ copies, command: run?.command }),
    },
    older: {
      spec: z.object({ count: z.int(), note: z.string().optional() }),
      toStorage: ({ count }) => ({ copies: count }),
      fromStorage: ({ copies = 1 }) => ({ count: copies }),
    },
  },
});
const job = (version, spec) => ({ apiVersion: `a.dev/${version}`, metadata: {}, spec });

test('a part of an object gets back what it lost, and no defaults', () => {
  const part = job('v1', { run: { command: 'go', seconds: 5 } });
  expect(convert(Job, convert(Job, part, 'old'), 'v1').spec).toEqual(part.spec);
});

test('what is removed through the other version takes its hidden fields along', () => {
  const old = convert(Job, job('v1', { copies: 2, run: { command: 'go', seconds: 5 } }), 'old');
  expect(convert(Job, { ...old, spec: { copies: 2 } }, 'v1')).toEqual(job('v1', { copies: 2 }));
});

test('nothing is lost between two versions of which neither is stored', () => {
  const object = job('older', { count: 3, note: 'keep' });
  const there = convert(Job, object, 'old');
  expect(there.spec).toEqual({ copies: 3 });
  expect(convert(Job, there, 'older')).toEqual(object);
});

test('whatever two conversions make of a value, its remainder brings the value back', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      { maxDepth: 3 },
      fc.constantFrom(null, 0, '', 'a', true),
      fc.array(tie('value'), { maxLength: 3 }),
      fc.dictionary(fc.constantFrom('name', 'a', 'toString'), tie('value'), { noNullPrototype: true }),
    ),
  }));
  const property = fc.property(value, value, (original, converted) => {
    const remainder = remainderOf(original, converted);
    expect(remainder ? restore(converted, JSON.parse(JSON.stringify(remainder))) : converted).toEqual(
      original,
    );
  });
  void fc.assert(property, { seed: 1, numRuns: 2000 });
});

const named = (...names) => names.map((name) => ({ name }));
const [udp, ssh, web] = [{ udp: 53 }, { port: 22, action: 'deny' }, { port: 80, action: 'allow' }];
const shownSsh = { port: 22, action: 'allow' };

test.each([
  [
    'a map keeps the order of the list',
    named('b', 'hidden', 'a'),
    named('a', 'b'),
    named('0', 'a', 'b'),
    named('b', 'hidden', 'a', '0'),
  ],
  [
    "an editor's own order holds",
    named('a', 'hidden', 'b'),
    named('a', 'b'),
    named('0', 'b', 'a'),
    named('0', 'b', 'a', 'hidden'),
  ],
  [
    'removing the list keeps what it did not show',
    named('a', 'hidden'),
    named('a'),
    undefined,
    named('hidden'),
  ],
  [
    'an entry without a name is not doubled',
    [udp, ssh, web],
    [shownSsh, web],
    [shownSsh, web, { port: 1 }],
    [udp, ssh, web, { port: 1 }],
  ],
  ['an entry without a name can be removed', [udp, ssh, web], [shownSsh, web], [web], [udp, web]],
])('in a list that is edited through another version, %s', (_, original, converted, edited, result) => {
  expect(restore(edited, { original, converted })).toEqual(result);
});

const Free = customResource({
  ...{ group: 'a.dev', version: 'v1', kind: 'Free' },
  spec: z.object({
    any: z.record(z.string(), z.unknown()).optional(),
    count: z.string().transform(Number).prefault('1'),
  }),
  versions: { old: { spec: z.object({}), toStorage: () => ({}), fromStorage: () => ({}) } },
});

test('a default is filled in as the server has it, before any transform', () => {
  expect(convert(Free, job('old', {}), 'v1').spec).toEqual({ count: '1' });
});

test('a spec or an annotation that is deeper than the call stack is still converted', () => {
  const deep = `{"x":${'['.repeat(9000)}${']'.repeat(9000)}}`;
  const old = convert(Free, job('v1', { any: JSON.parse(deep) }), 'old');
  expect(old.metadata.annotations).toEqual({ 'windlass.dev/remainder-v1': 'too-large' });
  const annotations = { 'windlass.dev/remainder-old': `{"original":${deep},"converted":{}}` };
  expect(convert(Free, { ...job('v1', {}), metadata: { annotations } }, 'old').spec).toEqual({});
});
