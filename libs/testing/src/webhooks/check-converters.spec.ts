import { expect, test } from '@jest/globals';
import { customResource } from '@windlass/runtime';
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';
import { checkConverters } from './check-converters.ts';

const kindWith = (spec, old) =>
  customResource({
    group: 'test.windlass.dev',
    version: 'v1',
    kind: 'Image',
    spec,
    versions: { v1beta1: old },
  });
const split = z.object({ name: z.string().min(1), tag: z.string().optional() });
const joined = z.object({ image: z.string().min(1) });
const fromStorage = ({ name, tag }) => ({ image: tag ? `${name}:${tag}` : name });

test('converters that take all that their schemas admit pass, unless an apply could not remove a field', async () => {
  const old = { spec: joined, toStorage: ({ image }) => ({ name: image }) };
  const withoutTag = ({ name }) => ({ image: name });
  await expect(
    checkConverters(kindWith(split, { ...old, fromStorage: withoutTag })),
  ).resolves.toBeUndefined();
  await expect(checkConverters(kindWith(split, { ...old, fromStorage }))).rejects.toThrow(
    'A server-side apply cannot remove spec.tag',
  );
});

test.each([
  [
    'throws',
    ({ image }) => ({ name: image, tag: image.split(':')[1].trim() }),
    /from v1beta1 to v1, with the seed 1: The converter from v1beta1 failed: .*trim[^]*The spec in v1beta1 was \{ image: '.' \}/,
  ],
  [
    'gives an invalid spec',
    ({ image }) => ({ name: image.split(':')[0] }),
    /is invalid[^]*name[^]*\{ image: ':.?' \}/,
  ],
  ['is not pure', () => ({ name: crypto.randomUUID() }), /Two conversions of one spec differ/],
  ['is asynchronous', ({ image }) => Promise.resolve({ name: image }), /must return a spec, at once/],
])('a converter that %s is caught, with a small spec', async (_, toStorage, message) => {
  await expect(checkConverters(kindWith(split, { spec: joined, toStorage, fromStorage }))).rejects.toThrow(
    message,
  );
});

test('a version that lacks a field loses nothing, even without converters', async () => {
  await expect(
    checkConverters(kindWith(split, { spec: split.omit({ tag: true }) })),
  ).resolves.toBeUndefined();
});

test('a map that is stored as a list needs keys, or a server-side apply could not remove an entry', async () => {
  const entries = z.array(z.object({ name: z.string(), value: z.string() }));
  const old = {
    spec: z.object({ env: z.record(z.string(), z.string()).default({}) }),
    toStorage: ({ env = {} }) => ({ env: Object.entries(env).map(([name, value]) => ({ name, value })) }),
    fromStorage: ({ env }) => ({ env: Object.fromEntries(env.map(({ name, value }) => [name, value])) }),
  };
  await expect(checkConverters(kindWith(z.object({ env: entries }), old))).rejects.toThrow(
    'A server-side apply cannot remove spec.env.',
  );
  const keyed = entries.meta({ 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] });
  await expect(checkConverters(kindWith(z.object({ env: keyed }), old))).resolves.toBeUndefined();
});

test("it generates unions, formats, transforms and Kubernetes' own types", async () => {
  const spec = z.object({
    source: z.discriminatedUnion('type', [
      z.object({ type: z.literal('git'), url: z.url() }),
      z.object({ type: z.literal('mail'), to: z.email(), at: z.iso.datetime() }),
    ]),
    share: z.number().gt(0).lt(1).nullable(),
    step: z.int().multipleOf(5).max(100).default(10),
    id: z.uuid(),
    extras: z.record(z.string(), z.unknown()),
    memory: schemas.quantity,
    selector: schemas.labelSelector,
    container: schemas.Container.optional(),
  });
  const seen: string[] = [];
  const old = {
    spec: z.object({}),
    fromStorage: ({ source }) => (seen.push(source.type), {}),
    toStorage: () => ({
      ...{
        source: { type: 'git', url: 'https://example.com' },
        share: null,
        extras: {},
        memory: 1,
        selector: {},
      },
      id: '00000000-0000-4000-8000-000000000000',
    }),
  };
  await checkConverters(kindWith(spec, old), { runs: 30, seed: 5 });
  expect(new Set(seen)).toEqual(new Set(['git', 'mail']));
});

test('a schema that no generated value passes, and a kind with one version, are errors', async () => {
  const spec = z.object({ word: z.string().refine((word) => word === 'open sesame') });
  await expect(checkConverters(kindWith(spec, { spec }), { runs: 5 })).rejects.toThrow(
    'Too few generated values',
  );
  const single = customResource({ group: 'test.windlass.dev', version: 'v1', kind: 'Image', spec });
  await expect(checkConverters(single)).rejects.toThrow('only one version');
});
