import { Secret, type Metadata } from '@windlass/runtime';
import type { MySQL } from '@windlass/testing';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import type { Spec, Tenant } from './tenant.ts';

/** A resource and its Secrets, as the API server had them. */
export interface Backup {
  resource: MySQLSchema;
  secrets: Secret[];
}

/** What to restore besides the resource, and what to change. By default that is nothing. */
export interface Parts {
  status?: boolean;
  secrets?: boolean;
  managedFields?: boolean;
  ownerReferences?: boolean;
  /** Leaves out of status and the Secrets all that the first release did not write. */
  asFirstRelease?: boolean;
  spec?: Spec;
  labels?: Record<string, string>;
}

const paused = 'windlass.dev/paused';

export async function backUp({ namespace, name }: Tenant): Promise<Backup> {
  const secrets = (await namespace.list(Secret)).filter(({ metadata }) =>
    metadata.name.startsWith(`${name}-`),
  );
  return { resource: await namespace.get(MySQLSchema, name), secrets };
}

/** Takes the resource and its Secrets away with no cleanup, as the loss of a cluster does. */
export async function lose(tenant: Tenant): Promise<void> {
  const { namespace, name } = tenant;
  const { secrets } = await backUp(tenant);
  await namespace.annotate(MySQLSchema, name, { [paused]: 'true' });
  await tenant.shows('Paused');
  for (const { metadata } of secrets) await namespace.delete(Secret, metadata.name);
  await namespace.delete(MySQLSchema, name);
  await namespace.patch(MySQLSchema, name, { metadata: { finalizers: null } });
  await namespace.waitForDeletion(MySQLSchema, name);
}

/** Creates the objects anew for this tenant. The resource is paused until all is there. */
export async function restore(tenant: Tenant, { resource, secrets }: Backup, parts: Parts): Promise<void> {
  const { namespace, name } = tenant;
  for (const secret of parts.secrets ? secrets : []) {
    const input = JSON.stringify({ ...secret, metadata: restored(secret.metadata, parts) });
    await namespace.kubectl(['create', '--filename', '-'], { input });
    if (parts.ownerReferences) await namespace.waitForDeletion(Secret, secret.metadata.name);
  }
  await namespace.create(MySQLSchema, name, {
    metadata: {
      labels: { ...resource.metadata.labels, ...parts.labels },
      annotations: { ...resource.metadata.annotations, [paused]: 'true' },
      finalizers: resource.metadata.finalizers,
    },
    spec: { ...resource.spec, ...parts.spec },
  });
  if (parts.status) {
    const { conditions, observedGeneration, ...fields } = resource.status ?? {};
    const { schemaName, userName, secretName, url } = fields;
    const status = parts.asFirstRelease ? { schemaName, userName, secretName, url } : fields;
    await namespace.patch(MySQLSchema, name, { status }, { subresource: 'status' });
  }
  await namespace.annotate(MySQLSchema, name, { [paused]: null });
}

/** Copies a schema with its table `orders` to another server. */
export async function copySchema(database: string, from: MySQL, to: MySQL): Promise<void> {
  const rows = await from.query<{ item: string }>('SELECT item FROM ??.orders', [database]);
  await createOrders(
    to,
    database,
    rows.map(({ item }) => item),
  );
}

export async function createOrders(mysql: MySQL, database: string, items: string[]): Promise<void> {
  const statements =
    'CREATE DATABASE ??; USE ??; CREATE TABLE orders (item TEXT); INSERT INTO orders VALUES ?';
  await mysql.query(statements, [database, database, items.map((item) => [item])]);
}

export async function copyClaims(owner: string, from: MySQL, to: MySQL): Promise<void> {
  const rows = await from.query('SELECT * FROM windlass.claims WHERE owner = ?', [owner]);
  await to.query('INSERT INTO windlass.claims VALUES ?', [rows.map(Object.values)]);
}

function restored({ name, labels, annotations = {}, ...rest }: Metadata, parts: Parts): object {
  const phase = 'windlass.dev/rotation-phase';
  return {
    name,
    labels: parts.asFirstRelease ? { 'app.kubernetes.io/managed-by': 'mysql-schema' } : labels,
    annotations: parts.asFirstRelease ? { [phase]: annotations[phase] } : annotations,
    managedFields: parts.managedFields ? rest.managedFields : undefined,
    ownerReferences: parts.ownerReferences ? rest.ownerReferences : undefined,
  };
}
