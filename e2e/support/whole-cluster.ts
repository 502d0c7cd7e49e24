import { backend, sharedCluster, startControlPlane, type Cluster } from '@windlass/testing';

/** A cluster that no other spec file uses meanwhile. On kind, the files take turns. */
export function wholeCluster(): Promise<Cluster> {
  return backend() === 'kind' ? sharedCluster() : startControlPlane();
}
