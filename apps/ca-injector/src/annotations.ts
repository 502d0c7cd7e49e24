import { isKeyName, quote } from '@windlass/certificates';
import { duration, keyOf, milliseconds, reject, type Metadata } from '@windlass/runtime';
import { limits } from './limits.ts';

/**
 * A target is an object that asks for a CA bundle. A source is a Secret or ConfigMap that it takes certificates
 * from.
 */
export const annotations = {
  fromSecret: 'windlass.dev/inject-ca-from-secret',
  fromConfigMap: 'windlass.dev/inject-ca-from-configmap',
  certUtils: 'cert-utils-operator.redhat-cop.io/injectca-from-secret',
  overlap: 'windlass.dev/ca-overlap',
  sourceKey: 'windlass.dev/ca-source-key',
  targetKey: 'windlass.dev/ca-target-key',
  /** The only annotation that is set on a source. All the others are on targets. */
  consent: 'windlass.dev/allow-injection-into',
  /** The injector writes this one. See `ledger.ts`. */
  ledger: 'windlass.dev/injected-ca',
  /** And this one. See `origins.ts`. */
  origins: 'windlass.dev/injected-ca-origins',
  /** And this one, while the bundle has certificates that no source has. See `bundle.ts`. */
  spares: 'windlass.dev/injected-ca-spares',
};

/** The key that is read and written unless an annotation chooses another. */
export const defaultKey = 'ca.crt';

/** The object, and the key in it, that a target takes certificates from. */
export interface Source {
  kind: 'Secret' | 'ConfigMap';
  namespace: string;
  name: string;
  key: string;
}

type Annotated = Pick<Metadata, 'annotations' | 'namespace'>;

const optIns = [
  { annotation: annotations.fromSecret, kind: 'Secret' },
  { annotation: annotations.fromConfigMap, kind: 'ConfigMap' },
  { annotation: annotations.certUtils, kind: 'Secret' },
] as const;

/** Matches `name` or `namespace/name`. */
const reference = /^(?:([a-z0-9][a-z0-9-]{0,62})\s*\/\s*)?([a-z0-9][a-z0-9.-]{0,252})$/;
const longestOverlap = '3650d';

/** Whether the object is a target. An empty annotation counts too, so that it gets a Warning. */
export function optsIn(metadata: Annotated): boolean {
  return optIns.some(({ annotation }) => metadata.annotations?.[annotation] !== undefined);
}

/** Returns a text such as `Secret team/ca`. It is unique among the sources of one target. */
export function describeSource(source: Source): string {
  return `${source.kind} ${keyOf(source)}`;
}

/** The sources that a target names, each once. Rejects the target if its annotations are malformed. */
export function sourcesOf(metadata: Annotated): Source[] {
  const { sources, problem } = parseSources(metadata);
  return problem ? reject('InvalidSpec', problem) : sources;
}

/**
 * Like `sourcesOf`, but returns the problem instead of rejecting. A source's bad annotation must not reject its
 * targets.
 */
export function parseSources(metadata: Annotated): { sources: Source[]; problem?: string } {
  for (const annotation of [annotations.sourceKey, annotations.targetKey]) {
    const key = keyIn(metadata, annotation);
    const problem = `The annotation ${annotation} holds ${quote(key)}. Write the name of one key`;
    if (!isKeyName(key)) return { sources: [], problem };
  }
  const sources = new Map<string, Source>();
  for (const { annotation, kind } of optIns) {
    const value = metadata.annotations?.[annotation];
    if (value === undefined) continue;
    const invalid = (problem: string): { sources: []; problem: string } => ({
      sources: [],
      problem: `The annotation ${annotation} ${problem}`,
    });
    const items = splitList(value);
    if (items.length === 0) return invalid(`is empty. Name a ${kind}, or remove the annotation`);
    for (const item of new Set(items)) {
      const [, namespace = metadata.namespace, name] = reference.exec(item) ?? [];
      if (!name || !namespace) {
        const form = metadata.namespace ? 'name or namespace/name' : 'namespace/name';
        return invalid(`holds ${quote(item)}. Write each ${kind} as ${form}, with commas between`);
      }
      const source = { kind, namespace, name, key: keyIn(metadata, annotations.sourceKey) };
      sources.set(describeSource(source), source);
      if (sources.size > limits.sources)
        return invalid(`makes more than ${limits.sources} sources. Put several certificates in one source`);
    }
  }
  return { sources: [...sources.values()] };
}

/** The key of a Secret or ConfigMap that is to hold the bundle. `parseSources` validates it. */
export function targetKeyOf(metadata: Annotated): string {
  return keyIn(metadata, annotations.targetKey);
}

/** How long a certificate stays in the bundle after it has left the sources, in milliseconds. */
export function overlapOf(metadata: Annotated): number {
  const text = metadata.annotations?.[annotations.overlap]?.trim() ?? '0s';
  if (duration.safeParse(text).success && milliseconds(text) <= milliseconds(longestOverlap))
    return milliseconds(text);
  return reject(
    'InvalidSpec',
    `The annotation ${annotations.overlap} holds ${quote(text)}. Write a duration such as 30s, 10m or 7d, of at most ${longestOverlap}`,
  );
}

/** The other namespaces that a source may be copied to. `*` stands for all. */
export function allowedNamespacesOf(metadata: Annotated): string[] {
  return splitList(metadata.annotations?.[annotations.consent] ?? '');
}

function keyIn(metadata: Annotated, annotation: string): string {
  return metadata.annotations?.[annotation]?.trim() ?? defaultKey;
}

function splitList(value: string): string[] {
  return value
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}
