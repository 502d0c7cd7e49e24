import { mkdtempDisposable, readFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Deployment, Lease, Pod } from '@windlass/runtime';
import { sharedCluster, type Environment, type RunningOperator, type TestNamespace } from '@windlass/testing';
import { bundle } from '@windlass/testing/bundle';
import { app } from '../../support/app.ts';

/** Starts an operator as its users run it: on every namespace, and without the kit's longer Lease. */
export async function startAsShipped(name: string, env: Environment = {}): Promise<RunningOperator> {
  const cluster = await sharedCluster();
  const election = {
    WINDLASS_LEADER_ELECT_LEASE_DURATION: undefined,
    WINDLASS_LEADER_ELECT_RENEW_DEADLINE: undefined,
  };
  return cluster.startOperator(await app(name), { namespaces: 'all', env: { ...election, ...env } });
}

/** Returns the operator's image. Tests run their own pods from it, because the node has it and it contains Node.js. */
export async function imageOf({ deployment: { namespace, name } }: RunningOperator): Promise<string> {
  return (await namespace.get(Deployment, name)).spec?.template.spec?.containers[0]?.image ?? '';
}

/** Returns a program with all that it imports, for such a pod to run. */
export async function bundled(contents: string): Promise<string> {
  await using folder = await mkdtempDisposable(join(tmpdir(), 'windlass-application-'));
  await bundle({ contents, resolveDir: import.meta.dirname }, join(folder.path, 'main.mjs'));
  return await readFile(join(folder.path, 'main.mjs'), 'utf8');
}

/** Waits until exactly `count` pods have the labels and all are ready, and returns their names. */
export function readyPods(namespace: TestNamespace, labels: string, count: number): Promise<string[]> {
  const isReady = ({ metadata, status }: Pod): boolean =>
    !metadata.deletionTimestamp && !!status?.containerStatuses?.[0]?.ready;
  return namespace.eventually(async () => {
    const pods = await namespace.list(Pod, { labels });
    return pods.length === count && pods.every(isReady) && pods.map(({ metadata }) => metadata.name);
  });
}

/** The names of an operator's two pods, once both are ready and no other is left. */
export function replicasOf({ deployment: { namespace, name } }: RunningOperator): Promise<string[]> {
  return readyPods(namespace, `app.kubernetes.io/name=${name}`, 2);
}

/** Waits until one of these pods holds the operator's Lease, and returns its name. */
export function leaderAmong(
  { deployment: { namespace, name } }: RunningOperator,
  pods: string[],
): Promise<string> {
  return namespace.eventually(async () => {
    const { holderIdentity } = (await namespace.get(Lease, name)).spec ?? {};
    return pods.find((pod) => holderIdentity?.startsWith(pod)) ?? false;
  });
}
