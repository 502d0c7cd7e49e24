import { Namespace, ServiceAccount } from '@windlass/runtime';
import type { OperatorOptions } from '../operator/options.ts';
import type { OperatorPackage } from '../operator/package.ts';
import { startOperator } from '../operator/start.ts';
import type { RunningOperator } from '../operator/running-operator.ts';
import { FaultProxy } from '../proxy/fault-proxy.ts';
import { uniqueName } from '../system/names.ts';
import { Account } from './account.ts';
import type { Api, ClusterAccess } from './api.ts';
import { install } from './install.ts';
import type { Manifest } from './kinds.ts';
import { Scope } from './scope.ts';
import type { Session } from './session.ts';

/** How to make a namespace. */
export interface NamespaceOptions {
  /** Default: `test-` and a random ending. */
  name?: string;
  labels?: Record<string, string>;
}

/** A real cluster. Its own methods reach cluster-scoped objects, and list across namespaces. */
export class Cluster extends Scope {
  /** Its address, the administrator's credentials and a kubeconfig that holds them. */
  get access(): ClusterAccess {
    return this.session.api.access;
  }

  /** For any request that has no method here. */
  get api(): Api {
    return this.session.api;
  }

  /** Makes a namespace, which is deleted when the spec file ends. */
  async namespace({ name = uniqueName('test'), labels }: NamespaceOptions = {}): Promise<TestNamespace> {
    await this.create(Namespace, name, { metadata: { labels } });
    return this.in(name);
  }

  /** A namespace that exists already. */
  in(namespace: string): TestNamespace {
    return new TestNamespace(this.session, this, namespace);
  }

  /** Applies manifests that stay, such as CRDs, and waits until their kinds are served. */
  async install(manifests: readonly Manifest[]): Promise<void> {
    if (await install(this.api, manifests)) await this.announceKinds();
  }

  /** @internal */
  announceKinds(): Promise<void> {
    return this.session.announceKinds();
  }

  /** Installs an operator's CRDs and RBAC, starts it and waits until it is ready. */
  startOperator(operator: OperatorPackage, options: OperatorOptions = {}): Promise<RunningOperator> {
    return startOperator(this, this.session, operator, options);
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
}
