import { isDeepStrictEqual } from 'node:util';
import { mergePatch, withMergePatch } from '../fields/merge-patch.ts';
import { childOf } from '../fields/path.ts';
import { isRecord } from '../json.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import type { Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { convert } from '../versions/convert.ts';
import type { Manifest } from './files.ts';
import type { Sandbox } from './sandbox.ts';

const lastApplied = 'kubectl.kubernetes.io/last-applied-configuration';

/** Stores an object in the sandbox as `kubectl apply` would: on the client's side if it was last applied so. */
export async function applyManifest(
  sandbox: Sandbox,
  kind: Kind,
  address: Address,
  manifest: Manifest,
): Promise<void> {
  const { apiVersion } = manifest;
  const inItsVersion = { ...kind, apiVersion };
  // What `kubectl get` prints can be applied again, however old it is.
  const ignored = { uid: null, resourceVersion: null, managedFields: null, creationTimestamp: null };
  const body = withMergePatch(manifest, {
    metadata: { ...address, ...ignored },
    status: null,
    ...(isSecret(manifest) && asData(manifest.stringData)),
  }) as object;
  const earlier = (await sandbox.get(inItsVersion, address))?.metadata.annotations?.[lastApplied];
  const request = earlier
    ? ({ type: 'merge', body: withRemovals(body, JSON.parse(earlier) as Manifest, !isCustom(kind)) } as const)
    : ({ type: 'apply', body: withoutNulls(body) as object, force: true } as const);
  const result = await sandbox.tryPatch(inItsVersion, address, {
    ...request,
    manager: 'kubectl',
    strict: true,
  });
  await sandbox.put(
    kind,
    address,
    isCustom(kind) ? (convert(kind, result, kind.version) as KubeObject) : result,
  );
}

/** What YAML leaves empty is `null`. A plain `kubectl apply` takes that for no value, and a server-side apply does not. */
function withoutNulls(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutNulls);
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).filter(([, inner]) => inner !== null);
  return Object.fromEntries(fields.map(([key, inner]) => [key, withoutNulls(inner)]));
}

/** The server does this too, but is not asked about an object in a namespace that has yet to be made. */
function asData(stringData: unknown): object | undefined {
  const values = Object.entries(isRecord(stringData) ? stringData : {});
  const data = values.map(
    ([key, text]) => [key, Buffer.from(typeof text === 'string' ? text : '').toString('base64')] as const,
  );
  return data.length > 0 ? { stringData: null, data: Object.fromEntries(data) } : undefined;
}

/**
 * Returns a merge patch that sets every field of `wanted`, and removes those that only `earlier` has. With
 * `mergesLists`, a list that is as before is left out: kubectl keeps other people's entries in those of built-in kinds.
 */
function withRemovals(
  wanted: object,
  { metadata, status, ...earlier }: Manifest,
  mergesLists: boolean,
): object {
  const { labels, annotations } = metadata;
  const combine = (fields: unknown, removals: unknown, before: unknown): unknown => {
    if (mergesLists && Array.isArray(fields) && isDeepStrictEqual(fields, before)) return undefined;
    if (!isRecord(fields)) return fields ?? null;
    const keys = Object.keys({ ...(isRecord(removals) && removals), ...fields });
    return Object.fromEntries(
      keys.map((key) => [key, combine(fields[key], childOf(removals, key), childOf(before, key))]),
    );
  };
  // Other people's labels and annotations stay, even if the file no longer has any.
  const now = withMergePatch({ metadata: { labels: {}, annotations: {} } }, wanted) as object;
  return combine(now, mergePatch({ ...earlier, metadata: { labels, annotations } }, now), earlier) as object;
}
