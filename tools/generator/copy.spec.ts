import { mkdtempDisposable, readFile, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, test } from '@jest/globals';
import { copySample } from './copy.ts';
import { planProject } from './project.ts';
import { renamer } from './rename.ts';
import { sampleNamed } from './samples.ts';

const { version } = JSON.parse(await readFile(new URL('../package.json', import.meta.url), 'utf8'));

test.each([
  [{ name: 'Web Shop' }, '"Web Shop" cannot name an operator'],
  [{ name: '../shop' }, '"../shop" cannot name an operator'],
  [{ name: 'shop-' }, '"shop-" cannot name an operator'],
  [{ name: 'a'.repeat(32) }, 'up to 31'],
  [{ name: 'kube-system' }, 'which Kubernetes reserves'],
  [{ name: 'off' }, 'YAML does not read "off" as text'],
  [{ name: 'shop', kind: 'shop' }, '"shop" cannot name a kind'],
  [{ name: 'shop', group: 'shop' }, 'must be a domain name with a dot'],
  [{ name: 'shop', group: 'shop.k8s.io' }, 'belongs to the Kubernetes project'],
  [{ name: 'service' }, 'The code uses the name "Service" already'],
  [{ name: 'shop', from: 'postgres' }, 'There is no operator "postgres"'],
  [{ name: 'shop', from: 'ca-injector', kind: 'Shop' }, 'ca-injector has no custom resource'],
])('%j is refused', (options, message) => {
  expect(() => copySample(options)).toThrow(message);
});

test('an existing folder is refused before anything is packed', async () => {
  const plan = planProject({ name: 'shop' }, import.meta.dirname, () => Promise.reject(new Error('packed')));
  await expect(plan).rejects.toThrow('exists already');
});

const samples = [
  undefined,
  'mysql-schema',
  'ldap-account',
  'postgres-database',
  'secret-watcher',
  'ca-injector',
  'cert-utils',
  'web-app',
];

test.each(samples)(
  'a copy of %s has its tests, examples, manifests and README, and none of its names',
  (from) => {
    const { name, resource } = sampleNamed(from);
    const { files } = copySample({ name: 'shop', from });
    const paths = [...files.keys()].join('\n');
    for (const path of [
      'apps/shop/examples/',
      'apps/shop/deploy/',
      'apps/shop/README.md',
      'apps/shop/.dockerignore',
    ])
      expect(paths).toContain(path);
    expect(paths).toMatch(/^e2e\/shop\/.*\.spec\.ts$/m);
    expect(paths).not.toContain('/dist/');

    const old = new RegExp(
      [`${name}(?!-operator)`, resource?.group, resource?.kind].filter(Boolean).join('|'),
      'i',
    );
    expect([...files].filter(([path, text]) => old.test(path + text)).map(([path]) => path)).toEqual([]);
  },
);

test.each(samples)('a project made from %s has every file that it imports', async (from) => {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-project-'));
  for (const name of ['runtime', 'manifests', 'certificates', 'credentials', 'testing'])
    await writeFile(join(folder.path, `windlass-${name}-${String(version)}.tgz`), '');
  const project = await planProject({ name: 'shop', from }, join(folder.path, 'shop'), () =>
    Promise.resolve(folder.path),
  );

  const imported = [...project]
    .filter(([path]) => path.endsWith('.ts'))
    .flatMap(([path, text]) =>
      [...String(text).matchAll(/ from '(\.[^']*)'/g)].map(([, file]) => join(dirname(path), file!)),
    );
  expect(imported).toContain('e2e/support/app.ts');
  expect(imported.filter((path) => !project.has(path))).toEqual([]);
  expect(project.has('vendor/CHANGELOG.md')).toBe(true);
  expect(project.get('README.md')).not.toContain('../CHANGELOG.md');
});

test('a copy of postgres-database has a README about itself, and every file that it lists', () => {
  const { files } = copySample({ name: 'valkey-user', from: 'postgres-database' });
  const readme = files.get('apps/valkey-user/README.md');
  expect(readme).toMatch(/^# valkey-user\n[^]*`ValkeyUser`[^]*## What to change/);
  const links = [...readme.matchAll(/\]\(((src|examples|\.\.\/\.\.\/e2e)\/[^)]+)\)/g)];
  expect(links.length).toBeGreaterThan(4);
  for (const [, link] of links) expect([...files.keys()]).toContain(join('apps/valkey-user', link));
  expect(files.has('apps/valkey-user/README.copy.md')).toBe(false);
});

test('a copy of cert-utils still answers to the annotations of cert-utils-operator', () => {
  const { files } = copySample({ name: 'shop', from: 'cert-utils' });
  expect(files.get('apps/shop/src/annotations.ts')).toContain("'cert-utils-operator.redhat-cop.io/'");
  expect(files.get('apps/shop/src/operator.ts')).toContain("name: 'shop'");
});

test('each form of a name becomes the same form of the new one, once', () => {
  const rename = renamer(sampleNamed('secret-watcher'), {
    name: 'secret-watcher-two',
    resource: { group: 'a.dev', kind: 'DNSPolicy', plural: 'dnspolicies' },
  });
  expect(rename('secret-watcher SecretWatchList SecretWatches secretWatches secretwatch')).toBe(
    'secret-watcher-two DNSPolicyList DNSPolicies dnsPolicies dnspolicy',
  );
  expect(rename(String.raw`secretwatches.secrets.windlass.dev /secrets\.windlass\.dev/`)).toBe(
    String.raw`dnspolicies.a.dev /a\.dev/`,
  );
});
