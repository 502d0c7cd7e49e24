import type { V1PodSpec, V1Volume, V1VolumeProjection } from '@kubernetes/client-node';
import type { Wire } from './wire.ts';

/** One place in which a pod refers to a Secret or ConfigMap of its namespace. */
export interface PodInput {
  kind: 'Secret' | 'ConfigMap';
  name: string;
  /** The keys that it takes. `undefined` if it takes all. */
  keys: string[] | undefined;
  /** True if the pod starts without the object or its keys. */
  optional: boolean;
  as: 'variables' | 'files' | 'login';
}

interface Reference {
  name?: string | undefined;
  key?: string;
  items?: { key: string }[];
  optional?: boolean;
}

/** Lists what a pod takes from Secrets and ConfigMaps: variables, volumes, and the logins for its images and storage. */
export function inputsOf(pod: Wire<V1PodSpec> | undefined): PodInput[] {
  const { initContainers = [], containers = [], volumes = [], imagePullSecrets = [] } = pod ?? {};
  return [
    ...[...initContainers, ...containers].flatMap(({ env = [], envFrom = [] }) => [
      ...env.flatMap(({ valueFrom: from }) => inputs('variables', from?.secretKeyRef, from?.configMapKeyRef)),
      ...envFrom.flatMap(({ secretRef, configMapRef }) => inputs('variables', secretRef, configMapRef)),
    ]),
    ...volumes.flatMap(inputsOfVolume),
    // The kubelet tries to pull without a Secret that is missing.
    ...imagePullSecrets.flatMap(({ name }) => inputs('login', { name, optional: true })),
  ];
}

function inputsOfVolume({ secret, configMap, projected, csi }: Wire<V1Volume>): PodInput[] {
  const sources: Wire<V1VolumeProjection>[] = projected?.sources ?? [];
  return [
    ...inputs('files', { ...secret, name: secret?.secretName }, configMap),
    ...sources.flatMap((source) => inputs('files', source.secret, source.configMap)),
    ...inputs('login', csi?.nodePublishSecretRef),
  ];
}

function inputs(as: PodInput['as'], secret?: Reference, configMap?: Reference): PodInput[] {
  const inputOf = (
    kind: PodInput['kind'],
    { name, key, items, optional = false }: Reference = {},
  ): PodInput[] =>
    name ? [{ kind, name, keys: key ? [key] : items?.map((item) => item.key), optional, as }] : [];
  return [...inputOf('Secret', secret), ...inputOf('ConfigMap', configMap)];
}
