/**
 * The three objects that a test holds: a cluster, a namespace and a running operator. They return each other, so in
 * separate files they would form an import cycle. Their base classes do most of the work: see `objects.ts`, `scope.ts`
 * and `../operator/controls.ts`.
 */
import { text as readText } from 'node:stream/consumers';
import type { KubeConfig } from '@kubernetes/client-node';
import { Namespace, Pod, ServiceAccount } from '@windlass/runtime';
import { podImageName, tagPodImage } from '../kind/pod-image.ts';
import { PodRunner } from '../kind/pod-runner.ts';
import { OperatorControls } from '../operator/controls.ts';
import type { OperatorOptions } from '../operator/options.ts';
import type { OperatorPackage } from '../operator/package.ts';
import { prepareOperator, type OperatorParts } from '../operator/prepare.ts';
import { findContainer, type ContainerOptions } from '../pods/container.ts';
import { exec, type ExecOptions } from '../pods/exec.ts';
import { openLog } from '../pods/log.ts';
import { portForward } from '../pods/port-forward.ts';
import { stateAnnotation, stateFile, type PodState } from '../pods/state.ts';
import { FaultProxy } from '../proxy/fault-proxy.ts';
import { withLifetime } from '../system/lifetime.ts';
import { uniqueName } from '../system/names.ts';
import type { Endpoint } from '../system/network.ts';
import type { Route, RouteChange } from '../webhooks/relay.ts';
import { Account } from './account.ts';
import type { Api, ClusterAccess } from './api.ts';
import { loadKubeConfig } from './client-node.ts';
import { install } from './install.ts';
import { endJob } from './jobs.ts';
import type { Manifest } from './kinds.ts';
import { Scope } from './scope.ts';
import type { Session } from './session.ts';

/** How to make a namespace. */
export interface NamespaceOptions {
  /** Default: `test-` and a random ending. */
  name?: string;
  labels?: Record<string, string>;
}

/** A real cluster. Its object methods work on cluster-scoped objects, and `list` covers all namespaces. */
export class Cluster extends Scope {
  /** Its address, the administrator's credentials and a kubeconfig that holds them. */
  get access(): ClusterAccess {
    return this.session.api.access;
  }

  /** For any request that has no method here. */
  get api(): Api {
    return this.session.api;
  }

  /** Returns a new `KubeConfig` of `@kubernetes/client-node`, with the administrator's credentials. */
  kubeConfig(): Promise<KubeConfig> {
    return Promise.try(loadKubeConfig, this.access.kubeconfig);
  }

  /** Makes a namespace. It is deleted when the spec file ends, unless the run's servers have `keepNamespaces`. */
  async namespace({ name = uniqueName('test'), labels }: NamespaceOptions = {}): Promise<TestNamespace> {
    await this.create(Namespace, name, { metadata: { labels } });
    return this.in(name);
  }

  /** Returns a handle for a namespace that exists already. */
  in(namespace: string): TestNamespace {
    return new TestNamespace(this.session, this, namespace);
  }

  /** Applies manifests such as CRDs, and waits until their kinds are served. They stay after the spec file ends. */
  async install(manifests: readonly Manifest[]): Promise<void> {
    if (await install(this.session, manifests)) await this.announceKinds();
  }

  /** @internal */
  announceKinds(): Promise<void> {
    return this.session.announceKinds();
  }

  /** @internal */
  route(change: RouteChange): Promise<Route> {
    return this.session.route(change);
  }

  /** Installs an operator's CRDs, RBAC and webhooks, starts it and waits until it is ready. */
  startOperator(operator: OperatorPackage, options: OperatorOptions = {}): Promise<RunningOperator> {
    return withLifetime(async (lifetime) => {
      const parts = await prepareOperator(lifetime, this.session, operator, options);
      const running = new RunningOperator(this, parts, lifetime);
      this.session.logSources.add(running);
      lifetime.defer(() => void this.session.logSources.delete(running));
      await running.start({ ...options, env: parts.env });
      return running;
    });
  }

  /** Returns an image with this tag that runs a `podCommand`. On kind it puts that on the node. */
  async podImage(tag: string): Promise<string> {
    assertHasPods(this.access);
    if (this.access.kindName) await tagPodImage(this.access.kindName, tag);
    return `${podImageName}:${tag}`;
  }

  /** Starts a fault proxy in front of the API server. Give it to an operator as its option `proxy`. */
  startProxy(): Promise<FaultProxy> {
    return FaultProxy.start(this.access);
  }
}

/** One namespace of a real cluster. */
export class TestNamespace extends Scope {
  readonly cluster: Cluster;
  readonly name: string;

  /** @internal */
  constructor(session: Session, cluster: Cluster, name: string) {
    super(session, name);
    this.cluster = cluster;
    this.name = name;
  }

  /** Starts an operator that watches only this namespace. */
  startOperator(operator: OperatorPackage, options: OperatorOptions = {}): Promise<RunningOperator> {
    return this.cluster.startOperator(operator, { namespaces: [this], ...options });
  }

  /** Makes a ServiceAccount that has no rights yet. */
  async createAccount(name = uniqueName('account')): Promise<Account> {
    await this.create(ServiceAccount, name);
    return new Account(this.session, this.name, name);
  }

  /**
   * Writes the status of a finished Job, and deletes the Job if its TTL is 0. Use it on a local control plane without
   * `pods`, which runs no Job controller.
   */
  endJob(name: string, result: 'Complete' | 'Failed'): Promise<void> {
    return endJob(this, name, result);
  }

  /** Waits until a pod has started, and changes what it does. On kind it has to run a `podCommand`. */
  async setPod(name: string, state: PodState): Promise<void> {
    assertHasPods(this.cluster.access);
    await this.waitFor(Pod, name, ({ status }) => status?.phase === 'Running');
    // The shell has to be gone before the container ends, so it leaves the writing to a child.
    const write = `(sleep 0.2; printf ${state} > ${stateFile}) > /dev/null 2>&1 &`;
    await (this.cluster.access.kindName
      ? this.exec(name, ['sh', '-c', write])
      : this.annotate(Pod, name, { [stateAnnotation]: state }));
  }

  /** Returns all that a pod's container has printed so far, like `kubectl logs`. Only on kind. */
  async logs(pod: string, options?: ContainerOptions): Promise<string> {
    return readText(await openLog(await findContainer(this.session.api, this.name, pod, options)));
  }

  /** Runs a command in a pod and returns its output. A failure throws, with all that it printed. Only on kind. */
  async exec(pod: string, command: string[], options: ExecOptions = {}): Promise<string> {
    return exec(await findContainer(this.session.api, this.name, pod, options), command, options.input);
  }

  /** Forwards a free loopback port to a port of a pod, until the result is disposed. Only on kind. */
  async portForward(pod: string, port: number): Promise<Endpoint & AsyncDisposable> {
    return portForward(await findContainer(this.session.api, this.name, pod), port);
  }
}

/** An operator under test, and the namespaces around it. It keeps its log and its ServiceAccount across restarts. */
export class RunningOperator extends OperatorControls {
  readonly #cluster: Cluster;
  readonly #parts: OperatorParts;

  /** @internal */
  constructor(cluster: Cluster, parts: OperatorParts, lifetime: AsyncDisposable) {
    super(parts, lifetime);
    this.#cluster = cluster;
    this.#parts = parts;
  }

  /** Makes a namespace that this operator watches, so that several tests can share the operator. */
  async namespace({ name, labels }: NamespaceOptions = {}): Promise<TestNamespace> {
    const { namespaceLabels, watched } = this.#parts;
    if (!namespaceLabels) throw new Error(`${this.name} was started with a fixed list of namespaces.`);
    const namespace = await this.#cluster.namespace({ name, labels: { ...labels, ...namespaceLabels } });
    watched?.add(namespace.name);
    return namespace;
  }

  /** The namespace of its pods, and the name of its Deployment and Lease there. Only on kind. */
  get deployment(): { namespace: TestNamespace; name: string } {
    const { runner } = this.#parts;
    if (runner instanceof PodRunner)
      return { namespace: this.#cluster.in(runner.namespace), name: runner.name };
    throw new Error(`${this.name} is a local process, and has no Deployment.`);
  }
}

function assertHasPods({ hasPods }: ClusterAccess): void {
  if (!hasPods) throw new Error('This cluster gives workloads no pods. Ask for one with { pods: true }.');
}
