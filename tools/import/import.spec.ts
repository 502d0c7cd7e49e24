import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { parseAllDocuments, stringify } from 'yaml';
import { workspaceRoot } from '../build/apps.ts';
import { KubeObject } from './example/kube-object.ts';
import { Record } from './example/record.ts';
import { importKinds } from './import.ts';

const example = (name: string) => readFileSync(join(import.meta.dirname, 'example', name), 'utf8');
const yaml = example('crds.yaml');
const crds = parseAllDocuments(yaml).map((document) => document.toJS());
const [record] = crds;
const recordWith = (spec: object) => stringify({ ...record, spec: { ...record.spec, ...spec } });

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'windlass-import-'));
  copyFileSync(join(workspaceRoot, '.prettierrc.json'), join(folder, '.prettierrc.json'));
});
afterEach(() => rmSync(folder, { recursive: true }));

const read = (path: string) => readFileSync(join(folder, path), 'utf8');
const written = () => readdirSync(folder).filter((name) => name.endsWith('.ts'));

function run(input: string | Buffer, ...args: string[]) {
  writeFileSync(join(folder, 'input.yaml'), input);
  return importKinds(['input.yaml', ...args], folder);
}

test.each([
  ['several documents', yaml],
  ['empty documents', `---\n---\n${yaml}---\n# The end.\n`],
  ['a BOM and CRLF', `\ufeff${yaml.replaceAll('\n', '\r\n')}`],
  ['UTF-16', Buffer.from(`\ufeff${yaml}`, 'utf16le')],
  ['a key twice', yaml.replace('  scope: Cluster', '  scope: Namespaced\n  scope: Cluster')],
  [
    'a List from kubectl',
    stringify({
      apiVersion: 'v1',
      kind: 'List',
      items: crds.map((crd) => ({ ...crd, status: { conditions: null } })),
    }),
  ],
  ['JSON', JSON.stringify({ apiVersion: 'v1', kind: 'List', items: crds }, null, '\t')],
  [
    'a list from the API server',
    JSON.stringify({
      apiVersion: record.apiVersion,
      kind: 'CustomResourceDefinitionList',
      items: crds.map(({ spec }) => ({ spec })),
    }),
  ],
])('a file with %s gives the committed example', async (_, input) => {
  await run(input);
  expect(written()).toEqual(['kube-object.ts', 'record.ts']);
  for (const name of written()) expect(read(name)).toBe(example(name));
});

test('an imported kind has the names and scope of its CRD, and its storage version', () => {
  expect(Record).toMatchObject({
    apiVersion: 'dns.example.com/v1',
    kind: 'Record',
    plural: 'records',
    namespaced: true,
  });
  expect(KubeObject.namespaced).toBe(false);
});

test('options choose the kind, version and folder, and the report names what was left out', async () => {
  const report = await run(
    `${yaml}---\nkind: Deployment`,
    '--kind',
    'Record',
    '--version',
    'v1alpha1',
    '--out',
    'src/kinds',
  );
  expect(report).toBe(
    'Wrote src/kinds/record.ts: Record of dns.example.com/v1alpha1\nLeft out what is not a CRD: Deployment',
  );
  expect(read('src/kinds/record.ts')).toContain('old?: string;');
});

test.each([
  ['HTTPRoute', 'http-route.ts', 'HTTPRoute'],
  ['S3Bucket', 's3-bucket.ts', 'S3Bucket'],
  ['windlass', 'windlass.ts', 'Windlass'],
  ['my-class', 'my-class.ts', 'MyClass'],
])('the kind %s goes to %s as %s', async (kind, file, name) => {
  await run(recordWith({ names: { kind, plural: 'things' } }));
  expect(read(file)).toContain(`export const ${name}: windlass.Kind<${name}, '${kind}'>`);
});

test('a file is replaced only by a later import of the same CRD', async () => {
  await run(yaml, '--kind', 'records.dns.example.com', '--version', 'v1alpha1');
  await run(yaml, '--kind', 'Record');
  await expect(run(recordWith({ group: 'music.example.com' }))).rejects.toThrow(
    'was not imported from records.music',
  );
  expect(read('record.ts')).toBe(example('record.ts'));

  writeFileSync(join(folder, 'kube-object.ts'), '// Mine.');
  await expect(run(yaml)).rejects.toThrow('kube-object.ts exists');
  expect(read('kube-object.ts')).toBe('// Mine.');
});

test.each([
  [
    'an empty file',
    '',
    [],
    'Cannot import input.yaml. It holds no CustomResourceDefinition, and nothing else',
  ],
  ['another kind', 'kind: Certificate', [], 'no CustomResourceDefinition, only: Certificate'],
  ['prose', '404: Not Found', [], 'only: a document without a kind'],
  ['broken YAML', `${yaml}---\na: [`, [], /line \d+: not valid YAML/],
  ['bytes that are no text', Buffer.from([0x1f, 0x8b, 0xff]), [], 'Cannot import input.yaml'],
  ['an old CRD', yaml.replace('k8s.io/v1', 'k8s.io/v1beta1'), [], 'must be apiextensions.k8s.io/v1'],
  [
    'a kind that is a path',
    recordWith({ names: { kind: '../A', plural: 'as' } }),
    [],
    'invalid spec.names.kind',
  ],
  [
    'an unknown type',
    yaml.replace('type: number', 'type: float'),
    [],
    /records.dns.example.com has an invalid .*name"\]\.type/,
  ],
  [
    'a version that one CRD lacks',
    yaml,
    ['--version', 'v1alpha1'],
    'does not serve v1alpha1. For --version, it has: v1.',
  ],
  [
    'a kind that is not there',
    yaml,
    ['--kind', 'Zone'],
    'no CRD for "Zone". Choose from: Record, KubeObject.',
  ],
  [
    'one kind in two groups',
    `${yaml}---\n${recordWith({ group: 'music.example.com' })}`,
    [],
    'would both be',
  ],
  ['a file that is missing', yaml, ['missing.yaml'], /Cannot import missing.yaml.*no such file/],
  ['an unknown option', yaml, ['--force'], "Unknown option '--force'"],
])('%s is refused, and nothing is written', async (_, input, args, message) => {
  await expect(run(input, ...args)).rejects.toThrow(message);
  expect(written()).toEqual([]);
});

test('npm run import reads standard input, and writes where the user ran npm', () => {
  const npm = (input: string) =>
    spawnSync('npm', ['run', '--silent', '--prefix', workspaceRoot, 'import', '--', '-'], {
      cwd: folder,
      input,
      encoding: 'utf8',
    });
  expect(npm('kind: Pod')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Cannot import standard input\. .*\n$/),
  });
  expect(npm(yaml).status).toBe(0);
  expect(written()).toEqual(['kube-object.ts', 'record.ts']);
}, 60_000);
