import { expect, test } from '@jest/globals';
import { Deployment, Service, ServiceAccount } from '@windlass/runtime';
import { sharedCluster, uniqueName } from '@windlass/testing';
import { FieldPatcher, RoleBinding } from '../fixtures/patch-any-fields.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';
import { containerOf, deployment, podOf } from '../support/workloads.ts';

const cluster = await sharedCluster();
const namespace = await cluster.namespace();
const operator = await namespace.startOperator(await fixture('patch-any-fields'));

// The operator may edit a binding only if it has all the rights of the role itself.
const role = { apiVersion: RoleBinding.apiVersion, kind: 'Role', metadata: { name: 'empty' } };
await namespace.kubectl(['create', '--filename', '-'], { input: JSON.stringify(role) });

const user = (name) => ({ apiGroup: RoleBinding.group, kind: 'User', name });
const binding = (subjects?) => ({
  roleRef: { apiGroup: RoleBinding.group, kind: 'Role', name: 'empty' },
  subjects,
});
const inPod = (spec) => ({ spec: { template: { spec } } });
const inContainer = (fields) => inPod({ containers: [{ name: 'web', ...fields }] });

/** Makes somebody else's object and a FieldPatcher that patches it. Returns once a second pass has seen the result. */
async function patchTheirs(kind, theirs, fields) {
  const name = uniqueName('target');
  const before = await namespace.create(kind, name, theirs);
  await namespace.create(FieldPatcher, name, { spec: { kind: kind.kind, fields: JSON.stringify(fields) } });
  await namespace.waitForCondition(FieldPatcher, name, { type: 'Ready' });
  await nudge(operator, namespace, FieldPatcher, name);
  return {
    name,
    before,
    after: await namespace.get(kind, name),
    primary: await namespace.get(FieldPatcher, name),
  };
}

async function release(name, kind) {
  await namespace.delete(FieldPatcher, name);
  await namespace.waitForDeletion(FieldPatcher, name);
  return namespace.get(kind, name);
}

test.concurrent.each([
  ["a RoleBinding's subjects", RoleBinding, binding([user('theirs')]), { subjects: [user('ours')] }],
  [
    "a ServiceAccount's pull secrets",
    ServiceAccount,
    { imagePullSecrets: [{ name: 'theirs' }] },
    { imagePullSecrets: [{ name: 'ours' }] },
  ],
  [
    "a Service's selector",
    Service,
    { spec: { ports: [{ port: 80 }], selector: { app: 'theirs' } } },
    { spec: { selector: { tier: 'ours' } } },
  ],
  [
    "a pod's node selector",
    Deployment,
    deployment({ pod: { nodeSelector: { zone: 'theirs' } } }),
    inPod({ nodeSelector: { disk: 'ours' } }),
  ],
])(
  "the server takes %s as one value, so adding to somebody else's is a Conflict",
  async (_, kind, theirs, fields) => {
    const { name, before, after, primary } = await patchTheirs(kind, theirs, fields);

    expect(primary).toHaveCondition({ reason: 'Conflict' });
    expect(after).toMatchObject(theirs);
    expect(JSON.stringify(after)).not.toContain('ours');
    expect((await release(name, kind)).spec).toEqual(before.spec);
    expect(await namespace.get(kind, name)).toMatchObject(theirs);
  },
);

test.concurrent('takeOver replaces the whole of a list that is one value', async () => {
  const { name } = await patchTheirs(RoleBinding, binding([user('theirs')]), { subjects: [user('ours')] });

  await namespace.patch(FieldPatcher, name, { spec: { takeOver: true } });
  await namespace.waitForReady(FieldPatcher, name);
  await nudge(operator, namespace, FieldPatcher, name);

  expect((await namespace.get(RoleBinding, name)).subjects).toEqual([user('ours')]);
});

test.concurrent('a subject that somebody adds to a list that we wrote is never lost', async () => {
  const { name, after } = await patchTheirs(RoleBinding, binding(), { subjects: [user('ours')] });
  expect(after.subjects).toEqual([user('ours')]);

  await namespace.patch(RoleBinding, name, [{ op: 'add', path: '/subjects/-', value: user('theirs') }]);
  await nudge(operator, namespace, FieldPatcher, name);

  expect((await namespace.get(RoleBinding, name)).subjects).toContainEqual(user('theirs'));
  expect((await release(name, RoleBinding)).subjects).toContainEqual(user('theirs'));
});

const volumes = [{ name: 'data', emptyDir: {} }];
const mount = (mountPath) => ({ name: 'data', mountPath });
const port = (name, number) => ({ name, port: number, protocol: 'TCP', targetPort: number });

test.concurrent.each([
  {
    what: 'an entry that has only a name',
    kind: Deployment,
    theirs: deployment({ pod: { imagePullSecrets: [{ name: 'theirs' }] } }),
    fields: inPod({ imagePullSecrets: [{ name: 'ours' }] }),
    read: (target) => podOf(target)?.imagePullSecrets,
    added: { name: 'ours' },
  },
  {
    what: 'such an entry in a list that is one value',
    kind: ServiceAccount,
    theirs: {},
    fields: { imagePullSecrets: [{ name: 'ours' }] },
    read: (target) => target.imagePullSecrets,
    added: { name: 'ours' },
  },
  {
    what: 'a volume whose source is an empty object',
    kind: Deployment,
    theirs: deployment({ pod: { volumes } }),
    fields: inPod({ volumes: [{ name: 'scratch', emptyDir: {} }] }),
    read: (target) => podOf(target)?.volumes,
    added: { name: 'scratch', emptyDir: {} },
  },
  {
    what: 'a second mount of one volume, in a list keyed by path,',
    kind: Deployment,
    theirs: deployment({ pod: { volumes }, container: { volumeMounts: [mount('/theirs')] } }),
    fields: inContainer({ volumeMounts: [mount('/ours')] }),
    read: (target) => containerOf(target)?.volumeMounts,
    added: mount('/ours'),
  },
  {
    what: 'a port, in a list keyed by number and protocol,',
    kind: Service,
    theirs: { spec: { ports: [port('http', 80)] } },
    fields: { spec: { ports: [port('metrics', 9090)] } },
    read: (target) => target.spec.ports,
    added: port('metrics', 9090),
  },
  {
    what: 'an entry without a name, in a list keyed by address,',
    kind: Deployment,
    theirs: deployment({ pod: { hostAliases: [{ ip: '192.0.2.1', hostnames: ['theirs'] }] } }),
    fields: inPod({ hostAliases: [{ ip: '192.0.2.2', hostnames: ['ours'] }] }),
    read: (target) => podOf(target)?.hostAliases,
    added: { ip: '192.0.2.2', hostnames: ['ours'] },
  },
  {
    what: 'a member of a set',
    kind: Deployment,
    theirs: {
      spec: {
        ...deployment().spec,
        template: {
          ...deployment().spec.template,
          metadata: { labels: { app: 'web' }, finalizers: ['test.windlass.dev/theirs'] },
        },
      },
    },
    fields: { spec: { template: { metadata: { finalizers: ['test.windlass.dev/ours'] } } } },
    read: (target) => target.spec.template.metadata.finalizers,
    added: 'test.windlass.dev/ours',
  },
])(
  "$what is written beside others' entries, and released alone",
  async ({ kind, theirs, fields, read, added }) => {
    const { name, before, after, primary } = await patchTheirs(kind, theirs, fields);

    expect(primary).toBeReady();
    expect(new Set(read(after))).toEqual(new Set([...(read(before) ?? []), added]));
    expect(read(await release(name, kind))).toEqual(read(before));
  },
);

test.concurrent('an empty object is written, and released', async () => {
  const { name, after, primary } = await patchTheirs(
    Deployment,
    deployment(),
    inContainer({ securityContext: {} }),
  );

  expect(primary).toBeReady();
  expect(containerOf(after)?.securityContext).toEqual({});
  expect(containerOf(await release(name, Deployment))).not.toHaveProperty('securityContext');
});

test.concurrent('an empty list is a value, which takeOver puts in place of a full one', async () => {
  const theirs = deployment({ container: { args: ['--theirs'] } });
  const { name, primary } = await patchTheirs(Deployment, theirs, inContainer({ args: [] }));
  expect(primary).toHaveCondition({ reason: 'Conflict' });

  await namespace.patch(FieldPatcher, name, { spec: { takeOver: true } });
  await namespace.waitForReady(FieldPatcher, name);

  expect(containerOf(await namespace.get(Deployment, name))?.args ?? []).toEqual([]);
});

test.concurrent(
  "a patch that clashes with a field of somebody else's object never removes that field",
  async () => {
    const theirs = deployment({ container: { readinessProbe: { tcpSocket: { port: 80 } } } });
    const { before, after, primary } = await patchTheirs(
      Deployment,
      theirs,
      inContainer({ readinessProbe: { httpGet: { port: 80 } } }),
    );

    expect(primary).toHaveCondition({ reason: 'InvalidSpec', message: 'readinessProbe' });
    expect(after.spec).toEqual(before.spec);
  },
);

test.concurrent(
  'a value that somebody else had set as we want it is written once they remove it',
  async () => {
    const labels = { ours: 'yes', shared: 'yes' };
    const { name } = await patchTheirs(
      ServiceAccount,
      { metadata: { labels: { shared: 'yes' } } },
      { metadata: { labels } },
    );

    await namespace.patch(ServiceAccount, name, { metadata: { labels: { shared: null } } });

    const { metadata } = await namespace.waitFor(
      ServiceAccount,
      name,
      (each) => each.metadata.labels?.shared,
    );
    expect(metadata.labels).toEqual(labels);
  },
);
