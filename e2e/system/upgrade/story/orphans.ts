import type { Kind } from '@windlass/runtime';
import type { Cluster } from '@windlass/testing';
import { accountKinds, type Account, type Servers } from '../setup.ts';

/** The spec of an account that is to outlive its resource. */
export function orphanSpec(server: keyof Servers, name: string): Partial<Account['spec']> {
  const extras = server === 'ldap' ? { groups: ['dev-names'] } : { users: [{ name: 'reports' }] };
  return { ...extras, secretName: name, deletionPolicy: 'Orphan' };
}

/** Creates `orphan` and `orphaned`, and deletes the second, so that only its accounts and Secrets are left. */
export async function createOrphans(cluster: Cluster, server: keyof Servers): Promise<void> {
  const namespace = cluster.in(server);
  const kind: Kind<Account> = accountKinds[server];
  for (const name of ['orphan', 'orphaned']) {
    await namespace.create(kind, name, { spec: orphanSpec(server, name) });
    await namespace.waitForReady(kind, name);
  }
  await namespace.delete(kind, 'orphaned');
  await namespace.waitForDeletion(kind, 'orphaned');
}
