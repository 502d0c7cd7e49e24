import { duration, milliseconds, reject, type Metadata } from '@windlass/runtime';

export const annotations = {
  fromSecret: 'windlass.dev/inject-ca-from-secret',
  fromConfigMap: 'windlass.dev/inject-ca-from-configmap',
  certUtils: 'cert-utils-operator.redhat-cop.io/injectca-from-secret',
  overlap: 'windlass.dev/ca-overlap',
  /** On a source. */
  consent: 'windlass.dev/allow-injection-into',
  /** Written by the injector. */
  ledger: 'windlass.dev/injected-ca',
};

/** Names an object to take certificates from. */
export interface Source {
  kind: 'Secret' | 'ConfigMap';
  namespace: string;
  name: string;
}

type Annotated = Pick<Metadata, 'annotations' | 'namespace'>;

const optIns = [
  { annotation: annotations.fromSecret, kind: 'Secret' },
  { annotation: annotations.fromConfigMap, kind: 'ConfigMap' },
  { annotation: annotations.certUtils, kind: 'Secret' },
] as const;

const reference = /^(?:([a-z0-9][a-z0-9-]{0,62})\s*\/\s*)?([a-z0-9][a-z0-9.-]{0,252})$/;
const longestOverlap = '3650d';

export function optsIn(metadata: Annotated): boolean {
  return optIns.some(({ annotation }) => metadata.annotations?.[annotation] !== undefined);
}

export function sourcesOf(metadata: Annotated): Source[] {
  return optIns.flatMap(({ annotation, kind }) => {
    const value = metadata.annotations?.[annotation];
    if (value === undefined) return [];
    const items = listIn(value);
    if (items.length === 0) refuse(annotation, `is empty. Name a ${kind}, or remove the annotation`);
    return items.map((item) => {
      const [, namespace = metadata.namespace, name] = reference.exec(item) ?? [];
      if (name && namespace) return { kind, namespace, name };
      const form = metadata.namespace ? 'name or namespace/name' : 'namespace/name';
      return refuse(
        annotation,
        `holds ${JSON.stringify(item)}. Write each ${kind} as ${form}, with commas between`,
      );
    });
  });
}

/** In milliseconds. */
export function overlapOf(metadata: Annotated): number {
  const text = metadata.annotations?.[annotations.overlap]?.trim() ?? '0s';
  if (duration.safeParse(text).success && milliseconds(text) <= milliseconds(longestOverlap))
    return milliseconds(text);
  return refuse(
    annotations.overlap,
    `holds ${JSON.stringify(text)}. Write a duration such as 30s, 10m or 7d, of at most ${longestOverlap}`,
  );
}

/** The other namespaces that a source may be copied to. `*` stands for all. */
export function consentOf(metadata: Annotated): string[] {
  return listIn(metadata.annotations?.[annotations.consent] ?? '');
}

function listIn(value: string): string[] {
  return value
    .split(',')
    .map((item) => item.trim())
    .filter((item) => item !== '');
}

function refuse(annotation: string, problem: string): never {
  return reject('InvalidSpec', `The annotation ${annotation} ${problem}`);
}
