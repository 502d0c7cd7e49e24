/**
 * A stand-in for the kubelet, beside Kubernetes' own workload controllers. It runs no container, and only gives each
 * pod the status that the test wants for it. As with a real one, a pod waits for the Secrets and ConfigMaps it needs.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import { ConfigMap, inputsOf, Node, Pod, Secret } from '@windlass/runtime';
import { pathOf, RequestError } from '../cluster/api.ts';
import { watchChanges } from '../cluster/history.ts';
import { Objects } from '../cluster/objects.ts';
import type { Session } from '../cluster/session.ts';
import { statusFor } from './pod-status.ts';
import { wantedState } from './state.ts';

const pause = 250;

export class Kubelet implements Disposable {
  readonly #session: Session;
  readonly #stopped = new AbortController();

  private constructor(session: Session) {
    this.#session = session;
  }

  /** It also registers a node, without which a DaemonSet gets no pod. */
  static async start(session: Session): Promise<Kubelet> {
    const cluster = new Objects(session);
    await cluster.create(Node, 'stand-in', { metadata: { labels: { 'kubernetes.io/os': 'linux' } } });
    await cluster.patch(Node, 'stand-in', { spec: { taints: null } });
    const kubelet = new Kubelet(session);
    void kubelet.#run();
    return kubelet;
  }

  [Symbol.dispose](): void {
    this.#stopped.abort();
  }

  /** Tests stop the API server on purpose, so it starts again after any error. */
  async #run(): Promise<void> {
    while (!this.#stopped.signal.aborted) {
      await this.#follow().catch(() => undefined);
      await sleep(pause, undefined, { ref: false });
    }
  }

  async #follow(): Promise<void> {
    const broken = Promise.withResolvers<undefined>();
    const onBreak = (): void => broken.resolve(undefined);
    const tend = (pod: Pod): void => void this.#tend(pod).catch(onBreak);
    using _ = await watchChanges<Pod>(this.#session.api, pathOf(Pod), {
      onChange: ({ type, object }) => type !== 'DELETED' && tend(object),
      onBreak,
    });
    for (const pod of await new Objects(this.#session).list(Pod)) tend(pod);
    await broken.promise;
  }

  async #tend(pod: Pod): Promise<void> {
    const { name, namespace, resourceVersion, deletionTimestamp } = pod.metadata;
    const objects = new Objects(this.#session, namespace);
    if (['Succeeded', 'Failed'].includes(pod.status?.phase ?? '')) return;
    if (pod.status?.phase === 'Pending' && !deletionTimestamp && !(await hasInputs(objects, pod))) {
      await sleep(pause, undefined, { ref: false, signal: this.#stopped.signal });
      const again = await objects.find(Pod, name);
      if (again?.metadata.resourceVersion === resourceVersion) await this.#tend(again);
      return;
    }

    const status = statusFor(pod, deletionTimestamp ? 'killed' : wantedState(pod));
    if (!status) return;
    await objects
      .patch(Pod, name, { metadata: { resourceVersion }, status }, { subresource: 'status' })
      .catch((error: unknown) => {
        // The pod has changed or gone since, and the watch tells us so.
        if (!(error instanceof RequestError && [404, 409].includes(error.status))) throw error;
      });
  }
}

async function hasInputs(objects: Objects, pod: Pod): Promise<boolean> {
  for (const { kind, name, keys = [] } of inputsOf(pod.spec).filter(({ optional }) => !optional)) {
    // The controller that publishes this one does not run here.
    if (name === 'kube-root-ca.crt') continue;
    const object = await objects.find<ConfigMap>(kind === 'Secret' ? Secret : ConfigMap, name);
    if (!object || keys.some((key) => !(key in { ...object.data, ...object.binaryData }))) return false;
  }
  return true;
}
