import { expect, test } from '@jest/globals';
import { DaemonSet, Deployment, Job, Pod, Secret } from '@windlass/runtime';
import { podCommand, sharedCluster } from '@windlass/testing';

const cluster = await sharedCluster({ pods: true });
const image = await cluster.podImage('kit');
const labels = { app: 'test' };
const readinessProbe = { tcpSocket: { port: 8080 }, periodSeconds: 1 };

const template = (state, fields = {}, restartPolicy = 'Always') => ({
  metadata: { labels },
  spec: {
    restartPolicy,
    containers: [{ name: 'main', image, command: podCommand(state), readinessProbe, ...fields }],
  },
});
const onlyPod = (namespace) =>
  namespace.eventually(async () => (await namespace.list(Pod))[0]?.metadata.name ?? false);
const ends = (namespace, result) =>
  namespace.waitFor(Job, 'once', ({ status }) => status?.conditions?.some(({ type }) => type === result));

test.concurrent("a Deployment's pod waits for its Secret, and is ready when the test says so", async () => {
  const namespace = await cluster.namespace();
  const spec = {
    selector: { matchLabels: labels },
    template: template('running', { envFrom: [{ secretRef: { name: 'late' } }] }),
  };
  await namespace.create(Deployment, 'server', { spec });
  const pod = await onlyPod(namespace);
  await namespace.waitFor(Deployment, 'server', ({ status }) => status?.replicas === 1);
  expect((await namespace.get(Pod, pod)).status?.phase).toBe('Pending');

  await namespace.create(Secret, 'late');
  await namespace.setPod(pod, 'ready');
  await namespace.waitFor(Deployment, 'server', ({ status }) => status?.availableReplicas === 1);
  await namespace.setPod(pod, 'running');
  await namespace.waitFor(Deployment, 'server', ({ status }) => !status?.availableReplicas);
});

test.concurrent('a DaemonSet gets a pod', async () => {
  const namespace = await cluster.namespace();
  await namespace.create(DaemonSet, 'agent', {
    spec: { selector: { matchLabels: labels }, template: template('ready') },
  });
  expect(
    (await namespace.waitFor(DaemonSet, 'agent', ({ status }) => status?.numberReady)).status?.numberReady,
  ).toBe(1);
});

test.concurrent.each([
  ['complete', 'Never', 'Complete'],
  ['failed', 'Never', 'Failed'],
  ['failed', 'OnFailure', 'Failed'],
] as const)(
  'a Job whose pod is set to %s, with the restart policy %s, is %s',
  async (state, restartPolicy, result) => {
    const namespace = await cluster.namespace();
    await namespace.create(Job, 'once', {
      spec: { backoffLimit: 0, template: template('running', {}, restartPolicy) },
    });
    await namespace.setPod(await onlyPod(namespace), state);
    expect((await ends(namespace, result)).status?.active).toBeUndefined();
  },
);

test.concurrent('a Job that runs on fails at its deadline', async () => {
  const namespace = await cluster.namespace();
  await namespace.create(Job, 'once', {
    spec: { activeDeadlineSeconds: 1, template: template('running', {}, 'Never') },
  });
  expect((await ends(namespace, 'Failed')).status?.conditions?.at(-1)?.reason).toBe('DeadlineExceeded');
});
