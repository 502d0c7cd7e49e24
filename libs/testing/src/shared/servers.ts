import { backend } from '../backend.ts';
import { Cluster } from '../cluster/cluster.ts';
import { startControlPlane } from '../cluster/control-plane.ts';
import { Session } from '../cluster/session.ts';
import { withLifetime } from '../system/lifetime.ts';
import { createPool, type ClusterOptions, type Pool } from './pool.ts';
import { poolAt } from './socket.ts';

let ownPool: Pool | undefined;
const clusters = new Map<boolean, Promise<Cluster>>();

/** The run's servers. A spec file that runs by itself starts its own. */
export function pool(): Pool {
  const socket = process.env.WINDLASS_SERVERS;
  return socket ? poolAt(socket) : (ownPool ??= createPool());
}

/** The cluster that all spec files of a run share. Locally, those that ask for pods share another one. */
export function sharedCluster({ pods = false }: ClusterOptions = {}): Promise<Cluster> {
  const cluster = clusters.get(pods) ?? connect({ pods });
  clusters.set(pods, cluster);
  return cluster;
}

/**
 * Returns a cluster that no other spec file uses at the same time. Locally that is a new control plane. On kind it is
 * the shared cluster, because spec files run one at a time there.
 */
export function wholeCluster(options: ClusterOptions = {}): Promise<Cluster> {
  return backend() === 'kind' ? sharedCluster() : startControlPlane(options);
}

async function connect(options: ClusterOptions): Promise<Cluster> {
  const [access, keepNamespaces] = await Promise.all([pool().cluster(options), pool().keepsNamespaces()]);
  return withLifetime((lifetime) => {
    const session = lifetime.use(
      new Session(
        access,
        () => pool().announceKinds(options),
        (change) => pool().route({ ...options, change }),
      ),
    );
    lifetime.defer(() => session.deleteCreatedObjects({ keepNamespaces }));
    return Promise.resolve(new Cluster(session));
  });
}
