import { ConfigMap, DaemonSet, Deployment, Secret, StatefulSet } from '@windlass/runtime';
import { uniqueName, type RunningOperator, type TestNamespace } from '@windlass/testing';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';

const kinds = { Deployment, StatefulSet, DaemonSet };

/** An entry of `spec.restart`. */
export type Workload = SecretWatch['spec']['restart'][number];

/** Makes a workload that runs no pods, even on a real node. */
export async function createWorkload(
  namespace: TestNamespace,
  name: string,
  kind: Workload['kind'] = 'Deployment',
  podFields: object = {},
): Promise<Workload> {
  const labels = { app: name };
  const pod = { nodeSelector: { node: 'none' }, containers: [{ name: 'app', image: 'none' }], ...podFields };
  const spec = { selector: { matchLabels: labels }, template: { metadata: { labels }, spec: pod } };
  if (kind === 'DaemonSet') await namespace.create(DaemonSet, name, { spec });
  else
    await namespace.create<Deployment | StatefulSet>(kinds[kind], name, { spec: { ...spec, replicas: 0 } });
  return { kind, name };
}

/** How often its pod template has changed. Nothing else in these tests raises its generation. */
export async function rollsOf(namespace: TestNamespace, { kind, name }: Workload): Promise<number> {
  const { metadata } = await namespace.get<Deployment | StatefulSet | DaemonSet>(kinds[kind], name);
  return (metadata.generation ?? 0) - 1;
}

/**
 * Waits until the operator has seen every edit of a Secret or ConfigMap so far. Each watch delivers in order, so it is
 * enough that it has brought newer objects. They are made last, because a new SecretWatch asks the server for its own.
 */
export async function caughtUp(namespace: TestNamespace): Promise<void> {
  const name = uniqueName('marker');
  await namespace.create(SecretWatch, name, { spec: { secrets: [{ name }], configMaps: [{ name }] } });
  await namespace.waitForCondition(SecretWatch, name, { reason: 'Waiting' });
  await Promise.all([namespace.create(Secret, name), namespace.create(ConfigMap, name)]);
  await namespace.waitForReady(SecretWatch, name);
}

/** Waits until a SecretWatch has seen new content and has nothing left to do about it. */
export function settledAfter(namespace: TestNamespace, before: SecretWatch): Promise<SecretWatch> {
  return namespace.waitFor(
    SecretWatch,
    before.metadata.name,
    ({ status }) => status?.fingerprint !== before.status?.fingerprint && status?.restartPending === false,
  );
}

/** Runs the action, waits for the pass that it causes, and returns the SecretWatch as that pass left it. */
export async function afterPass(
  operator: RunningOperator,
  namespace: TestNamespace,
  watch: SecretWatch,
  action: () => Promise<unknown>,
): Promise<SecretWatch> {
  // A pass logs after it has written the status. Wait for the earlier pass's line, or it could be taken for
  // the new one.
  await operator.waitForPasses(watch);
  const since = operator.mark();
  await action();
  await operator.waitForPasses(watch, 1, { since });
  return namespace.get(SecretWatch, watch.metadata.name);
}
