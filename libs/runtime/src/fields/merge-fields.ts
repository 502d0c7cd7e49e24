import { isDeepStrictEqual } from 'node:util';
import { asJson, isRecord } from '../json.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { Claims, idOf, type FieldSet } from './claims.ts';
import { hasManager, isEmpty } from './managed-fields.ts';
import { matchEntries } from './match-entries.ts';
import { childOf, type Path } from './path.ts';

export interface MergeOptions {
  manager: string;
  /** Leave fields that the manager holds and no longer wants. Default: they are removed. */
  keepUnwanted?: boolean;
  /** An entry's name picks it even if its keys are to change, as for another number on a named port. Default `false`. */
  takeOver?: boolean | undefined;
  /** Claims on every part of the object, from a dry run. With them nothing has to be guessed. */
  shape?: Claims | undefined;
}

export interface Merged {
  /** The object with the wanted fields set. It is the very same object if nothing changes. */
  next: object;
  /** The fields that the manager holds afterwards. */
  held: object;
  /** The paths at which `next` has a wanted value that the object lacks. */
  changes: Path[];
  /** Those at which it overwrites a value that somebody else wrote. */
  conflicts: Path[];
  /** The values that are as wanted, but that the manager does not hold. */
  unclaimed: Claims;
  /** True if the manager gives up a claim. That can happen with no change, where others hold the value too. */
  releases: boolean;
  /** True if the manager wants or holds entries in a list that the server merges entry by entry. */
  entersList: boolean;
  /** True if a map stays, and loses its last field. */
  emptiesMap: boolean;
  /** True if a change rests on a guess, because managedFields do not show whether something is one value. */
  guessed: boolean;
}

/** One place in the object. */
interface Place {
  path: Path;
  /** The same path, as managedFields spell it. */
  elements: string[];
  current: unknown;
  wanted: unknown;
  ours: Claims;
  theirs: Claims;
  shape: Claims;
}

/** What becomes of one place. `undefined` means that there is no value, or that we hold none. */
interface Part {
  next: unknown;
  held?: unknown;
}

/** Maps that are merged key by key in every kind. */
const alwaysByKey = /^(metadata(\/labels|\/annotations)?)?$/;

/**
 * Works out what an object looks like once a manager has set the fields that it wants and removed those that it no
 * longer wants. `object` must have everybody's managedFields: they say what counts as one value, and whose it is.
 *
 *     the object has             we want               the result is
 *     their label a              the label b           both labels
 *     their container web        an env entry in web   their container, with our entry added
 *     our label b                no label              b is removed
 *     their subjects [x]         the subjects [y]      [y], and a conflict: that list is one value
 */
export function mergeFields(object: KubeObject, wanted: object | undefined, options: MergeOptions): Merged {
  const { manager, keepUnwanted = false } = options;
  const found = {
    changes: [] as Path[],
    conflicts: [] as Path[],
    unclaimed: Claims.none,
    releases: false,
    entersList: false,
    emptiesMap: false,
    guessed: false,
  };

  function merge(place: Place, keyNames: string[] = []): Part {
    const { path, current, wanted, ours, theirs } = place;
    if (wanted === undefined && !ours.any) return { next: current };
    const all = ours.and(theirs).and(place.shape);
    const conflictsBefore = found.conflicts.length;
    let isGuess = false;
    let part: Part;

    if (isRecord(current) && isRecord(wanted ?? {})) {
      const byKey = all.onParts || isEmpty(current) || alwaysByKey.test(path.join('/'));
      // A claim on just the map is also what `{}` leaves, to which the server may have added defaults.
      isGuess = !byKey && !options.shape;
      const isWhole = !byKey && (isGuess ? ours : place.shape).any;
      part = isWhole ? replace(place) : mergeMap(place, current, keyNames);
      // Wanting just a part of their map changes nothing if it is merged by key, and replaces it if it is one value.
      if (isGuess && !ours.any && theirs.any && !isDeepStrictEqual(current, wanted)) found.guessed = true;
    } else if (Array.isArray(current) && Array.isArray(wanted ?? [])) {
      isGuess = current.length > 0 && !all.any && !options.shape;
      if (all.onParts) part = mergeList(place, current, all.keyNames);
      else if (isGuess && isNamedList(wanted)) part = mergeList(place, current, ['name']);
      else part = replace(place);
    } else part = replace(place);

    if (isGuess && (part.next !== current || found.conflicts.length > conflictsBefore)) found.guessed = true;
    return part;
  }

  /** For what the server treats as one value. */
  function replace({ path, elements, current, wanted, ours, theirs }: Place): Part {
    if (wanted === undefined) {
      if (keepUnwanted) return { next: current, held: current };
      found.releases = true;
      return { next: theirs.any ? current : undefined };
    }
    // The first release added entries to such a list by name, so some of them may be other people's.
    if (keepUnwanted && ours.any && hasManager(object, manager, 'Update'))
      wanted = withOtherNames(wanted, current);
    // A value that is already as we want it, but not ours, stays its writer's alone, unless the caller claims it.
    if (isDeepStrictEqual(current, wanted)) {
      if (!ours.any) found.unclaimed = found.unclaimed.and(claimOn(elements));
      return { next: current, held: ours.any ? wanted : undefined };
    }
    // The server leaves out most empty values, and still records who applied them.
    if (current === undefined && ours.any && isEmpty(wanted)) return { next: current, held: wanted };
    if (!isBlank(current) && (theirs.any || !ours.any)) found.conflicts.push(path);
    found.changes.push(path);
    return { next: wanted, held: wanted };
  }

  function mergeMap(place: Place, current: Record<string, unknown>, keyNames: string[]): Part {
    const { path, wanted, ours, theirs, shape } = place;
    // The keys of a list entry say which entry is meant. They are not values for us to hold or give up.
    const sameKeys = keyNames.filter((name) =>
      [undefined, childOf(current, name)].includes(childOf(wanted, name)),
    );
    const names = new Set([...Object.keys(wanted ?? {}), ...ours.fieldNames]).difference(new Set(sameKeys));
    const parts = [...names].map((name) => ({
      name,
      ...merge({
        path: [...path, name],
        elements: [...place.elements, `f:${name}`],
        current: childOf(current, name),
        wanted: childOf(wanted, name),
        ours: ours.field(name),
        theirs: theirs.field(name),
        shape: shape.field(name),
      }),
    }));
    const changes = parts.filter(({ name, next }) => next !== childOf(current, name));
    const changed = [...Object.entries(current), ...changes.map(({ name, next }) => [name, next] as const)];
    const next = changes.length > 0 ? mapOf([...new Map(changed)]) : current;
    return container(place, next, mapOf(parts.map(({ name, held }) => [name, held])));
  }

  function mergeList(place: Place, current: unknown[], keyNames: string[]): Part {
    const { path, ours, theirs, shape } = place;
    const { matched, added } = matchEntries(
      current,
      (place.wanted ?? []) as unknown[],
      keyNames,
      options.takeOver,
    );
    found.entersList = true;
    for (const index of added.keys()) found.changes.push([...path, current.length + index]);
    const parts = current.map((entry, index): Part => {
      const id = idOf(entry, keyNames);
      const claims = { ours: ours.entry(id), theirs: theirs.entry(id), shape: shape.entry(id) };
      const elements = [...place.elements, `${keyNames.length > 0 ? 'k' : 'v'}:${id}`];
      const at: Place = {
        path: [...path, index],
        elements,
        current: entry,
        wanted: matched.get(index),
        ...claims,
      };
      // An entry that we added goes as a whole, with its defaults, unless somebody has written into it.
      const goes = at.wanted === undefined && !keepUnwanted && at.ours.onItself && !at.theirs.any;
      if (goes) return replace(at);
      const { next, held } = merge(at, keyNames);
      const keys = mapOf([...keyNames, 'name'].map((name) => [name, childOf(entry, name)]));
      return { next, held: isRecord(held) ? { ...keys, ...held } : held };
    });
    const isSame = added.length === 0 && parts.every(({ next }, index) => next === current[index]);
    const listOf = (values: unknown[]): unknown[] => [
      ...values.filter((value) => value !== undefined),
      ...added,
    ];
    return container(
      place,
      isSame ? current : listOf(parts.map(({ next }) => next)),
      listOf(parts.map(({ held }) => held)),
    );
  }

  /** Decides whether a map or list itself stays, once its parts are merged. An empty one is a value like any other. */
  function container({ path, current, wanted, ours, theirs }: Place, next: object, held: object): Part {
    const stays = wanted !== undefined || keepUnwanted || path.length === 0;
    if (!stays && ours.onItself) found.releases = true;
    const goes = !stays && !theirs.any && isEmpty(next);
    if (!goes && isEmpty(next) && next !== current) found.emptiesMap = true;
    const isHeld =
      !isEmpty(held) || (stays && (ours.onItself || (ours.any && wanted !== undefined && isEmpty(wanted))));
    return {
      next: goes ? undefined : next,
      held: isHeld ? held : undefined,
    };
  }

  const { next, held = {} } = merge({
    path: [],
    elements: [],
    current: object,
    wanted: wanted && asJson(wanted),
    ours: Claims.of(object, (entry) => entry.manager === manager),
    theirs: Claims.of(object, (entry) => entry.manager !== manager),
    shape: options.shape ?? Claims.none,
  });
  return { next: next as object, held: held as object, ...found };
}

function claimOn(elements: string[]): Claims {
  return Claims.from(elements.reduceRight<FieldSet>((inner, element) => ({ [element]: inner }), {}));
}

function mapOf(fields: (readonly [string, unknown])[]): Record<string, unknown> {
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** An empty text, list or map is a placeholder. `false` and `0` are values that somebody chose. */
function isBlank(value: unknown): boolean {
  return value !== false && value !== 0 && isEmpty(value);
}

function isNamedList(value: unknown): value is { name: string }[] {
  return (
    Array.isArray(value) &&
    value.length > 0 &&
    value.every((entry) => typeof childOf(entry, 'name') === 'string')
  );
}

function withOtherNames(wanted: unknown, current: unknown): unknown {
  if (!isNamedList(wanted) || !isNamedList(current)) return wanted;
  const { matched, added } = matchEntries(current, wanted, ['name']);
  return [
    ...current.map((entry, index) => ({ ...entry, ...(matched.get(index) as object | undefined) })),
    ...added,
  ];
}
