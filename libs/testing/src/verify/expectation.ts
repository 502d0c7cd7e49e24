import { kindIn, type Fields, type State } from './state.ts';

/** What one run of a story has shown so far. */
export interface Recording {
  /** The state after each step. */
  states: State[];
  /** Every version of every object, in order. */
  history: [title: string, Fields][];
}

/** One way in which a run is not like the undisturbed ones. */
export interface Difference {
  title: string;
  /** Empty if the whole object is missing, or should not exist. */
  path: string;
  /** A `renewal` is a generated value that was replaced too often, or not when it was due. */
  sort: 'value' | 'renewal';
  /** True if the undisturbed run had the same in this object after an earlier step. */
  isAsEarlier: boolean;
  text: string;
}

/** One field, as JSON, in the run that is judged and in the two undisturbed ones. */
interface Value {
  title: string;
  path: string;
  found: string | undefined;
  first: string | undefined;
  second: string | undefined;
}

/**
 * What two undisturbed runs have in common. Whatever differs between them is taken to be generated:
 *
 *     first run      second run     a run with a fault must have
 *     replicas: 3    replicas: 3    3
 *     token: a       token: b       any token, and no more tokens over time than they had
 *     a, then c      b, then d      another token after that step
 *     the same a     the same b     the same value as its own token
 *     Job run-x      Job run-y      a Job of any name
 */
export class Expectation {
  readonly #fixedTitles: Set<string>;
  readonly #kindsWithGeneratedNames: Set<string>;
  readonly #first: Recording;
  readonly #second: Recording;

  constructor(first: Recording, second: Recording) {
    const titlesIn = ({ history }: Recording): Set<string> => new Set(history.map(([title]) => title));
    this.#fixedTitles = titlesIn(first).intersection(titlesIn(second));
    const generated = titlesIn(first).symmetricDifference(titlesIn(second));
    this.#kindsWithGeneratedNames = new Set(generated.values().map(kindIn));
    this.#first = this.#numberGeneratedNames(first);
    this.#second = this.#numberGeneratedNames(second);
  }

  /** The state after a step, counted from 0. */
  stateAfter(step: number): State {
    return this.#first.states[step] ?? new Map<string, Fields>();
  }

  /** Compares a run's latest state with that of the undisturbed runs after the same step. Returns the differences. */
  differencesIn(recording: Recording): Difference[] {
    const { states, history } = this.#numberGeneratedNames(recording);
    const step = states.length - 1;
    const [found, first, second] = [states[step], this.#first.states[step], this.#second.states[step]];
    const earlier = this.#first.states.slice(0, step);
    const differences: Difference[] = [];
    const generated: Value[] = [];

    for (const title of new Set([...(first?.keys() ?? []), ...(found?.keys() ?? [])])) {
      const [fields, wanted] = [found?.get(title), first?.get(title)];
      if (!fields || !wanted) {
        const text = `${title} ${fields ? 'should not exist' : 'is missing'}`;
        differences.push({ title, path: '', sort: 'value', isAsEarlier: false, text });
        continue;
      }
      for (const path of new Set([...wanted.keys(), ...fields.keys()])) {
        const value = {
          title,
          path,
          found: fields.get(path),
          first: wanted.get(path),
          second: second?.get(title)?.get(path),
        };
        if (value.found && value.first && value.first !== value.second) generated.push(value);
        else if (value.found !== value.first) {
          const isAsEarlier = earlier.some(
            (state) => state.has(title) && state.get(title)?.get(path) === value.found,
          );
          differences.push({ ...differenceAt(value, 'value', describe(value)), isAsEarlier });
        }
      }
    }
    // A condition may report the fault for a while, so it may take more values than in an undisturbed run.
    const lasting = generated.filter(({ path }) => !path.startsWith('status.conditions'));
    return [
      ...differences,
      ...mismatchesIn(generated),
      ...this.#extraReplacementsIn(lasting, history),
      ...this.#missingRenewalsIn(lasting, states),
    ];
  }

  /** Finds generated values that changed in this step in both undisturbed runs, but not in this run. */
  #missingRenewalsIn(generated: Value[], states: State[]): Difference[] {
    const stepBefore = states.length - 2;
    return generated
      .filter(({ title, path, found, first, second }) => {
        const earlier = (run: State[]): string | undefined => run[stepBefore]?.get(title)?.get(path);
        const isRenewed = earlier(this.#first.states) !== first && earlier(this.#second.states) !== second;
        return isRenewed && earlier(states) === found;
      })
      .map((value) => differenceAt(value, 'renewal', 'should have got a new value in this step'));
  }

  /** Finds generated fields that have had more different values in this run than in either undisturbed run. */
  #extraReplacementsIn(generated: Value[], history: Recording['history']): Difference[] {
    const isReplaced = ({ title, path }: Value): boolean => {
      const count = (versions: Recording['history']): number =>
        new Set(versions.flatMap(([each, fields]) => (each === title ? (fields.get(path) ?? []) : []))).size;
      return count(history) > Math.max(count(this.#first.history), count(this.#second.history));
    };
    return generated
      .filter(isReplaced)
      .map((value) => differenceAt(value, 'renewal', 'was stored, and then replaced by another value'));
  }

  /** Replaces each generated name with a number, in order of first appearance, so that runs can be compared. */
  #numberGeneratedNames({ states, history }: Recording): Recording {
    const generated = [
      ...new Set([...history, ...states.flatMap((state) => [...state])].map(([title]) => title)),
    ].filter((title) => !this.#fixedTitles.has(title) && this.#kindsWithGeneratedNames.has(kindIn(title)));
    // A Job may have to run again under another name. Its files must then be there all the same, and only once.
    const isOfJob = (title: string): boolean =>
      kindIn(title) === 'ConfigMap' && generated.includes(title.replace('ConfigMap', 'Job'));
    const byKind = Map.groupBy(
      generated.filter((title) => !isOfJob(title)),
      kindIn,
    );
    const rename = ([title, fields]: [string, Fields], present = [title]): [string, Fields] => {
      if (isOfJob(title))
        return [`ConfigMap number ${present.filter(isOfJob).indexOf(title) + 1} of a Job`, fields];
      const kind = kindIn(title);
      const index = byKind.get(kind)?.indexOf(title) ?? -1;
      return [index < 0 ? title : `${kind} number ${index + 1} with a generated name`, fields];
    };
    return {
      states: states.map(
        (state) => new Map(state.entries().map((entry) => rename(entry, [...state.keys()]))),
      ),
      history: history.map((entry) => rename(entry)),
    };
  }
}

/** The first few differences, one on each line. */
export function textOf(differences: Difference[]): string {
  return differences
    .slice(0, 10)
    .map(({ text }) => text)
    .join('\n');
}

/** Finds fields that had the same generated value as each other in the undisturbed runs, but differ in this run. */
function mismatchesIn(generated: Value[]): Difference[] {
  const groups = Map.groupBy(generated, ({ first, second }) => JSON.stringify([first, second]));
  return [...groups.values()].flatMap(([one, ...others]) =>
    others.flatMap((other) =>
      one && other.found !== one.found
        ? differenceAt(other, 'value', `should be the same as ${placeOf(one)}`)
        : [],
    ),
  );
}

function describe(value: Value): string {
  const isSecret = value.title.startsWith('Secret ') && value.path.startsWith('data.');
  const show = (text: string | undefined, secret: string): string =>
    text && isSecret ? secret : (text ?? 'missing');
  return `is ${show(value.found, 'a secret value')}, and should be ${show(value.first, "the first run's")}`;
}

function differenceAt(value: Value, sort: Difference['sort'], what: string): Difference {
  return {
    title: value.title,
    path: value.path,
    sort,
    isAsEarlier: false,
    text: `${placeOf(value)} ${what}`,
  };
}

function placeOf({ title, path }: Value): string {
  return `${title}: ${path}`;
}
