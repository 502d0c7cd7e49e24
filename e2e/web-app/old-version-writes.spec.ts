/** No way to write through v1alpha1 changes anything in the stored spec but what it names. */
import { expect, test } from '@jest/globals';
import { defineKind, Deployment } from '@windlass/runtime';
import { sharedCluster, uniqueName } from '@windlass/testing';
import * as fc from 'fast-check';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { app } from '../support/app.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await app('web-app'));
const namespace = await operator.namespace();
const OldWebApp = defineKind({ ...WebApp, version: 'v1alpha1' });
const old = `webapps.v1alpha1.${WebApp.group}`;

// The operator's writes would get in the way of `replace`.
const metadata = { annotations: { 'windlass.dev/paused': 'true' } };
async function stored(spec) {
  const name = uniqueName('store');
  await namespace.create(WebApp, name, { metadata, spec: { image: 'v1', replicas: 0, ...spec } });
  return namespace.waitFor(WebApp, name, ({ status }) => status?.conditions);
}

const patch = (name, ...args) => namespace.kubectl(['patch', old, name, ...args]);
const apply = (name, ...args) => {
  const file = {
    apiVersion: OldWebApp.apiVersion,
    kind: 'WebApp',
    metadata: { name },
    spec: { image: 'v1', replicas: 1 },
  };
  return namespace.kubectl(['apply', '--filename=-', ...args], { input: JSON.stringify(file) });
};

/** Each sets `replicas` to 1, unless it returns another number. */
const writes = {
  apply,
  'server-side apply': (name) => apply(name, '--server-side', '--force-conflicts'),
  'merge patch': (name) => namespace.patch(OldWebApp, name, { spec: { replicas: 1 } }),
  'JSON patch': (name) =>
    patch(name, '--type=json', '--patch=[{"op":"add","path":"/spec/replicas","value":1}]'),
  scale: (name) => namespace.kubectl(['scale', old, name, '--replicas=1']),
  async replace(name) {
    const object = await namespace.get(OldWebApp, name);
    const input = JSON.stringify({ ...object, spec: { ...object.spec, replicas: 1 } });
    await namespace.kubectl(['replace', '--filename=-'], { input });
  },
  label: (name) => namespace.patch(OldWebApp, name, { metadata: { labels: { a: 'b' } } }).then(() => 0),
  status: (name) =>
    namespace.patch(OldWebApp, name, { status: { image: 'v0' } }, { subresource: 'status' }).then(() => 0),
};

const source = fc.oneof(
  fc.record({ value: fc.string() }),
  fc.constant({ valueFrom: { secretKeyRef: { name: 'database', key: 'url' } } }),
  fc.constant({}),
);
const specs = fc.record(
  {
    env: fc
      .shuffledSubarray(['A', 'B', 'C'])
      .chain((names) => fc.tuple(...names.map((name) => source.map((rest) => ({ name, ...rest }))))),
    envFrom: fc.subarray([{ secretRef: { name: 'a' } }, { configMapRef: { name: 'b' } }]),
    resources: fc.constantFrom({}, { limits: { cpu: 1 } }, { requests: { memory: '1Gi' } }),
    migration: fc.record({
      command: fc.constant(['migrate']),
      timeoutSeconds: fc.integer({ min: 1, max: 999 }),
    }),
    config: fc.dictionary(fc.constantFrom('a', 'b.ini'), fc.string()),
    maxUnavailable: fc.integer({ min: 1, max: 3 }),
  },
  { requiredKeys: [] },
);

test.concurrent.each(Object.keys(writes))('%s keeps the rest of a random spec', async (way) => {
  const property = fc.property(specs, async (random) => {
    const { metadata, spec } = await stored(random);
    const replicas = (await writes[way](metadata.name)) === 0 ? 0 : 1;
    expect((await namespace.get(WebApp, metadata.name)).spec).toEqual({ ...spec, replicas });
  });
  await fc.assert(property, { seed: way.length, numRuns: 4 });
});

test.concurrent.each(Object.keys(writes))(
  '%s keeps a spec that is too large to convert, or is refused',
  async (way) => {
    const env = Array.from({ length: 30 }, (_, index) => ({
      name: `V${99 - index}`,
      value: 'x'.repeat(10_000),
    }));
    const { metadata, spec } = await stored({
      env,
      resources: { limits: { cpu: 1 } },
      envFrom: [{ secretRef: { name: 'a' } }],
    });
    await writes[way](metadata.name).catch((error) =>
      expect(String(error)).toContain('too large to convert'),
    );
    expect((await namespace.get(WebApp, metadata.name)).spec).toEqual({
      ...spec,
      replicas: expect.any(Number),
    });
  },
);

test.concurrent('a write that drops the hidden fields is refused, and one without any is not', async () => {
  const replace = ({ metadata: { name } }) => {
    const file = {
      apiVersion: OldWebApp.apiVersion,
      kind: 'WebApp',
      metadata: { name },
      spec: { image: 'v2' },
    };
    return namespace.kubectl(['replace', '--filename=-'], { input: JSON.stringify(file) });
  };
  const full = await stored({ runAsUser: 7 });
  const { name } = full.metadata;
  const refusal = 'would lose spec.runAsUser, which v1alpha1 cannot show';
  await expect(replace(full)).rejects.toThrow(refusal);
  await expect(
    namespace.patch(OldWebApp, name, [{ op: 'replace', path: '/metadata/annotations', value: {} }]),
  ).rejects.toThrow(refusal);
  expect((await namespace.get(WebApp, name)).spec).toEqual(full.spec);
  await replace(await stored({}));

  await namespace.apply(WebApp, 'applied', { spec: { image: 'v1', runAsUser: 7 } });
  await expect(namespace.apply(OldWebApp, 'applied', { spec: { image: 'v2' } })).rejects.toThrow(refusal);
});

test.concurrent('a write cannot leave tls without its ingress', async () => {
  const { metadata } = await stored({
    ingress: { host: `${namespace.name}.example.com` },
    tls: { issuer: 'ca' },
  });
  await expect(namespace.patch(OldWebApp, metadata.name, { spec: { host: null } })).rejects.toThrow(
    'spec.tls: needs an ingress',
  );
});

test.concurrent('a server-side apply removes a variable', async () => {
  for (const env of [{ A: 'a', B: 'b' }, { B: 'b' }])
    await namespace.apply(OldWebApp, 'fewer', { spec: { image: 'v1', replicas: 0, env } });
  expect((await namespace.get(WebApp, 'fewer')).spec.env).toEqual([{ name: 'B', value: 'b' }]);
});

test.concurrent.each(['v1', 'v1alpha1'])(
  'a server-side apply in %s may have empty annotations',
  async (version) => {
    const input = `apiVersion: ${WebApp.group}/${version}\nkind: WebApp\nmetadata:\n  name: empty-${version}\n  annotations:\nspec:\n  image: v1\n  replicas: 0\n`;
    await namespace.kubectl(['apply', '--server-side', '--filename=-'], { input });
    expect((await namespace.waitFor(Deployment, `empty-${version}`)).spec.replicas).toBe(0);
  },
);
