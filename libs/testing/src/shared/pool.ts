import { backend } from '../backend.ts';
import type { ClusterAccess } from '../cluster/api.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { startControlPlane } from '../cluster/control-plane.ts';
import type { Manifest } from '../cluster/kinds.ts';
import { startKind } from '../kind/kind-cluster.ts';
import { definitionIn, type ServerAccess } from '../servers/definition.ts';
import { startServer } from '../servers/start.ts';
import type { Route, RouteChange } from '../webhooks/relay.ts';

/** Servers for many spec files. Each starts when it is first asked for, once for each set of options. */
export interface Pool {
  cluster(options: ClusterOptions): Promise<ClusterAccess>;
  keepsNamespaces(): Promise<boolean>;
  announceKinds(options: ClusterOptions): Promise<void>;
  route(request: ClusterOptions & { change: RouteChange }): Promise<Route>;
  server(request: ServerRequest): Promise<ServerAccess>;
}

/** Names a definition of a server, and the options to start it with. */
interface ServerRequest {
  file: string;
  name: string;
  options: object;
}

/** Which sort of cluster. */
export interface ClusterOptions {
  /** Give workloads pods, as kind always does. Default `false`. */
  pods?: boolean;
}

/** What a pool's cluster starts with. */
export interface PoolOptions {
  /** Default: none. */
  crds?: readonly Manifest[];
  /** A cluster that is running already. Default: one starts when it is first asked for. */
  cluster?: Cluster;
  /**
   * Leaves the spec files' namespaces in place, for a cluster that ends with the run. Deleting one takes the API server
   * some 200 requests, which is more than most tests make. Custom resources are still deleted. Default `false`.
   */
  keepNamespaces?: boolean;
}

/** Starts a new cluster on the current back end. No other spec file uses it. */
export function startCluster(
  options: ClusterOptions & { crds?: readonly Manifest[] } = {},
): Promise<Cluster & AsyncDisposable> {
  return backend() === 'kind' ? startKind(options) : startControlPlane(options);
}

export function createPool({ crds, cluster: given, keepNamespaces = false }: PoolOptions = {}): Pool {
  const start = oncePerOptions((pods: boolean) => startCluster({ crds, pods }));
  const cluster = async ({ pods = false }: ClusterOptions): Promise<Cluster> =>
    given ?? start(pods && backend() === 'local');
  return {
    cluster: async (options) => (await cluster(options)).access,
    keepsNamespaces: () => Promise.resolve(keepNamespaces),
    announceKinds: async (options) => (await cluster(options)).announceKinds(),
    route: async ({ change, ...options }) => (await cluster(options)).route(change),
    server: oncePerOptions(async ({ file, name, options }: ServerRequest) => {
      return (await startServer(await definitionIn(file, name), options)).access;
    }),
  };
}

function oncePerOptions<Options, T>(
  start: (options: Options) => Promise<T>,
): (options: Options) => Promise<T> {
  const started = new Map<string, Promise<T>>();
  return (options) => {
    const key = JSON.stringify(options);
    const server =
      started.get(key) ??
      start(options).catch((error: unknown) => {
        started.delete(key);
        throw error;
      });
    started.set(key, server);
    return server;
  };
}
