import { Secret, type Metadata } from '@windlass/runtime';
import type { Backup, Tenant } from './tenant.ts';

/** What to restore besides the resource, and what to change. By default that is nothing. */
export interface Parts {
  status?: boolean;
  secrets?: boolean;
  managedFields?: boolean;
  ownerReferences?: boolean;
  /** Leaves out of status and the Secrets all that the first release did not write. */
  asFirstRelease?: boolean;
  spec?: object;
}

const paused = 'windlass.dev/paused';

/** Creates the objects anew for this tenant. The resource is paused until all is there. */
export async function restore(shop: Tenant, { resource, secrets }: Backup, parts: Parts = {}): Promise<void> {
  const { namespace, name, kind } = shop;
  for (const { metadata, data } of parts.secrets ? secrets : []) {
    await namespace.create(
      Secret,
      metadata.name,
      { metadata: restored(metadata, parts), data },
      { manager: 'restore' },
    );
    if (parts.ownerReferences) await namespace.waitForDeletion(Secret, metadata.name);
  }
  const { annotations, finalizers } = resource.metadata;
  await namespace.create(kind, name, {
    metadata: { annotations: { ...annotations, [paused]: 'true' }, finalizers },
    spec: { ...resource.spec, ...parts.spec },
  });
  if (parts.status) {
    const { conditions, observedGeneration, ...fields } = resource.status ?? {};
    const status = parts.asFirstRelease ? { ...fields, serverId: null, owner: null } : fields;
    await namespace.patch(kind, name, { status }, { subresource: 'status' });
  }
  await namespace.annotate(kind, name, { [paused]: null });
}

function restored({ labels = {}, annotations = {}, ...rest }: Metadata, parts: Parts): Partial<Metadata> {
  const only = (key: string, all: Record<string, string>): Record<string, string> =>
    parts.asFirstRelease ? { [key]: all[key] ?? '' } : all;
  return {
    labels: only('app.kubernetes.io/managed-by', labels),
    annotations: only('windlass.dev/rotation-phase', annotations),
    ...(parts.managedFields && { managedFields: rest.managedFields }),
    ...(parts.ownerReferences && { ownerReferences: rest.ownerReferences }),
  };
}
