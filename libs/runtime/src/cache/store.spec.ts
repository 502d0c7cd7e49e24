import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { byQuery, everything } from './lookup.ts';
import { Store } from './store.ts';
import { isNewer } from './versions.ts';

const object = (name, version, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Thing',
  metadata: { name, uid: name, resourceVersion: String(version), ...metadata },
});

function storeOf(objects, version) {
  const changes: unknown[] = [];
  const store = new Store((change) => changes.push(change));
  store.listed(objects, String(version));
  changes.length = 0;
  return { store, changes };
}

test('versions compare as numbers of any length', () => {
  expect(isNewer('10', '9')).toBe(true);
  expect(isNewer('9007199254740993', '9007199254740992')).toBe(true);
  expect(isNewer('7', '7')).toBe(false);
});

test('the first listener to hear of a list finds all of it in every index', () => {
  const owned = byQuery(undefined, 'parent');
  const found: number[] = [];
  const store: Store = new Store(() => found.push(store.find(owned).length));
  const children = ['a', 'b', 'c'].map((name) => object(name, 1, { ownerReferences: [{ uid: 'parent' }] }));
  store.listed(children, '1');
  expect(found).toEqual([3, 3, 3]);
});

test('a late event does not undo a write, and the event of the write itself is no news', () => {
  const { store, changes } = storeOf([object('a', 1)], 1);
  store.saw(object('a', 3));
  store.watched({ type: 'MODIFIED', object: object('a', 2) });
  store.watched({ type: 'MODIFIED', object: object('a', 3) });
  expect(store.get('a')).toEqual(object('a', 3));
  expect(changes).toHaveLength(1);
});

test('a late event does not bring back an object that we deleted', () => {
  const { store } = storeOf([], 1);
  store.saw(object('a', 2));
  store.lost(object('a', 2), 'deleted');
  store.watched({ type: 'ADDED', object: object('a', 2) });
  expect(store.get('a')).toBeUndefined();
});

test('a list from a restored etcd replaces everything', () => {
  const { store } = storeOf([object('a', 90), object('b', 95)], 100);
  store.listed([object('a', 40)], '50');
  expect(store.find(everything)).toEqual([object('a', 40)]);
});

describe('under any order of own writes, foreign writes, late events, late responses and relists', () => {
  const name = fc.constantFrom('a', 'b');
  const steps = fc.array(
    fc.record({
      name,
      watched: fc.boolean(),
      pick: fc.nat(3),
      action: fc.constantFrom(
        ...['write', 'delete', 'read', 'foreignWrite', 'foreignDelete'],
        ...['respond', 'respond', 'event', 'event', 'bookmark', 'startList', 'finishList'],
      ),
    }),
    { maxLength: 60, size: 'max' },
  );

  /** A history of writes, and a store that learns of it by every route that the real one does. */
  function simulate(script, check) {
    const history: { name: string; state: ReturnType<typeof object> | undefined; event }[] = [];
    const truth = new Map();
    const heard = new Map();
    const responses: (() => void)[] = [];
    /** For each name, the point in history that we have been told of. */
    const told = new Map([
      ['a', 0],
      ['b', 0],
    ]);
    const store = new Store(({ key, after }) => heard.set(key, after));
    let delivered = 0;
    let list;
    store.listed([], '0');

    const visible = (state) => (state?.metadata.labels.watched ? state : undefined);
    const tell = (name, version) => told.set(name, Math.max(told.get(name)!, version));
    const change = (name, labels) => {
      const old = truth.get(name);
      const version = history.length + 1;
      const next = labels && object(name, version, { uid: old?.metadata.uid ?? `uid-${version}`, labels });
      const gone = visible(old) && {
        type: 'DELETED',
        object: object(name, version, { uid: old.metadata.uid }),
      };
      truth.set(name, next);
      history.push({
        name,
        state: visible(next),
        event: visible(next) ? { type: 'MODIFIED', object: next } : gone,
      });
      return next;
    };
    const deliver = () => {
      const { name, event } = history[delivered++]!;
      if (event) store.watched(event);
      if (event) tell(name, delivered);
    };
    const respondWith = (state) =>
      responses.push(() => {
        if (visible(state)) store.saw(state);
        else store.lost(state, 'filtered');
        tell(state.metadata.name, Number(state.metadata.resourceVersion));
      });

    for (const { action, name, watched, pick } of script) {
      const current = truth.get(name);
      const known = store.get(name);
      const at = history.length + 1;
      if (action === 'write') respondWith(change(name, { watched: true }));
      if (action === 'foreignWrite') change(name, { watched });
      if (action === 'foreignDelete' && current) change(name, undefined);
      if (action === 'read' && current) respondWith(current);
      if (action === 'read' && !current && known) responses.push(() => store.lost(known, 'deleted'));
      if (action === 'delete' && current && known === current) {
        change(name, undefined);
        responses.push(() => {
          store.lost(current, 'deleted');
          tell(name, at);
        });
      }
      if (action === 'respond') responses.splice(pick % (responses.length || 1), 1)[0]?.();
      if (action === 'event' && !list && delivered < history.length) deliver();
      if (action === 'bookmark' && !list) store.watched({ type: 'BOOKMARK', object: object('', delivered) });
      if (action === 'startList')
        list = { items: [...truth.values()].filter(visible), version: history.length };
      if (action === 'finishList' && list) {
        store.listed(list.items, String((delivered = list.version)));
        for (const name of told.keys()) tell(name, delivered);
        list = undefined;
      }
      check({ store, history, told });
    }
    while (delivered < history.length) deliver();
    for (const respond of responses) respond();
    return { store, heard, truth: new Map([...truth].map(([name, state]) => [name, visible(state)])) };
  }

  test('no read goes back in time', () => {
    const property = fc.property(steps, (script) => {
      const shown = new Map();
      simulate(script, ({ store, history, told }) => {
        for (const [name, floor] of told) {
          // The earliest point in history, not before any that we know of, at which this read was true.
          const stateAt = (point) => history.slice(0, point).findLast((entry) => entry.name === name)?.state;
          let point = Math.max(floor, shown.get(name) ?? 0);
          while (point <= history.length && stateAt(point) !== store.get(name)) point++;
          if (point > history.length) throw new Error(`${name} reads as ${JSON.stringify(store.get(name))}`);
          shown.set(name, point);
        }
      });
    });
    return fc.assert(property, { seed: 1, numRuns: 5000 });
  });

  test('no change is lost, to the store or to its listener', () => {
    const property = fc.property(steps, (script) => {
      const { store, heard, truth } = simulate(script, () => undefined);
      return [...truth].every(([name, state]) => store.get(name) === state && heard.get(name) === state);
    });
    return fc.assert(property, { seed: 2, numRuns: 5000 });
  });
});
