import type { V1Container, V1PodSpec } from '@kubernetes/client-node';
import type { Wire } from '@windlass/runtime';
import type { Release } from './spec.ts';

export const containerName = 'app';

/**
 * The pod spec that servers and migrations share. It meets the restricted Pod Security level and mounts no
 * ServiceAccount token. A WebApp cannot loosen either, because its author may have no right to create pods.
 */
export function podSpec(
  release: Release,
  configMapName: string,
  container: Partial<Wire<V1Container>>,
): Wire<V1PodSpec> {
  const { image, env, envFrom, resources, tolerations, runAsUser } = release;
  return {
    automountServiceAccountToken: false,
    securityContext: { runAsNonRoot: true, runAsUser, seccompProfile: { type: 'RuntimeDefault' } },
    tolerations,
    volumes: [{ name: 'config', configMap: { name: configMapName } }],
    containers: [
      {
        ...container,
        name: containerName,
        image,
        env,
        envFrom,
        resources,
        volumeMounts: [{ name: 'config', mountPath: '/etc/config', readOnly: true }],
        securityContext: { allowPrivilegeEscalation: false, capabilities: { drop: ['ALL'] } },
      },
    ],
  };
}
