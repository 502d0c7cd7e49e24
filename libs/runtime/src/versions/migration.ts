/** `main.mjs migrate`: leaves no object that needs an old version. */
import { isApiError, isNotFound } from '../client/api-error.ts';
import type { Client } from '../client/client.ts';
import { describeError } from '../errors.ts';
import { CustomResourceDefinition } from '../kinds/built-in.ts';
import { convertedVersionsOf, type CustomKind } from '../kinds/custom-resource.ts';
import { resourceName, titleOf } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';

export interface MigrationOptions {
  client: Pick<Client, 'get' | 'pages' | 'patch'>;
  manager: string;
  /** Also take the versions that have converters out of the CRD, and the conversion webhook with them. */
  removeConversion: boolean;
  say: (line: string) => void;
}

type Spec = CustomResourceDefinition['spec'];

const writesAtOnce = 8;
const never = new AbortController().signal;

/** Throws if an object could not be rewritten. Running it again is always safe. */
export async function migrate(kind: CustomKind, options: MigrationOptions): Promise<void> {
  const { client, manager, removeConversion, say } = options;
  const address = { name: resourceName(kind) };
  const going = removeConversion ? convertedVersionsOf(kind) : [];

  const readCrd = async (): Promise<CustomResourceDefinition> => {
    const crd = await client.get(CustomResourceDefinition, address);
    if (!crd?.spec.versions.some(({ name, storage }) => storage && name === kind.version))
      throw new Error(
        `The cluster does not store ${address.name} in ${kind.version}. Apply this operator's CRD first`,
      );
    return crd;
  };
  const changeCrd = (
    change: (spec: Spec) => object,
    subresource?: 'status',
  ): Promise<CustomResourceDefinition> =>
    untilNoConflict(async () => {
      const { metadata, spec } = await readCrd();
      const body = { metadata: { resourceVersion: metadata.resourceVersion }, ...change(spec) };
      return client.patch(CustomResourceDefinition, address, { type: 'merge', manager, body, subresource });
    });

  // First, so that nobody writes in those versions behind our back.
  const unserve = ({ versions }: Spec): object => ({
    spec: {
      versions: versions.map((each) => (going.includes(each.name) ? { ...each, served: false } : each)),
    },
  });
  const { spec } = await (going.length > 0 ? changeCrd(unserve) : readCrd());
  const served = spec.versions.filter((each) => each.served).map(({ name }) => `${kind.group}/${name}`);
  const count = await rewriteAll(kind, served, options);
  await changeCrd(() => ({ status: { storedVersions: [kind.version] } }), 'status');
  say(`All ${count} ${address.name} are stored in ${kind.version}`);

  if (going.length === 0) return;
  await changeCrd(({ versions }) => ({
    spec: {
      versions: versions.filter(({ name }) => !going.includes(name)),
      conversion: { strategy: 'None', webhook: null },
    },
  }));
  say(`The CRD ${address.name} no longer has ${going.join(', ')} or a conversion webhook`);
}

/** Returns how many objects there are. */
async function rewriteAll(kind: CustomKind, served: string[], options: MigrationOptions): Promise<number> {
  const { client, say } = options;
  const objects: Address[] = [];
  // All pages come first, because the server forgets a list after some minutes.
  for await (const { items } of client.pages({ kind, metadataOnly: true }, never))
    for (const { metadata } of items ?? [])
      objects.push({ name: metadata.name, namespace: metadata.namespace });

  let failures = 0;
  const pending = objects.values();
  const rewriteRest = async (): Promise<void> => {
    for (const address of pending) {
      await untilNoConflict(() => rewrite(kind, address, served, options)).catch((error: unknown) => {
        if (isNotFound(error, address.name)) return;
        failures++;
        say(`Cannot rewrite ${titleOf(kind, address)}: ${describeError(error)}`);
      });
    }
  };
  await Promise.all(Array.from({ length: writesAtOnce }, rewriteRest));
  if (failures > 0)
    throw new Error(
      `${failures} of ${objects.length} ${resourceName(kind)} were not rewritten. Fix that, and run this again`,
    );
  return objects.length;
}

/** A patch that changes nothing still makes the server store the object in the present version. */
async function rewrite(
  kind: CustomKind,
  address: Address,
  served: string[],
  { client, manager, say }: MigrationOptions,
): Promise<void> {
  const { metadata } = await client.patch(kind, address, { type: 'merge', manager, body: {} });
  // Each later write would be converted to the version of every field manager, even one that can never write again.
  const { managedFields = [], resourceVersion } = metadata;
  const kept = managedFields.filter(({ apiVersion = '' }) => served.includes(apiVersion));
  if (kept.length === managedFields.length) return;
  // To the server an empty list means "leave them", and one empty entry "none".
  const body = { metadata: { resourceVersion, managedFields: kept.length > 0 ? kept : [{}] } };
  await client.patch(kind, address, { type: 'merge', manager, body });
  for (const entry of managedFields.filter((each) => each.operation === 'Apply' && !kept.includes(each)))
    say(
      `${entry.manager ?? ''} last applied ${titleOf(kind, address)} in ${entry.apiVersion ?? ''}. Its next apply needs --force-conflicts`,
    );
}

async function untilNoConflict<T>(write: () => Promise<T>): Promise<T> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await write();
    } catch (error) {
      if (!isApiError(error, 409) || attempt === 10) throw error;
    }
  }
}
