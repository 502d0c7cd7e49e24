import { byName } from '../cache/lookup.ts';
import { wait } from '../controller/outcome.ts';
import type { Demand } from '../controller/definition.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { addressFor, lookupFor, titleOf } from './addressing.ts';
import { ask, type AnyCallback, type Behaviour } from './dependent.ts';
import type { Query, Ref } from './workflow.ts';

interface Keep {
  keep?: (object: KubeObject) => unknown;
}

export function reading(kind: Kind): Demand {
  return { kind, use: 'read', verbs: [] };
}

export function reads(kind: Kind, { name, keep }: Keep & { name: AnyCallback<Ref> }): Behaviour {
  // Boxed, so that a projection which gives `undefined` is not taken for a missing object.
  const boxed = (object: KubeObject): { kept: unknown } => ({ kept: keep?.(object) });
  return {
    demands: [reading(kind)],
    async converge(turn) {
      const { pass } = turn;
      const address = addressFor(kind, await ask(turn, name, {}), pass.stored);
      const missing = (): never => wait(`${titleOf(kind, address)} does not exist. Create it`);
      if (keep) return ((await pass.reads.get(kind, address, boxed)) ?? missing()).kept;
      return (await pass.reads.get(kind, address)) ?? missing();
    },
  };
}

export function readsEach(
  kind: Kind,
  { names, query, keep }: Keep & { names?: AnyCallback<Ref[]>; query?: AnyCallback<Query | undefined> },
): Behaviour {
  if (!names && !query) throw new Error(`To read each ${kind.kind}, give "names", "query" or both`);
  return {
    demands: [reading(kind)],
    async converge(turn) {
      const { pass } = turn;
      const refs = names ? await ask(turn, names, {}) : [];
      const lookups = refs.map((ref) => byName(addressFor(kind, ref, pass.stored)));
      const conditions = query && (await ask(turn, query, {}));
      if (conditions) lookups.push(lookupFor(kind, conditions, pass.stored));
      return pass.reads.list(kind, lookups, keep);
    },
  };
}
