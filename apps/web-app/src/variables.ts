/**
 * A pod reads its variables once. So the pod template gets an annotation with a digest of those that come from Secrets
 * and ConfigMaps, and Kubernetes replaces the pods when that changes.
 */
import { hash } from 'node:crypto';
import { access, ConfigMap, digestKey, inputsOf, keepBy, keyOf, Secret } from '@windlass/runtime';
import type { Deployment, DigestKey, Handle, Need, PodInput, Workflow } from '@windlass/runtime';
import { containerName } from './pod.ts';
import type { WebApp } from './resource.ts';
import type { Release } from './spec.ts';

export const variablesAnnotation = 'apps.windlass.dev/variables';

export interface Variables {
  key: DigestKey;
  digest: string;
  /** The digest when we first looked. It stands for the pods of a Deployment that has no annotation yet. */
  firstDigest: string;
  /** The required objects and keys that do not exist. */
  missing: string[];
}

/** It needs `config` to be written first, because the variables may come from that ConfigMap too. */
export function readVariables(
  workflow: Workflow<WebApp>,
  needs: { release: Need<Release>; config: Need<ConfigMap> },
): Handle<Variables> {
  return workflow.step('Variables', {
    needs: { ...needs, digestKey, secrets: access(Secret, 'get'), configMaps: access(ConfigMap, 'get') },
    when: (_, { release }) => sourcesOf(release).length > 0,
    plan: true,
    async run({ primary }, { release, digestKey, secrets, configMaps }) {
      const hashes: (string | undefined)[] = [];
      const missing = new Set<string>();
      for (const { kind, name, keys, optional } of sourcesOf(release)) {
        const found = await (kind === 'Secret' ? secrets : configMaps).get(name, hashOfKeys(keys));
        if (!found && !optional) missing.add(`${kind} ${name}${keys ? ` with the key ${keys.join()}` : ''}`);
        hashes.push(found);
      }
      const key = await digestKey();
      // With the name in it, another tenant's WebApp cannot be used to test guesses.
      const digest = key.digest(JSON.stringify([keyOf(primary.metadata), hashes]));
      const stored = primary.status?.firstVariables;
      return {
        key,
        digest,
        firstDigest: stored && key.made(stored) ? stored : digest,
        missing: [...missing],
      };
    },
    ready: ({ missing }) => missing.length === 0 || `No new pod can start. Create ${missing.join(', ')}`,
  });
}

/** Returns the value of the pod template's annotation. Any change of it replaces the pods. */
export function annotationFor(
  variables: Variables | undefined,
  current: Deployment | undefined,
): string | undefined {
  if (!current) return variables?.digest;
  const annotation = current.spec?.template.metadata?.annotations?.[variablesAnnotation];
  // The old pods have to stay if new ones could not start, or if we cannot tell.
  if (!variables || variables.missing.length > 0) return annotation;

  const digestOfPods = variables.key.made(annotation) ? annotation : variables.firstDigest;
  return digestOfPods === variables.digest ? annotation : variables.digest;
}

/** The Secrets and ConfigMaps that `env` and `envFrom` refer to. */
function sourcesOf({ env, envFrom }: Release): PodInput[] {
  return inputsOf({ containers: [{ name: containerName, env, envFrom }] });
}

/**
 * `keepBy` has the cache keep this in place of the object: a hash of some keys, or `undefined` if one is missing.
 * Without `keys` all count, but for those that the object says to ignore, such as the spare passwords of a rotation.
 */
const hashOfKeys = keepBy(({ metadata, data = {} }: ConfigMap, keys: string[] | undefined) => {
  const values = new Map(Object.entries(data));
  const ignored = new Set(metadata.annotations?.['windlass.dev/ignore-keys']?.split(/[\s,]+/));
  const counted = keys ?? [...values.keys()].filter((key) => !ignored.has(key)).sort();
  if (!counted.every((key) => values.has(key))) return undefined;
  return hash('sha256', JSON.stringify(counted.map((key) => [key, values.get(key)])));
});
