/** What a mutating hook leaves in its copy is what the API server stores. Each pod is compared with one that no hook touches. */
import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import * as fc from 'fast-check';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('versions-and-hooks'));
const namespace = await operator.namespace();
await namespace.eventually(() => namespace.kubectl(['get', 'serviceaccount', 'default']));

const pod = (spec, metadata) => ({
  apiVersion: 'v1',
  kind: 'Pod',
  metadata: { name: 'web', ...metadata },
  spec: { automountServiceAccountToken: false, volumes: [{ name: 'data', emptyDir: {} }], ...spec },
});

async function admitted(body) {
  const path = `/api/v1/namespaces/${namespace.name}/pods`;
  return (await cluster.api.json('POST', path, { body, query: { dryRun: 'All' } })).spec;
}

/** The hooks `first` and `second` each set the fields that the annotation with their name has. */
async function expectStored(spec, first, second = {}) {
  const annotations = { first: JSON.stringify(first), second: JSON.stringify(second) };
  const [edited, plain] = await Promise.all([
    admitted(pod(spec, { labels: { mark: 'obedient' }, annotations })),
    admitted(pod({ ...spec, ...first, ...second }, {})),
  ]);
  expect(edited).toEqual(plain);
}

const app = { name: 'app', image: 'app' };
const variable = (name) => ({ name, value: name });
const mount = (mountPath) => ({ name: 'data', mountPath });

test.each([
  [
    'mounts one volume at a second path',
    { volumeMounts: [mount('/a')] },
    { volumeMounts: [mount('/a'), mount('/b')] },
  ],
  [
    'adds a port by its number alone',
    { ports: [{ containerPort: 80 }] },
    { ports: [{ containerPort: 80 }, { containerPort: 81 }] },
  ],
  ['puts a variable first', { env: [variable('B')] }, { env: [variable('A'), variable('B')] }],
  ['removes a variable', { env: [variable('A'), variable('B')] }, { env: [variable('B')] }],
])('a hook %s', async (_, before, after) => {
  const annotations = { first: JSON.stringify({ containers: [{ ...app, ...after }] }) };
  const sent = pod({ containers: [{ ...app, ...before }] }, { labels: { mark: 'obedient' }, annotations });
  expect((await admitted(sent)).containers).toMatchObject([after]);
});

const few = (entry) => fc.array(entry, { maxLength: 3 });
const containersNamed = (...names) =>
  fc.uniqueArray(
    fc.record(
      {
        name: fc.constantFrom(...names),
        image: fc.constantFrom('a:1', 'b:2'),
        args: fc.option(few(fc.string())),
        env: few(fc.record({ name: fc.constantFrom('A', 'B'), value: fc.string() })),
        volumeMounts: fc.shuffledSubarray(['/a', '/b', '/c'].map(mount)),
        ports: fc.shuffledSubarray([80, 81, 82].map((containerPort) => ({ containerPort }))),
      },
      { requiredKeys: ['name', 'image'] },
    ),
    { minLength: 1, selector: ({ name }) => name },
  );
const fields = {
  containers: containersNamed('one', 'two', 'three'),
  initContainers: fc.option(containersNamed('four', 'five', 'six')),
  nodeSelector: fc.option(fc.dictionary(fc.constantFrom('a', 'example.com/b'), fc.constantFrom('', 'x'))),
  hostAliases: fc.option(few(fc.record({ ip: fc.constantFrom('10.0.0.1', '10.0.0.2') }))),
};

test('two hooks in a row make random edits to random pods', async () => {
  const edit = fc.record(fields, { requiredKeys: [] });
  await fc.assert(
    fc.property(fc.record(fields, { requiredKeys: ['containers'] }), edit, edit, expectStored),
    { seed: 1, numRuns: 60 },
  );
});

test('a 64-bit integer keeps every digit when a hook moves it', async () => {
  const digits = ['9223372036854775807', '9007199254740993'];
  const tolerations = ['b', 'a'].map((key, index) => ({
    key,
    operator: 'Exists',
    effect: 'NoExecute',
    tolerationSeconds: JSON.rawJSON(digits[index]),
  }));
  const input = JSON.stringify(pod({ containers: [app], tolerations }, { labels: { mark: 'sorted' } }));
  const stored = await namespace.kubectl(['create', '--dry-run=server', '--output=json', '--filename=-'], {
    input,
  });
  expect(stored.match(/\d{16,}/g)).toEqual(digits.toReversed());
});
