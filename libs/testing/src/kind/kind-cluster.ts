import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { parse } from 'yaml';
import { requireDocker } from '../backend.ts';
import type { ClusterAccess } from '../cluster/api.ts';
import { Cluster } from '../cluster/cluster.ts';
import type { Manifest } from '../cluster/kinds.ts';
import { Session } from '../cluster/session.ts';
import { withProgress } from '../system/progress.ts';
import { findProgram } from '../programs/find.ts';
import { temporaryFolder } from '../system/folder.ts';
import { withLifetime } from '../system/lifetime.ts';
import { uniqueName } from '../system/names.ts';
import { loopback } from '../system/network.ts';
import { deletionOf, exportLogs, kind, onNode } from './command.ts';
import { deploy } from './deploy.ts';
import { nodeImage } from './image-names.ts';
import { ownAddressOnKind } from './network.ts';

/** How to start a kind cluster. */
export interface KindOptions {
  /** Default: none. */
  crds?: readonly Manifest[];
  /** Use the cluster of this name, creating it if need be, and leave it in place. Default: a throwaway. */
  keepAs?: string | undefined;
}

/** A kind cluster with one node. */
export class KindCluster extends Cluster implements AsyncDisposable {
  readonly name: string;
  readonly #lifetime: AsyncDisposable;

  /** @internal */
  constructor(session: Session, name: string, lifetime: AsyncDisposable) {
    super(session);
    this.name = name;
    this.#lifetime = lifetime;
  }

  /** Builds and loads the images of the operators in `folders`, and installs each with `kubectl apply -k`. */
  deploy(folders: string[]): Promise<void> {
    return deploy(this.session, this.name, folders);
  }

  /** Writes the logs of the node and of every pod into a folder. */
  exportLogs(folder: string): Promise<void> {
    return exportLogs(this.name, folder);
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#lifetime[Symbol.asyncDispose]();
  }
}

/** Starts a kind cluster. Its kubeconfig is a temporary file, and the user's own is never read or written. */
export function startKind({ crds = [], keepAs }: KindOptions = {}): Promise<KindCluster> {
  return withLifetime(async (lifetime) => {
    await requireDocker();
    await Promise.all([findProgram('kind'), findProgram('kubectl')]);
    const kubeconfig = join(await temporaryFolder(lifetime, 'kind'), 'kubeconfig');
    const name = keepAs ?? uniqueName('windlass');
    if (!(await kindExists(name))) {
      const deletion = lifetime.use(await deletionOf(name, kubeconfig));
      await create(name, kubeconfig);
      // Keep the cluster only once it is complete. A half-made one would break every later run.
      if (keepAs) deletion.cancel();
    }

    // We do not restart kind's controller manager to announce new CRDs. It finds them within half a minute.
    const session = lifetime.use(new Session(await accessTo(name, kubeconfig), () => Promise.resolve()));
    const cluster = new KindCluster(session, name, lifetime);
    await cluster.install(crds);
    return cluster;
  });
}

/** Whether there is a kind cluster of that name. */
export async function kindExists(name: string): Promise<boolean> {
  await requireDocker();
  return (await kind('get', 'clusters')).split('\n').includes(name);
}

/** Deletes a kind cluster, if there is one of that name. */
export async function deleteKind(name: string): Promise<void> {
  await using lifetime = new AsyncDisposableStack();
  const kubeconfig = join(await temporaryFolder(lifetime, 'kind'), 'kubeconfig');
  lifetime.use(await deletionOf(name, kubeconfig));
}

async function create(name: string, kubeconfig: string): Promise<void> {
  const image = await nodeImage();
  const flags = ['--name', name, '--image', image, '--kubeconfig', kubeconfig, '--wait=5m', '--retain'];
  try {
    await withProgress(`Creating the kind cluster ${name} from ${image}`, () =>
      kind('create', 'cluster', ...flags),
    );
  } catch (error) {
    const logs = process.env.WINDLASS_LOGS;
    // It may have failed before there was a node.
    if (logs) await exportLogs(name, logs).catch(() => undefined);
    throw error;
  }
}

interface KindKubeconfig {
  clusters: [{ cluster: Record<'server' | 'certificate-authority-data', string> }];
  users: [{ user: Record<'client-certificate-data' | 'client-key-data', string> }];
}

async function accessTo(name: string, kubeconfig: string): Promise<ClusterAccess> {
  const text = await kind('get', 'kubeconfig', '--name', name);
  await writeFile(kubeconfig, text, { mode: 0o600 });
  const { clusters, users } = parse(text) as KindKubeconfig;
  const [[{ cluster }], [{ user }]] = [clusters, users];
  const decode = (data: string): string => Buffer.from(data, 'base64').toString();
  const ca = decode(cluster['certificate-authority-data']);
  const own = await ownAddressOnKind();
  return {
    server: cluster.server,
    ca,
    admin: { cert: decode(user['client-certificate-data']), key: decode(user['client-key-data']) },
    clientAuthority: {
      cert: ca,
      key: await onNode(name, 'cat', '/etc/kubernetes/pki/ca.key'),
    },
    kubeconfig,
    // An engine in a virtual machine forwards this name to our loopback.
    testHost: { bind: own ?? loopback, name: own ?? 'host.docker.internal' },
    hasPods: true,
    kindName: name,
  };
}
