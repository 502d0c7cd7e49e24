import { expect, test } from '@jest/globals';
import { Deployment, Service } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { CustomMap, ObjectOwner } from '../fixtures/own-any-object.ts';
import { fixture } from '../support/fixture.ts';
import { nudge } from '../support/steps.ts';
import { containerOf, deployment, podOf } from '../support/workloads.ts';

const cluster = await sharedCluster();
const operator = await cluster.startOperator(await fixture('own-any-object'));

const container = '/spec/template/spec/containers/0';
const probed = deployment({ container: { readinessProbe: { httpGet: { port: 80 } } } });
const swapProbe = [
  { op: 'remove', path: `${container}/readinessProbe/httpGet` },
  { op: 'add', path: `${container}/readinessProbe/tcpSocket`, value: { port: 80 } },
];
const fromSecret = { name: 'TOKEN', valueFrom: { secretKeyRef: { name: 'web', key: 'token' } } };

async function own(kind, body) {
  const namespace = await operator.namespace();
  await namespace.create(ObjectOwner, 'web', { spec: { kind: kind.kind, body: JSON.stringify(body) } });
  await namespace.waitForReady(ObjectOwner, 'web');
  return { namespace, original: await namespace.get(kind, 'web') };
}

const want = (namespace, body) =>
  namespace.patch(ObjectOwner, 'web', { spec: { body: JSON.stringify(body) } });

/** Waits until the object has its first spec again, and checks that a further pass is content with it. */
async function expectUndone(namespace, kind, { spec, metadata: { uid } }) {
  await namespace.eventually(async () => expect((await namespace.get(kind, 'web')).spec).toEqual(spec));
  await nudge(operator, namespace, ObjectOwner, 'web');
  expect(await namespace.get(ObjectOwner, 'web')).toBeReady();
  expect(await namespace.get(kind, 'web')).toMatchObject({ spec, metadata: { uid } });
}

test.concurrent(
  'a probe that somebody swapped for another sort is put back, and can still be removed',
  async () => {
    const { namespace, original } = await own(Deployment, probed);

    await namespace.patch(Deployment, 'web', swapProbe);
    await expectUndone(namespace, Deployment, original);

    await want(namespace, deployment());
    await namespace.waitForReady(ObjectOwner, 'web');
    expect(containerOf(await namespace.get(Deployment, 'web'))).not.toHaveProperty('readinessProbe');
  },
);

test.concurrent(
  'kubectl set env over a valueFrom is undone, and the variable can still be removed',
  async () => {
    const { namespace, original } = await own(Deployment, deployment({ container: { env: [fromSecret] } }));

    await namespace.kubectl(['set', 'env', 'deployment/web', 'TOKEN=plain']);
    await expectUndone(namespace, Deployment, original);

    await want(namespace, deployment());
    await namespace.waitForReady(ObjectOwner, 'web');
    expect(containerOf(await namespace.get(Deployment, 'web'))).not.toHaveProperty('env');
  },
);

test.concurrent('a volume that somebody gave another source is put back', async () => {
  const volumes = [{ name: 'data', configMap: { name: 'web' } }];
  const { namespace, original } = await own(Deployment, deployment({ pod: { volumes } }));

  const edited = await namespace.patch(Deployment, 'web', {
    spec: { template: { spec: { volumes: [{ name: 'data', emptyDir: {} }] } } },
  });

  expect(podOf(edited)?.volumes).toEqual([{ name: 'data', emptyDir: {} }]);
  await expectUndone(namespace, Deployment, original);
});

test.concurrent("the server's default for rolling updates does not block the strategy Recreate", async () => {
  const { namespace } = await own(Deployment, deployment());

  await want(namespace, deployment({ spec: { strategy: { type: 'Recreate' } } }));

  await namespace.waitForReady(ObjectOwner, 'web');
  expect((await namespace.get(Deployment, 'web')).spec.strategy).toEqual({ type: 'Recreate' });
});

test.concurrent(
  "a Service's port that somebody renumbered is put back, though its name then occurs twice",
  async () => {
    const { namespace, original } = await own(Service, { spec: { ports: [{ name: 'http', port: 80 }] } });

    await namespace.patch(Service, 'web', [{ op: 'replace', path: '/spec/ports/0/port', value: 8080 }]);

    await expectUndone(namespace, Service, original);
  },
);

test.concurrent("a repair removes only what clashes, and others' unrelated edits stay", async () => {
  const ours = {
    readinessProbe: { httpGet: { port: 80 } },
    env: [fromSecret],
    ports: [{ name: 'http', containerPort: 80 }],
  };
  const { namespace } = await own(Deployment, deployment({ container: ours }));
  await namespace.patch(Deployment, 'web', [
    { op: 'add', path: `${container}/env/0`, value: { name: 'DEBUG', value: 'yes' } },
    { op: 'add', path: `${container}/ports/-`, value: { name: 'debug', containerPort: 9229 } },
    { op: 'add', path: `${container}/readinessProbe/initialDelaySeconds`, value: 7 },
    {
      op: 'add',
      path: '/spec/template/spec/containers/-',
      value: { name: 'sidecar', image: 'sidecar', readinessProbe: { tcpSocket: { port: 81 } } },
    },
  ]);
  await nudge(operator, namespace, ObjectOwner, 'web');
  const [web, sidecar] = podOf(await namespace.get(Deployment, 'web'))!.containers;

  await namespace.patch(Deployment, 'web', [
    ...swapProbe,
    { op: 'replace', path: `${container}/env/1`, value: { name: 'TOKEN', value: 'plain' } },
    { op: 'replace', path: `${container}/ports/0/containerPort`, value: 8080 },
  ]);

  const repaired = await namespace.waitFor(
    Deployment,
    'web',
    (each) => containerOf(each)?.readinessProbe?.httpGet,
  );
  expect(podOf(repaired)?.containers).toEqual([{ ...web, ports: expect.any(Array) }, sidecar]);
  expect(new Set(containerOf(repaired)?.ports)).toEqual(new Set(web.ports));
});

test.concurrent('a change to an immutable field is refused, and nothing is removed to force it', async () => {
  const { namespace, original } = await own(Deployment, deployment());
  const labels = { app: 'other' };
  const { template } = deployment().spec;

  await want(
    namespace,
    deployment({
      spec: { selector: { matchLabels: labels }, template: { ...template, metadata: { labels } } },
    }),
  );

  await namespace.waitForCondition(ObjectOwner, 'web', {
    reason: 'InvalidSpec',
    message: /selector.*immutable/,
  });
  expect(await namespace.get(Deployment, 'web')).toMatchObject({
    spec: original.spec,
    metadata: { uid: original.metadata.uid, generation: 1 },
  });
});

test.concurrent("an object that is invalid in itself costs nobody's edit", async () => {
  const { namespace } = await own(Deployment, deployment());
  const edited = await namespace.patch(Deployment, 'web', [
    { op: 'add', path: `${container}/readinessProbe`, value: { tcpSocket: { port: 80 } } },
  ]);

  await want(namespace, deployment({ container: { readinessProbe: { httpGet: { port: 70_000 } } } }));

  await namespace.waitForCondition(ObjectOwner, 'web', { reason: 'InvalidSpec', message: 'readinessProbe' });
  expect((await namespace.get(Deployment, 'web')).spec).toEqual(edited.spec);
});

test.concurrent('a limit below our request is removed, and the limit beside it stays', async () => {
  const resources = { requests: { cpu: '2' } };
  const { namespace } = await own(Deployment, deployment({ container: { resources } }));

  const theirs = { requests: { cpu: '1' }, limits: { cpu: '1', memory: '1Gi' } };
  await namespace.patch(Deployment, 'web', [{ op: 'add', path: `${container}/resources`, value: theirs }]);

  const repaired = await namespace.waitFor(
    Deployment,
    'web',
    (each) => containerOf(each)?.resources?.requests?.cpu === '2',
  );
  expect(containerOf(repaired)?.resources).toEqual({ ...resources, limits: { memory: '1Gi' } });
});

test.concurrent(
  'a map in an owned custom resource can be emptied, though a plain apply leaves null',
  async () => {
    const { namespace } = await own(CustomMap, { spec: { parts: { lid: 'tin' } } });

    await want(namespace, { spec: { parts: {} } });

    await namespace.waitForReady(ObjectOwner, 'web');
    expect((await namespace.get(CustomMap, 'web')).spec).toEqual({ parts: {} });
  },
);

test.concurrent("removing somebody else's field leaves a Warning that names it", async () => {
  const requesting = (memory) => deployment({ container: { resources: { requests: { memory } } } });
  const { namespace } = await own(Deployment, requesting('64Mi'));
  await namespace.kubectl(['set', 'resources', 'deployment/web', '--limits=memory=128Mi']);

  await want(namespace, requesting('256Mi'));

  const { message } = await namespace.waitForEvent(ObjectOwner, 'web', {
    reason: 'FieldRemoved',
    type: 'Warning',
  });
  expect(message).toMatch(/limits\.memory from Deployment/);
});
