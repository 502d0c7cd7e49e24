import type { Demand } from '../controller/definition.ts';
import { reject, wait } from '../controller/outcome.ts';
import type { Desired, Kind } from '../kinds/kind.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { addressFor, titleOf } from './addressing.ts';
import { ask, forEach, type AnyCallback, type Behaviour } from './dependent.ts';
import { applyOwned, deleteOwned } from './owned-object.ts';
import type { Ref } from './workflow.ts';

interface OwnsOptions {
  name?: (primary: KubeObject) => Ref;
  nameField?: string;
  desired: AnyCallback<Desired, { current: KubeObject | undefined }>;
}

interface OwnsEachOptions {
  items: AnyCallback<readonly unknown[]>;
  name: (item: unknown, primary: KubeObject) => Ref;
  desired: AnyCallback<Desired, { item: unknown; current: KubeObject | undefined }>;
}

export function owning(kind: Kind, primary: Kind): Demand[] {
  if (primary.namespaced && !kind.namespaced) {
    throw new Error(`A ${primary.kind} is namespaced, so Kubernetes does not let it own a ${kind.kind}`);
  }
  return [
    { kind, use: 'owned', verbs: ['create', 'patch', 'delete'] },
    // Some clusters ask this of whoever sets blockOwnerDeletion.
    { kind: primary, subresource: 'finalizers', verbs: ['update'] },
  ];
}

export function owns(
  kind: Kind,
  primary: Kind,
  { name = ({ metadata }) => metadata.name, nameField, desired }: OwnsOptions,
): Behaviour {
  return {
    ...ownedBehaviour(kind, primary),
    async converge(turn) {
      const address = addressFor(kind, name(turn.view.primary), turn.pass.stored);
      const stored = await applyOwned(
        turn,
        kind,
        address,
        (current) => ask(turn, desired, { current }),
        nameField,
      );
      await deleteOwned(turn, kind, [address]);
      return stored;
    },
  };
}

export function ownsEach(kind: Kind, primary: Kind, { items, name, desired }: OwnsEachOptions): Behaviour {
  return {
    ...ownedBehaviour(kind, primary),
    async converge(turn) {
      const wanted = (await ask(turn, items, {})).map((item) => ({
        item,
        address: addressFor(kind, name(item, turn.view.primary), turn.pass.stored),
      }));
      const addresses = wanted.map(({ address }) => address);
      for (const [key, same] of Map.groupBy(addresses, keyOf)) {
        if (same.length > 1)
          reject('InvalidSpec', `${same.length} items are named ${kind.kind} ${key}. Give each its own name`);
      }
      const stored = await forEach(wanted, ({ item, address }) =>
        applyOwned(turn, kind, address, (current) => ask(turn, desired, { item, current })),
      );
      await deleteOwned(turn, kind, addresses);
      return stored;
    },
  };
}

function ownedBehaviour(kind: Kind, primary: Kind): Omit<Behaviour, 'converge'> {
  return {
    demands: owning(kind, primary),
    async remove(turn) {
      // `kubectl delete --cascade=orphan`: the garbage collector is about to take our owner references off.
      if (turn.pass.stored.metadata.finalizers?.includes('orphan')) return;
      const [going] = await deleteOwned(turn, kind, []);
      if (going) wait(`Waiting until ${titleOf(kind, going.metadata)} is gone`);
    },
  };
}
