import type { Client } from '../client/client.ts';

/** Every change that a pass makes goes through this: to objects, Events and external systems. A plan replaces it. */
export interface Effects extends Pick<Client, 'create' | 'patch' | 'delete'> {
  /** True in a plan, where writes to objects are only tried, and nothing outside may be changed. */
  readonly dryRun: boolean;
  /** Runs a change outside Kubernetes, such as the `apply` of an external dependent. */
  external<T>(change: () => Promise<T>): Promise<T>;
}

/** Effects that really happen, for as long as `assertLeading` returns. */
export function liveEffects(client: Client, assertLeading: () => void): Effects {
  function asLeader<T>(change: () => Promise<T>): Promise<T> {
    assertLeading();
    return change();
  }
  return {
    dryRun: false,
    create: (...request) => asLeader(() => client.create(...request)),
    patch: (...request) => asLeader(() => client.patch(...request)),
    delete: (...request) => asLeader(() => client.delete(...request)),
    external: asLeader,
  };
}
