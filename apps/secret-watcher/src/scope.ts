/** Works out which objects a SecretWatch covers, and which of them are missing. */
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';
import { mostListed, objectName, type SecretWatch } from './resource.ts';
import type { Summary } from './summary.ts';

const names = z.array(objectName).max(256).default([]);
/** The objects to watch: Secrets by `names` and by `selector`, and ConfigMaps by name. */
const scope = z.object({ names, configMaps: names, selector: schemas.boundedSelector.optional() });
export type Scope = z.output<typeof scope>;

/** The required objects that do not exist or lack a required key. It maps each one's id to what it lacks. */
export type Missing = Map<string, string[]>;

/** The objects that the spec asks for now, without those whose ids are in `except`. */
export function wantedScope({ spec }: SecretWatch, except: string[] = []): Scope {
  const namesOf = (kind: string, sources: { name: string }[] = []): string[] =>
    sources.map(({ name }) => name).filter((name) => !except.includes(`${kind} ${name}`));
  return {
    names: namesOf('Secret', spec.secrets),
    configMaps: namesOf('ConfigMap', spec.configMaps),
    selector: spec.selector,
  };
}

/** The objects that the stored fingerprint covers. Returns `undefined` if they are unset or exceed a spec's limits. */
export function storedScope({ status }: SecretWatch): Scope | undefined {
  return scope.safeParse(status?.watched).data;
}

/** Groups `spec.secrets` and `spec.configMaps` by object id, such as `Secret db`. An object can be listed twice. */
export function sourcesById({ spec }: SecretWatch): Map<string, SecretWatch['spec']['secrets']> {
  const secrets = Map.groupBy(spec.secrets, ({ name }) => `Secret ${name}`);
  const configMaps = Map.groupBy(spec.configMaps ?? [], ({ name }) => `ConfigMap ${name}`);
  return new Map([...secrets, ...configMaps]);
}

export function missingFrom(found: Summary[], primary: SecretWatch): Missing {
  const missing: Missing = new Map();
  for (const [id, sources] of sourcesById(primary)) {
    const title = id.replace('Secret ', '');
    const object = found.find((each) => each.id === id);
    const required = sources.flatMap(({ requiredKeys }) => requiredKeys);
    const lacking = object ? keysLackingIn(object, required).slice(0, mostListed) : [];
    if (lacking.length > 0)
      missing.set(
        id,
        lacking.map((key) => `${title}/${key}`),
      );
    if (!object && !sources.every(({ optional }) => optional)) missing.set(id, [title]);
  }
  return missing;
}

export function keysLackingIn({ keyNames }: Summary, keys: string[]): string[] {
  return keys.length > 0 ? [...new Set(keys).difference(new Set(keyNames.split(',')))] : [];
}

/** Lists the first missing objects and keys, such as `db`, `db/password` or `ConfigMap settings`. */
export function listOf(missing: Missing): string[] {
  return [...missing.values()].flat().slice(0, mostListed);
}
