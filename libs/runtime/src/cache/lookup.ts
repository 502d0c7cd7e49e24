import { checkSelector, matchesLabels, termsOf } from '../kinds/selector.ts';
import { ownerAnnotation, ownerLabel } from '../kinds/stored-names.ts';
import { keyOf, type Address, type KubeObject, type LabelSelector, type Metadata } from '../kinds/wire.ts';

/**
 * Each index files an object under some topics. The store finds objects by topic and subscriptions listen
 * by topic, so a change costs work only for the readers that it can concern.
 */
export const indexes = {
  all: () => [''],
  name: (metadata) => [keyOf(metadata)],
  namespace: ({ namespace = '' }) => [namespace],
  owner: ({ ownerReferences = [] }) => ownerReferences.map(({ uid }) => uid),
  /** The owner that an object names, if it has neither an owner reference to a controller nor the owner label. */
  looseObjectOf({ annotations, labels, ownerReferences }) {
    const owner = annotations?.[ownerAnnotation];
    return owner && !labels?.[ownerLabel] && !ownerReferences?.some(({ controller }) => controller)
      ? [owner]
      : [];
  },
  manager: ({ managedFields = [] }) => managedFields.map(({ manager = '' }) => manager),
  label: ({ labels = {} }) => Object.entries(labels).map(([key, value]) => `${key}=${value}`),
  localLabel: ({ namespace = '', labels = {} }) =>
    Object.entries(labels).map(([key, value]) => `${namespace} ${key}=${value}`),
} satisfies Record<string, (metadata: Metadata) => string[]>;

export type Index = keyof typeof indexes;

/** Some objects of one kind: those filed under any of the topics that also pass the test. */
export interface Lookup {
  index: Index;
  topics: string[];
  /** Default: all namespaces. */
  namespace?: string | undefined;
  selector?: LabelSelector | undefined;
}

export const everything: Lookup = { index: 'all', topics: [''] };

export function byName(address: Address): Lookup {
  return { index: 'name', topics: [keyOf(address)], namespace: address.namespace };
}

export function byManager(manager: string): Lookup {
  return { index: 'manager', topics: [manager] };
}

/** Chooses the narrowest index that the conditions allow. */
export function byQuery(
  namespace: string | undefined,
  owner: string | undefined,
  selector?: LabelSelector,
): Lookup {
  if (selector) checkSelector(selector);
  if (owner) return { index: 'owner', topics: [owner], namespace, selector };
  const { key, values } = termsOf(selector ?? {}).find(({ operator }) => operator === 'In') ?? {};
  const labels = key && [...new Set(values)].map((value) => `${key}=${value}`);
  if (!namespace) return labels ? { index: 'label', topics: labels, selector } : { ...everything, selector };
  if (!labels) return { index: 'namespace', topics: [namespace], namespace, selector };
  return { index: 'localLabel', topics: labels.map((label) => `${namespace} ${label}`), namespace, selector };
}

/** True if the lookup finds this object. */
export function covers(lookup: Lookup, object: KubeObject): boolean {
  const topics = indexes[lookup.index](object.metadata);
  return lookup.topics.some((topic) => topics.includes(topic)) && passes(lookup, object);
}

/** An index only narrows the search. This checks the lookup's namespace and selector on one candidate. */
export function passes({ namespace, selector }: Lookup, { metadata }: KubeObject): boolean {
  return (
    (!namespace || namespace === metadata.namespace) &&
    (!selector || matchesLabels(selector, metadata.labels))
  );
}
