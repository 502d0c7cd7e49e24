import type { KubeObject } from '../kinds/wire.ts';
import { childOf } from './path.ts';

/** One entry of `metadata.managedFields`. */
export type ManagerEntry = NonNullable<KubeObject['metadata']['managedFields']>[number];

/** The `fieldsV1` of such an entry, or a part of it. */
export interface FieldSet {
  [element: string]: FieldSet;
}

/**
 * What some field managers claim at one place in an object, read from its managedFields. For this object,
 *
 *     args: [serve]
 *     ports: [{ port: 80, name: http }]
 *     finalizers: [a]
 *
 * its writer's entry says:
 *
 *     f:args: {}                                 nothing is listed under it, so this list is one value
 *     f:ports:
 *       k:{"port":80}:                           an entry, picked by its key
 *         .: {}                                  the entry itself
 *         f:name: {}                             and one of its fields
 *     f:finalizers:
 *       v:"a": {}                                an entry of a set, picked by its value
 *
 * So managedFields say who wrote what, and also which lists and maps the server treats as one value.
 */
export class Claims {
  static readonly none = new Claims([]);
  readonly #sets: FieldSet[];
  #entries: Map<string, Claims> | undefined;
  #knownElements: string[] | undefined;

  private constructor(sets: FieldSet[]) {
    this.#sets = sets;
  }

  /** The claims on a whole object of the managers that pass the test. */
  static of({ metadata }: KubeObject, test: (entry: ManagerEntry) => boolean): Claims {
    return new Claims(
      metadata.managedFields?.filter(test).map(({ fieldsV1 = {} }) => fieldsV1 as FieldSet) ?? [],
    );
  }

  static from(set: FieldSet): Claims {
    return new Claims([set]);
  }

  /** True if there is a claim on this value, or on anything in it. */
  get any(): boolean {
    return this.#sets.length > 0;
  }

  /** True if there is a claim on this value itself. */
  get onItself(): boolean {
    return this.#sets.some((set) => '.' in set || Object.keys(set).length === 0);
  }

  /** True if there are claims on parts of this value, which shows that it is not one value to the server. */
  get onParts(): boolean {
    return this.#elements().length > 0;
  }

  /** The names of the claimed fields of a map. */
  get fieldNames(): string[] {
    return this.#elements()
      .filter((element) => element.startsWith('f:'))
      .map((element) => element.slice(2));
  }

  /** The fields that identify the entries of a list. Empty for a set, whose entries are their own keys. */
  get keyNames(): string[] {
    const all = {};
    for (const element of this.#elements())
      if (element.startsWith('k:')) Object.assign(all, JSON.parse(element.slice(2)));
    return Object.keys(all).sort();
  }

  field(name: string): Claims {
    return new Claims(this.#sets.map((set) => set[`f:${name}`]).filter((set) => set !== undefined));
  }

  /** The claims on one entry of a list, given what `idOf` returns for it. */
  entry(id: string): Claims {
    // Most keys have no text that the server escapes, so it spells them as we do.
    const spelt = this.#sets.length === 1 && this.#sets[0]?.[`k:${id}`];
    if (spelt) return new Claims([spelt]);
    if (!this.#entries) {
      const all = this.#sets
        .flatMap((set) => Object.entries(set))
        .filter(([element]) => /^[kv]:/.test(element));
      const byId = Map.groupBy(all, ([element]) => canonical(JSON.parse(element.slice(2))));
      this.#entries = new Map([...byId].map(([key, same]) => [key, new Claims(same.map(([, set]) => set))]));
    }
    return this.#entries.get(id) ?? Claims.none;
  }

  and(other: Claims): Claims {
    return new Claims([...this.#sets, ...other.#sets]);
  }

  /** All the claims as one `fieldsV1`. */
  toFieldSet(): FieldSet {
    const parts = [...new Set(this.#elements())].map((element): [string, FieldSet] => {
      const inner = this.#sets.map((set) => set[element]).filter((set) => set !== undefined);
      return [element, new Claims(inner).toFieldSet()];
    });
    return { ...(parts.length > 0 && this.onItself && { '.': {} }), ...Object.fromEntries(parts) };
  }

  #elements(): string[] {
    if (this.#knownElements) return this.#knownElements;
    const elements: string[] = [];
    for (const set of this.#sets) for (const element in set) if (element !== '.') elements.push(element);
    return (this.#knownElements = elements);
  }
}

/** Identifies an entry of a list by these of its fields, or by its whole value if there are none. */
export function idOf(entry: unknown, keyNames: string[]): string {
  if (keyNames.length === 0) return canonical(entry);
  return canonical(Object.fromEntries(keyNames.map((name) => [name, childOf(entry, name)])));
}

/** The server sorts a key's fields too, but escapes text in its own way. */
function canonical(key: unknown): string {
  return JSON.stringify(key);
}
