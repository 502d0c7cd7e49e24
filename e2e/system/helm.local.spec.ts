import { cp, mkdtempDisposable, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { CustomResourceDefinition, Deployment, ValidatingWebhookConfiguration } from '@windlass/runtime';
import { wholeCluster } from '@windlass/testing';
import { parseAllDocuments } from 'yaml';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { appFolder, appNames, workspaceRoot } from '../support/app.ts';
import { chartFrom, chartOf, helm } from './helm.ts';

const cluster = await wholeCluster();
const charts = {};
for (const name of appNames()) charts[name] = await chartOf(name);

/** Objects by kind and name. */
function parse(yaml) {
  const objects = parseAllDocuments(yaml, { version: '1.1' }).flatMap((document) => document.toJS() ?? []);
  return Object.fromEntries(objects.map((object) => [`${object.kind}/${object.metadata.name}`, object]));
}

const render = async (chart, values = {}, namespace = 'home') =>
  parse(await helm(['template', chart, '--namespace', namespace, '--no-hooks'], { values }));
const kustomize = async (name, folder) =>
  parse(await cluster.kubectl(['kustomize', join(appFolder(name), folder)]));
const podOf = (objects, name) => objects[`Deployment/${name}`].spec.template.spec;

describe.each(appNames())('the chart of %s', (name) => {
  test.concurrent('passes helm lint', async () => {
    expect(await helm(['lint', '--strict', charts[name]])).toContain('0 chart(s) failed');
  });

  test.concurrent(
    'renders deploy/ by default, except that it has no Namespace and keeps its CRDs',
    async () => {
      const { [`Namespace/${name}`]: namespace, ...expected } = await kustomize(name, 'deploy');
      for (const { kind, metadata } of Object.values(expected))
        if (kind === 'CustomResourceDefinition')
          metadata.annotations = { ...metadata.annotations, 'helm.sh/resource-policy': 'keep' };
      expect(await render(charts[name], {}, namespace.metadata.name)).toEqual(expected);
    },
  );
});

test.concurrent.each(['mysql-schema', 'web-app'])(
  'the mode single of %s renders its overlay',
  async (name) => {
    const objects = await render(charts[name], { watch: { mode: 'single' } });
    const withoutNamespace = JSON.parse(JSON.stringify(objects).replaceAll(',"namespace":"home"', ''));
    expect(withoutNamespace).toEqual(await kustomize(name, 'overlays/single-namespace'));
  },
);

test.concurrent('the mode selector, team roles and monitoring render their overlays', async () => {
  const name = 'web-app';
  const folders = ['namespace-selector', 'team-roles', 'monitoring'];
  const expected = Object.assign(
    {},
    ...(await Promise.all(folders.map((each) => kustomize(name, `overlays/${each}`)))),
  );
  podOf(expected, name).containers[0].env.push({ name: 'WINDLASS_NAMESPACE_SELECTOR', value: 'a in (b,c)' });
  for (const kind of ['PodMonitor', 'PrometheusRule'])
    expected[`${kind}/${name}`].metadata.labels.release = 'prometheus';
  delete expected['Namespace/web-app'];
  delete expected['CustomResourceDefinition/webapps.apps.windlass.dev'];

  const values = {
    watch: { mode: 'selector', selector: 'a in (b,c)' },
    crds: { install: false },
    teamRoles: { enabled: true },
    monitoring: { enabled: true, labels: { release: 'prometheus' } },
  };
  expect(await render(charts[name], values, name)).toEqual(expected);
});

test.concurrent(
  "everything follows the release's namespace, even one that YAML would read as a number",
  async () => {
    const values = { watch: { mode: 'selector', selector: 'a' }, monitoring: { enabled: true } };
    const text = JSON.stringify(Object.values(await render(charts['web-app'], values, '123')));
    expect(new Set(text.match(/(?<="namespace":)[^,}]+/g))).toEqual(new Set(['"123"']));
    expect(new Set(text.match(/(?<=job=\\")[^\\]+/g))).toEqual(new Set(['123/web-app']));
  },
);

test.concurrent('values reach the pod, and the heap follows the memory limit', async () => {
  const placement = {
    imagePullSecrets: [{ name: 'registry' }],
    priorityClassName: 'high',
    nodeSelector: { pool: 'system' },
    tolerations: [{ operator: 'Exists' }],
    affinity: { nodeAffinity: {} },
  };
  const digest = `sha256:${'0'.repeat(64)}`;
  const objects = await render(charts['mysql-schema'], {
    ...placement,
    topologySpreadConstraints: null,
    image: {
      repository: 'registry.example.com:5000/mysql-schema',
      tag: '1.10',
      digest,
      pullPolicy: 'Always',
    },
    replicas: 3,
    resources: { limits: { memory: '1.5Gi', cpu: null } },
    nodeOptions: '--import=/otel.mjs',
    podLabels: { team: '' },
    podAnnotations: { note: '{{ 1 }}' },
    watch: { mode: 'list', namespaces: ['a', 'b'] },
    settings: { WINDLASS_CONCURRENCY: 10_000_000 },
    existingConfigMap: 'mine',
    existingSecret: 'admin',
  });
  const { replicas, template } = objects['Deployment/mysql-schema'].spec;
  expect(replicas).toBe(3);
  expect(template.metadata).toEqual({
    labels: { 'app.kubernetes.io/name': 'mysql-schema', team: '' },
    annotations: { note: '{{ 1 }}' },
  });
  expect(template.spec).toMatchObject({
    ...placement,
    volumes: [{ secret: { secretName: 'admin', optional: false } }],
  });
  expect(template.spec).not.toHaveProperty('topologySpreadConstraints');
  expect(template.spec.containers[0].resources.limits).toEqual({ memory: '1.5Gi' });
  expect(template.spec.containers[0]).toMatchObject({
    image: `registry.example.com:5000/mysql-schema:1.10@${digest}`,
    imagePullPolicy: 'Always',
    envFrom: [{ configMapRef: { name: 'mine', optional: false } }],
    env: [
      { name: 'NODE_OPTIONS', value: '--max-old-space-size=1152 --import=/otel.mjs' },
      { name: 'MYSQL_PASSWORD_FILE' },
      { name: 'WINDLASS_NAMESPACES', value: 'a,b' },
      { name: 'WINDLASS_CONCURRENCY', value: '10000000' },
    ],
  });
});

test.concurrent("labels, the account's annotations, volumes and the webhooks' port can be set", async () => {
  const extras = {
    extraEnv: [{ name: 'ANY', value: 'a' }],
    extraVolumes: [{ name: 'more', emptyDir: {} }],
    extraVolumeMounts: [{ name: 'more', mountPath: '/more' }],
  };
  const objects = await render(charts['web-app'], {
    ...extras,
    commonLabels: { team: 'a' },
    serviceAccount: { annotations: { role: 'b' } },
    webhooks: { port: 10_250 },
    monitoring: { enabled: true },
    teamRoles: { enabled: true },
  });
  const { template } = objects['Deployment/web-app'].spec;
  for (const { metadata } of [...Object.values(objects), template]) expect(metadata.labels.team).toBe('a');
  expect(objects['ServiceAccount/web-app'].metadata.annotations).toEqual({ role: 'b' });
  const [{ env, ports, volumeMounts }] = template.spec.containers;
  expect([env, template.spec.volumes, volumeMounts].map((list) => list.slice(-1))).toEqual(
    Object.values(extras),
  );
  expect(env).toContainEqual({ name: 'WINDLASS_WEBHOOK_BIND_ADDRESS', value: ':10250' });
  expect(ports).toContainEqual({ name: 'webhooks', containerPort: 10_250 });
});

test.concurrent('a chart works as a dependency that a condition switches on and off', async () => {
  await using parent = await mkdtempDisposable(join(tmpdir(), 'windlass-parent-'));
  await cp(charts['web-app'], join(parent.path, 'charts/web-app'), { recursive: true });
  const dependencies = [{ name: 'web-app', version: '*', condition: 'web-app.enabled' }];
  await writeFile(
    join(parent.path, 'Chart.yaml'),
    JSON.stringify({ apiVersion: 'v2', name: 'all', version: '1.0.0', dependencies }),
  );
  expect(await render(parent.path, { 'web-app': { enabled: true } })).toEqual(
    await render(charts['web-app']),
  );
  expect(await render(parent.path, { 'web-app': { enabled: false } })).toEqual({});
});

test.concurrent('a chart asks for the Kubernetes that its CRD needs', async () => {
  await expect(helm(['template', charts['web-app'], '--kube-version=1.30.9'])).rejects.toThrow('>=1.31');
});

// Jest allows `import()` only in a test that is not concurrent.
test("an author's text and a user's text stay text", async () => {
  const texts = ['{{ fail "run" }} {{- x -}} {{{ `', '<no value>', 'a\n---\n# "b" \\ é🔑\n\n', 'on', '1e3'];
  const entry = (path) => JSON.stringify(join(workspaceRoot, path));
  const chart = await chartFrom(`
    import { z } from ${entry('node_modules/zod/index.js')};
    import { customResource } from ${entry('libs/runtime/src/index.ts')};
    const texts = ${JSON.stringify(texts)};
    const notes = z.record(z.string(), z.string()).default(Object.fromEntries(texts.map((text) => [text, text])));
    const spec = z.object({ notes: notes.describe(texts.join()) });
    const kinds = [customResource({ group: 'a.dev', version: 'v1', kind: 'Note', spec })];
    export const operator = { name: 'notes', controllers: [], kinds };`);
  const settings = Object.fromEntries(texts.map((text, index) => [`OTEL_TEXT_${index}`, text]));
  const objects = await render(chart, { settings });

  const [{ schema }] = objects['CustomResourceDefinition/notes.a.dev'].spec.versions;
  expect(schema.openAPIV3Schema.properties.spec.properties.notes).toMatchObject({
    description: texts.join(),
    default: Object.fromEntries(texts.map((text) => [text, text])),
  });
  expect(
    podOf(objects, 'notes')
      .containers[0].env.slice(1)
      .map(({ value }) => value),
  ).toEqual(texts);
});

const required = { MYSQL_HOST: 'db', MYSQL_USER: 'admin', WINDLASS_INSTALLATION: 'a' };

test.concurrent('the settings of each server that MYSQL_SERVERS names are known', async () => {
  const settings = {
    ...required,
    MYSQL_SERVERS: 'eu, us-east',
    MYSQL_EU_HOST: 'a',
    MYSQL_US_EAST_PASSWORD_FILE: 'b',
  };
  const { env } = podOf(await render(charts['mysql-schema'], { settings }), 'mysql-schema').containers[0];
  expect(env.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(settings)));
});

test.concurrent.each([
  [{ replicaCount: 1 }, "'replicaCount' not allowed"],
  [{ existingConfigMap: 'mine', settings: { MYSQL_HOTS: 'db' } }, 'settings.MYSQL_HOTS is not a setting'],
  [{ settings: { ...required, MYSQL_REQURE_TLS: 'true' } }, 'settings.MYSQL_REQURE_TLS is not a setting'],
  [{ watch: { mode: 'list' } }, "'/watch/namespaces': minItems"],
  [{ watch: { mode: 'single', selector: 'a=b' } }, "'/watch/selector': maxLength"],
  [{ resources: { limits: { memory: null } } }, "missing property 'memory'"],
  [{ resources: { limits: { memory: '512m' } } }, "'/resources/limits/memory'"],
  [{ podLabels: { 'app.kubernetes.io/name': 'other' } }, "must be 'mysql-schema'"],
  [{ settings: { MYSQL_HOST: 'db', MYSQL_USER: 'admin' } }, "missing property 'WINDLASS_INSTALLATION'"],
  [{ existingConfigMap: 'mine', settings: { MYSQL_TLS: false } }, "'/settings/MYSQL_TLS': got boolean"],
  [{ existingConfigMap: 'mine', settings: { MYSQL_PASSWORD: 'a' } }, 'the Secret that existingSecret names'],
  [
    { existingConfigMap: 'mine', settings: { MYSQL_EU_PASSWORD: 'a' } },
    'set MYSQL_EU_PASSWORD_FILE to /etc/windlass/',
  ],
  [{ existingConfigMap: 'mine', settings: { WINDLASS_HEALTH_PROBE_BIND_ADDRESS: ':1' } }, "the probes' port"],
  [
    { settings: { MYSQL_HOST: '', MYSQL_USER: 'admin', WINDLASS_INSTALLATION: 'a' } },
    "'/settings/MYSQL_HOST': minLength",
  ],
])('the values %j are refused', async (values, message) => {
  await expect(render(charts['mysql-schema'], values)).rejects.toThrow(message);
});

test('a release upgrades its CRD, keeps it, and adopts it again', async () => {
  const name = 'secret-watcher';
  const crdName = `${SecretWatch.plural}.${SecretWatch.group}`;
  const run = (...args) => helm([...args, '--namespace', name], { cluster });
  await run('install', name, charts[name], '--create-namespace');
  const team = await cluster.namespace();
  const { metadata } = await team.eventually(() =>
    team.create(SecretWatch, 'all', { spec: { selector: {} } }),
  );

  const source = JSON.stringify(join(appFolder(name), 'src/resource.ts'));
  const next = await chartFrom(`
    import { SecretWatch } from ${source};
    const kinds = [{ ...SecretWatch, schema: { ...SecretWatch.schema, description: 'The next release.' } }];
    export const operator = { name: '${name}', controllers: [], kinds };`);
  const description = async () =>
    (await cluster.get(CustomResourceDefinition, crdName)).spec.versions[0].schema.openAPIV3Schema
      .description;
  await run('upgrade', name, next);
  expect(await description()).toBe('The next release.');

  await run('uninstall', name);
  expect(await cluster.in(name).list(Deployment)).toEqual([]);
  await run('install', name, charts[name]);
  expect(await description()).toBe(SecretWatch.schema.description);
  await run('uninstall', name);
  await run('install', 'renamed', charts[name], '--take-ownership');
  expect((await team.get(SecretWatch, 'all')).metadata.uid).toBe(metadata.uid);
});

test.concurrent(
  'an upgrade leaves each caBundle as the operator set it, and each selector as AKS set it',
  async () => {
    const home = await cluster.namespace();
    const run = (verb, values) =>
      helm([verb, 'web', charts['web-app'], '--namespace', home.name], { values, cluster });
    await run('install', {});
    const caBundle = btoa(cluster.access.ca);
    const callers = [
      ['validatingwebhookconfiguration/web-app', '/webhooks/0'],
      ['crd/webapps.apps.windlass.dev', '/spec/conversion/webhook'],
    ];
    for (const [object, path] of callers) {
      const patch = JSON.stringify([{ op: 'add', path: `${path}/clientConfig/caBundle`, value: caBundle }]);
      await cluster.kubectl([
        'patch',
        object,
        '--type=json',
        '--field-manager=web-app/webhooks',
        '--patch',
        patch,
      ]);
    }

    const namespaceSelector = {
      matchExpressions: [{ key: 'control-plane', operator: 'NotIn', values: ['true'] }],
    };
    const enforced = JSON.stringify([
      { op: 'add', path: '/webhooks/0/namespaceSelector', value: namespaceSelector },
    ]);
    await cluster.kubectl([
      'patch',
      callers[0][0],
      '--type=json',
      '--field-manager=admissionsenforcer',
      '--patch',
      enforced,
    ]);

    await run('upgrade', { replicas: 1 });
    expect((await home.get(Deployment, 'web-app')).spec.replicas).toBe(1);
    const { webhooks } = await cluster.get(ValidatingWebhookConfiguration, 'web-app');
    expect(webhooks[0].namespaceSelector).toEqual(namespaceSelector);
    const { conversion } = (await cluster.get(CustomResourceDefinition, 'webapps.apps.windlass.dev')).spec;
    expect([webhooks[0], conversion.webhook].map(({ clientConfig }) => clientConfig.caBundle)).toEqual([
      caBundle,
      caBundle,
    ]);
  },
);

test.concurrent('a release takes over what kustomize installed', async () => {
  const name = 'cert-utils';
  const run = (...args) => helm([...args, '--namespace', name, '--force-conflicts'], { cluster });
  await cluster.kubectl(['apply', '--kustomize', join(appFolder(name), 'deploy')]);
  const before = await cluster.in(name).get(Deployment, name);

  await run('install', name, charts[name], '--take-ownership');
  expect((await cluster.in(name).get(Deployment, name)).spec).toEqual(before.spec);
  await run('upgrade', name, charts[name], '--set=replicas=3');
  expect(await cluster.in(name).get(Deployment, name)).toMatchObject({
    metadata: { uid: before.metadata.uid },
    spec: { replicas: 3 },
  });
});
