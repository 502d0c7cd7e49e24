/** `plan -f` takes the files that `kubectl apply` takes, and finds the same objects in them. */
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { runPlan, sharedCluster } from '@windlass/testing';
import * as fc from 'fast-check';
import { PlanSubject } from '../fixtures/planned-changes.ts';
import { fixture } from '../support/fixture.ts';
import { temporaryFolder } from '../support/folder.ts';

const [cluster, plannedChanges, folder] = await Promise.all([
  sharedCluster(),
  fixture('planned-changes'),
  temporaryFolder(),
]);
await cluster.install(plannedChanges.crds);
const namespace = await cluster.namespace();

async function save(files) {
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
  }
}

/** Each resource's title and tags, by its name: as kubectl would store them, and as the plan puts them in its ConfigMap. */
async function readByBoth(path, ...flags) {
  const args = ['--filename', join(folder, path), '--output=json', ...flags];
  const [applied, { stdout, stderr }] = await Promise.all([
    namespace.kubectl(['apply', '--dry-run=server', ...args]),
    runPlan(cluster, plannedChanges, [...args, '-n', namespace.name], { env: { SIGN_FOLDER: folder } }),
  ]);
  expect(stderr).toBe('');
  const pages = JSON.parse(stdout).objects.filter(({ kind }) => kind === 'ConfigMap');
  const dataIn = (fields) =>
    Object.fromEntries(
      fields.flatMap(({ path, after }) => (path.startsWith('data.') ? [[path.slice(5), after]] : [])),
    );
  return {
    kubectl: Object.fromEntries(
      JSON.parse(applied).items.map(({ metadata, spec }) => [
        metadata.name,
        { title: spec.title, ...spec.tags },
      ]),
    ),
    plan: Object.fromEntries(pages.map(({ name, fields }) => [name, dataIn(fields)])),
  };
}

const head = (name) =>
  `apiVersion: ${PlanSubject.apiVersion}\nkind: PlanSubject\nmetadata:\n  name: ${name}\n`;
const json = (name) => ({
  apiVersion: PlanSubject.apiVersion,
  kind: 'PlanSubject',
  metadata: { name },
  spec: { title: 'Café' },
});

const titles = [
  'Café 🔑',
  '"yes"',
  "'it''s'",
  '2027-01-02',
  '22:00',
  'e123',
  '1.2.3',
  'a#b # note',
  '>-\n    two\n    lines',
  '|+\n    kept\n',
  '!!str 7',
  '"\\u00e9\\t"',
  '',
];
const extras = [
  '',
  '  tags:\n',
  '  tags: {}\n',
  '  tags: { a: one, a: two }\n',
  '  tags:\n    a: &same text\n    b: *same\n',
  '  tags:\n    <<: { a: merged }\n    b: own\n',
  '  replicas:\n',
];
const labels = [
  '',
  '  labels:\n',
  '  annotations: null\n',
  '  labels:\n    app: a\n    app: b\n',
  '  creationTimestamp: null\n',
];
const documents = fc.array(fc.tuple(...[labels, titles, extras].map((each) => fc.constantFrom(...each))), {
  minLength: 1,
  maxLength: 3,
});
const separators = fc.constantFrom(
  '---\n',
  '--- # next\n',
  '---\n---\n',
  '---\n# Nothing\n---\n',
  '...\n---\n',
);
const savings = fc.constantFrom(
  (text) => text,
  (text) => `---\n${text}---`,
  (text) => text.trimEnd(),
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  (text) => Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`, 'utf16le'),
  (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(),
);

test('a directory of random untidy files', async () => {
  const files = await fc.sample(fc.tuple(documents, separators, savings), { seed: 1, numRuns: 30 });
  for (const [file, [parts, separator, saved]] of files.entries()) {
    const texts = parts.map(
      ([labels, title, extra], part) =>
        `${head(`shop-${file}-${part}`)}${labels}spec:\n  title: ${title}\n${extra}`,
    );
    await save({ [`random/${file}.yaml`]: saved(texts.join(separator)) });
  }
  const { kubectl, plan } = await readByBoth('random');
  expect(Object.keys(kubectl)).toHaveLength(files.flatMap(([parts]) => parts).length);
  expect(plan).toEqual(kubectl);
});

test('JSON in each of its forms, and only the files and folders that kubectl reads', async () => {
  await save({
    'forms/list.json': JSON.stringify(
      { apiVersion: 'v1', kind: 'List', items: [json('a'), json('b')] },
      null,
      '\t',
    ),
    'forms/stream.json': [json('c'), json('d')].map((each) => JSON.stringify(each, null, 2)).join('\n'),
    'forms/.hidden.yml': JSON.stringify(json('e')),
    'forms/README.md': 'No manifest',
    'forms/deeper/more.yaml': JSON.stringify(json('f')),
  });
  for (const flags of [[], ['-R']]) {
    const { kubectl, plan } = await readByBoth('forms', ...flags);
    expect(plan).toEqual(kubectl);
    expect(Object.keys(plan)).toHaveLength(5 + flags.length);
  }
});

test("a directory without the operator's resources has an empty plan", async () => {
  await save({ 'others/service.yaml': 'apiVersion: v1\nkind: Service\nmetadata: { name: web }' });
  const args = ['-f', join(folder, 'others')];
  expect(await runPlan(cluster, plannedChanges, args, { env: { SIGN_FOLDER: folder } })).toMatchObject({
    code: 0,
    stdout: 'Nothing would change.\n',
  });
});
