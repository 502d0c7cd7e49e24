import { generateKeyPairSync } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Kubelet } from '../pods/kubelet.ts';
import { findProgram } from '../programs/find.ts';
import { createAuthority, issueCertificate } from '../system/authority.ts';
import { Daemon } from '../system/daemon.ts';
import { temporaryFolder } from '../system/folder.ts';
import { withLifetime } from '../system/lifetime.ts';
import { loopback, reservePort } from '../system/network.ts';
import type { ClusterAccess } from './api.ts';
import { Cluster } from './cluster.ts';
import { Etcd, type EtcdSnapshot, type RestoreOptions } from './etcd.ts';
import { install } from './install.ts';
import type { Manifest } from './kinds.ts';
import { certificateUser, writeKubeconfig } from './kubeconfig.ts';
import { Session } from './session.ts';

/** How to start a control plane. */
export interface ControlPlaneOptions {
  /** Installed before the garbage collector starts. Default: none. */
  crds?: readonly Manifest[];
  /** Further flags for kube-apiserver. */
  flags?: string[];
  /** Run Kubernetes' workload controllers, and a stand-in for the kubelet. Default `false`. */
  pods?: boolean;
}

interface Components {
  etcd: Etcd;
  apiServer: Daemon;
  /** Stops the controller manager, runs `work` and starts the manager again. Concurrent calls run one at a time. */
  withoutManager: (work: () => Promise<void>) => Promise<void>;
}

/** A cluster of local processes: etcd, kube-apiserver and kube-controller-manager. It runs no containers. */
export class ControlPlane extends Cluster implements AsyncDisposable {
  readonly #components: Components;
  readonly #lifetime: AsyncDisposable;

  /** @internal */
  constructor(session: Session, components: Components, lifetime: AsyncDisposable) {
    super(session);
    this.#components = components;
    this.#lifetime = lifetime;
  }

  /** Kills the API server. Its data stays. */
  stopApiServer(): Promise<void> {
    return this.#components.apiServer.stop();
  }

  /** Starts the API server again on the same port, and waits until it is ready. */
  startApiServer(): Promise<void> {
    return this.#components.apiServer.start();
  }

  /** Kills the API server and starts it again. */
  async restartApiServer(): Promise<void> {
    await this.stopApiServer();
    await this.startApiServer();
  }

  /** Takes a snapshot of etcd. The API server keeps running, and its watches stay open. */
  snapshotEtcd(): Promise<EtcdSnapshot> {
    return this.#components.etcd.snapshot();
  }

  /** Stops the API server and the controller manager, puts etcd back to a snapshot and starts them again. */
  restoreEtcd(snapshot: EtcdSnapshot, options: RestoreOptions = {}): Promise<void> {
    return this.#components.withoutManager(async () => {
      await this.stopApiServer();
      await this.#components.etcd.restore(snapshot, options);
      await this.startApiServer();
    });
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#lifetime[Symbol.asyncDispose]();
  }
}

/** Starts a new control plane on free loopback ports. No other spec file uses it. */
export function startControlPlane({
  crds = [],
  flags = [],
  pods = false,
}: ControlPlaneOptions = {}): Promise<ControlPlane> {
  return withLifetime(async (lifetime) => {
    const [apiServerProgram, managerProgram] = await Promise.all([
      findProgram('kube-apiserver'),
      findProgram('kube-controller-manager'),
      findProgram('etcd'),
    ]);
    const folder = await temporaryFolder(lifetime, 'cluster');
    const port = await reservePort(lifetime);
    const etcd = await Etcd.start(lifetime, folder);
    const { access, credentialFlags } = await createCredentials(folder, port);

    const manager = lifetime.use(
      new Daemon(managerProgram, { args: managerFlags(access, pods), stopSignal: 'SIGKILL' }),
    );
    let restarts = Promise.resolve();
    const withoutManager = (work?: () => Promise<void>): Promise<void> =>
      (restarts = restarts
        .then(() => manager.stop())
        .then(work)
        .then(() => manager.start()));
    // Restarting the controller manager makes its garbage collector discover new kinds at once.
    const session = lifetime.use(new Session({ ...access, hasPods: pods }, withoutManager));

    const apiServer = new Daemon(apiServerProgram, {
      args: [...apiServerFlags(port, etcd.url), ...credentialFlags, ...flags],
      ready: async () => (await session.api.stream('GET', '/readyz')).resume(),
      // A graceful stop waits a minute for open watches.
      stopSignal: 'SIGKILL',
    });
    await lifetime.use(apiServer).start();
    await install(session, crds);
    if (pods) lifetime.use(await Kubelet.start(session));
    await manager.start();
    return new ControlPlane(session, { etcd, apiServer, withoutManager }, lifetime);
  });
}

async function createCredentials(
  folder: string,
  port: number,
): Promise<{ access: ClusterAccess; credentialFlags: string[] }> {
  const authority = await createAuthority();
  const serving = await issueCertificate(authority, {
    name: 'kube-apiserver',
    hosts: [loopback, 'localhost'],
  });
  const admin = await issueCertificate(authority, { name: 'windlass-admin', organization: 'system:masters' });
  const { privateKey } = generateKeyPairSync('ec', { namedCurve: 'P-256' });
  const tokenKey = privateKey.export({ type: 'sec1', format: 'pem' });

  const files = {
    'client-ca-file': authority.cert,
    'tls-cert-file': serving.cert,
    'tls-private-key-file': serving.key,
    'service-account-key-file': tokenKey,
    'service-account-signing-key-file': tokenKey,
  };
  for (const [flag, content] of Object.entries(files)) await writeFile(join(folder, flag), content);

  const access = {
    server: `https://${loopback}:${port}`,
    ca: authority.cert,
    admin,
    clientAuthority: authority,
    kubeconfig: join(folder, 'kubeconfig'),
    testHost: { bind: loopback, name: loopback },
  };
  await writeKubeconfig(access.kubeconfig, { ...access, user: certificateUser(admin) });
  return { access, credentialFlags: Object.keys(files).map((flag) => `--${flag}=${join(folder, flag)}`) };
}

function apiServerFlags(port: number, etcd: string): string[] {
  return [
    `--etcd-servers=${etcd}`,
    `--bind-address=${loopback}`,
    `--advertise-address=${loopback}`,
    `--secure-port=${port}`,
    '--endpoint-reconciler-type=none',
    '--authorization-mode=RBAC',
    '--service-account-issuer=https://kubernetes.default.svc',
    '--service-cluster-ip-range=10.96.0.0/16',
    '--profiling=false',
    // Nothing here needs the API server to queue its clients fairly, which costs CPU at every request.
    '--enable-priority-and-fairness=false',
  ];
}

function managerFlags({ kubeconfig }: ClusterAccess, pods: boolean): string[] {
  const always = ['garbage-collector', 'namespace', 'serviceaccount', 'clusterrole-aggregation'];
  const workloads = [
    'deployment',
    'replicaset',
    'statefulset',
    'daemonset',
    'job',
    'cronjob',
    'ttl-after-finished',
    'disruption',
    'persistentvolumeclaim-protection',
  ];
  const controllers = [...always, ...(pods ? workloads : [])].map((name) => `${name}-controller`);
  return [
    `--kubeconfig=${kubeconfig}`,
    `--controllers=${controllers.join()}`,
    '--leader-elect=false',
    '--secure-port=0',
    '--kube-api-qps=200',
    '--kube-api-burst=400',
  ];
}
