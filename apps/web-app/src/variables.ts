/**
 * A pod reads its variables once. So the pod template holds a digest of those that come from Secrets and ConfigMaps,
 * and Kubernetes replaces the pods when that changes.
 */
import { hash } from 'node:crypto';
import { access, ConfigMap, digestKey, inputsOf, keepBy, keyOf, Secret } from '@windlass/runtime';
import type { Deployment, DigestKey, Handle, Need, PodInput, Workflow } from '@windlass/runtime';
import { containerName } from './pod.ts';
import type { Release } from './release.ts';
import type { WebApp } from './resource.ts';

export const variablesAnnotation = 'apps.windlass.dev/variables';

export interface Variables {
  key: DigestKey;
  digest: string;
  /** What the pods have for as long as their template has no digest. To add one would replace them for nothing. */
  firstDigest: string;
  /** False while a required object or key is missing. No new pod could start, so the old ones have to stay. */
  isComplete: boolean;
}

/** It needs `config` to be written first, because the variables may come from that ConfigMap too. */
export function readVariables(
  workflow: Workflow<WebApp>,
  needs: { release: Need<Release>; config: Need<ConfigMap> },
): Handle<Variables> {
  return workflow.step('Variables', {
    needs: { ...needs, digestKey, secrets: access(Secret, 'get'), configMaps: access(ConfigMap, 'get') },
    when: (_, { release }) => inputsIn(release).length > 0,
    condition: false,
    plan: true,
    async run({ primary }, { release, digestKey, secrets, configMaps }) {
      const inputs = inputsIn(release);
      const found = await Promise.all(
        inputs.map(({ kind, name, keys }) =>
          (kind === 'Secret' ? secrets : configMaps).get(name, valuesOf(keys)),
        ),
      );
      const key = await digestKey();
      // With the name in it, another tenant's WebApp cannot be used to test guesses.
      const digest = key.digest(JSON.stringify([keyOf(primary.metadata), found]));
      const stored = primary.status?.firstVariables;
      return {
        key,
        digest,
        firstDigest: stored && key.made(stored) ? stored : digest,
        isComplete: inputs.every(({ optional }, index) => optional || found[index]),
      };
    },
  });
}

/** Returns the value of the pod template's annotation. */
export function annotationFor(variables: Variables, current: Deployment | undefined): string | undefined {
  const { key, digest, firstDigest, isComplete } = variables;
  if (!current) return digest;
  const annotation = current.spec?.template.metadata?.annotations?.[variablesAnnotation];
  const running = key.made(annotation) ? annotation : firstDigest;
  return isComplete && digest !== running ? digest : annotation;
}

function inputsIn({ env, envFrom }: Release): PodInput[] {
  return inputsOf({ containers: [{ name: containerName, env, envFrom }] });
}

/**
 * What the cache keeps of an object: a hash of these keys, or `undefined` if one is missing. Without `keys` all count,
 * except those that the object says to ignore, such as the passwords that come and go in a rotation.
 */
const valuesOf = keepBy(({ metadata, data = {} }: ConfigMap, keys: string[] | undefined) => {
  const values = new Map(Object.entries(data));
  const ignored = new Set(metadata.annotations?.['windlass.dev/ignore-keys']?.split(/[\s,]+/));
  const counted = keys ?? [...values.keys()].filter((key) => !ignored.has(key)).sort();
  if (!counted.every((key) => values.has(key))) return undefined;
  return hash('sha256', JSON.stringify(counted.map((key) => [key, values.get(key)])));
});
