import type { KubeObject } from '@windlass/runtime';
import { poll } from '../system/wait.ts';
import { groupPath, type Api } from './api.ts';
import { hasCondition } from './conditions.ts';
import type { Manifest } from './kinds.ts';

interface Discovery {
  resources: { name: string; kind: string; namespaced: boolean }[];
}

/** Applies manifests in order, and waits until each CRD is served. Returns whether a CRD was new. */
export async function install(
  api: Api,
  manifests: readonly Manifest[],
  namespace = 'default',
): Promise<boolean> {
  let newKinds = false;
  for (const manifest of manifests) {
    const path = await locate(api, manifest, namespace);
    const response = await api.stream('PATCH', path, {
      body: manifest,
      contentType: 'application/apply-patch+yaml',
      query: { fieldManager: 'windlass-install', force: 'true', fieldValidation: 'Strict' },
    });
    response.resume();
    if (manifest.kind !== 'CustomResourceDefinition') continue;
    newKinds ||= response.statusCode === 201;
    const established = { type: 'Established', status: 'True' } as const;
    await poll(async () => hasCondition(await api.json<KubeObject>('GET', path), established), {
      what: `${path} to be established`,
    });
  }
  return newKinds;
}

async function locate(
  api: Api,
  { apiVersion, kind, metadata }: Manifest,
  namespace: string,
): Promise<string> {
  if (!apiVersion || !kind || !metadata?.name)
    throw new Error('A manifest needs apiVersion, kind and a name.');
  const group = groupPath(apiVersion);
  const resource = await poll(
    async () => {
      const { resources } = await api.json<Discovery>('GET', group);
      return resources.find((each) => each.kind === kind && !each.name.includes('/')) ?? false;
    },
    // Discovery lags a moment behind a new CRD.
    { what: `the API server to serve ${apiVersion} ${kind}`, timeout: 10_000 },
  );
  const scope = resource.namespaced ? `/namespaces/${metadata.namespace ?? namespace}` : '';
  return `${group}${scope}/${resource.name}/${encodeURIComponent(metadata.name)}`;
}
