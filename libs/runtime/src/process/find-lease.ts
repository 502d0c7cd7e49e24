import { isApiError } from '../client/api-error.ts';
import type { Client } from '../client/client.ts';
import { Lease } from '../kinds/built-in.ts';

/**
 * A process on somebody's own machine has no namespace of its own, and must not work beside the installed operator.
 * Returns the namespace in which a Lease of this name was last renewed, if there is one and we may look for it.
 */
export async function findLeaseNamespace(client: Client, name: string): Promise<string | undefined> {
  const pages = client.pages({ kind: Lease, fields: { 'metadata.name': name }, metadataOnly: false });
  try {
    const leases = (await Array.fromAsync(pages)).flatMap(({ items }) => (items ?? []) as Lease[]);
    const renewed = ({ spec }: Lease): number => Date.parse(spec?.renewTime ?? '') || 0;
    return leases.sort((a, b) => renewed(b) - renewed(a))[0]?.metadata.namespace;
  } catch (error) {
    if (isApiError(error, 403)) return undefined;
    throw error;
  }
}
