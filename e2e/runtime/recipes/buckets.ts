/** Buckets in a storage service. An administrator describes each server once, and tenants pick one by name. */
import {
  controller,
  customResource,
  immutable,
  keyOf,
  Secret,
  secretText,
  wait,
  type ObjectOf,
  type Operator,
} from '@windlass/runtime';
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';

export const StorageServer = customResource({
  group: 'recipes.windlass.dev',
  version: 'v1',
  kind: 'StorageServer',
  scope: 'Cluster',
  spec: z.object({
    url: z.url().describe("The service's address, with a path that no other cluster uses."),
    secret: z
      .object({ namespace: schemas.dnsLabel, name: schemas.dnsSubdomain })
      .describe('Holds the token.'),
    tokenKey: z.string().default('token').describe("The token's key in that Secret."),
  }),
});

export const Bucket = customResource({
  group: 'recipes.windlass.dev',
  version: 'v1',
  kind: 'Bucket',
  spec: z.object({
    server: immutable(schemas.dnsSubdomain).describe('The name of a StorageServer.'),
    quota: schemas.quantity.default('1Gi').describe('The most that it may hold.'),
  }),
});

const requests = { name: 'storage_requests_total', help: 'Requests to the storage service' };

interface Credentials {
  server: ObjectOf<typeof StorageServer>;
  secret: Secret;
}

/** Returns the answer's text, or `undefined` if there is no such bucket. */
async function call(
  { server: { spec }, secret }: Credentials,
  id: string,
  request: RequestInit,
): Promise<string | undefined> {
  const token =
    secretText(secret)[spec.tokenKey] ?? wait(`Put "${spec.tokenKey}" in Secret ${keyOf(secret.metadata)}`);
  const response = await fetch(`${spec.url}/${id}`, { ...request, headers: { authorization: token } });
  const text = await response.text();
  if (response.status === 404) return undefined;
  if (!response.ok) throw new Error(`The storage service answered ${response.status}`);
  return text;
}

export const buckets = controller(Bucket, (workflow) => {
  const server = workflow.reads('Server', StorageServer, { name: ({ primary }) => primary.spec.server });
  const secret = workflow.reads('Credentials', Secret, {
    needs: { server },
    name: (_, { server }) => server.spec.secret,
  });
  workflow.external('Bucket', {
    reads: { server, secret },
    // Not the UID, which a restore changes. The server's URL is this cluster's alone, so what we find there is ours.
    id: ({ metadata }) => keyOf(metadata),
    observe: ({ id, signal }, credentials) => call(credentials, id, { signal }),
    async apply({ id, current, primary, signal, count }, credentials) {
      if (current === primary.spec.quota) return;
      await call(credentials, id, { method: 'PUT', body: primary.spec.quota, signal });
      count(requests, 1, { method: 'PUT' });
    },
    async delete({ id, signal }, credentials) {
      await call(credentials, id, { method: 'DELETE', signal });
    },
  });
});

export const operator: Operator = { name: 'recipe-buckets', controllers: [buckets], kinds: [StorageServer] };
