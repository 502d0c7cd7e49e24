import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { byQuery, everything } from './lookup.ts';
import { Store } from './store.ts';
import { isNewer, isSameVersion } from './versions.ts';

const object = (name, version, metadata = {}) => ({
  apiVersion: 'v1',
  kind: 'Thing',
  metadata: { name, uid: name, resourceVersion: String(version), ...metadata },
});

function storeOf(objects, version) {
  const changes: unknown[] = [];
  const store = new Store((change) => changes.push(change));
  store.recordList(objects, String(version));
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
  store.recordList(children, '1');
  expect(found).toEqual([3, 3, 3]);
});

test('a late event does not undo a write, and the event of the write itself is no news', () => {
  const { store, changes } = storeOf([object('a', 1)], 1);
  store.recordResponse(object('a', 3));
  store.recordEvent({ type: 'MODIFIED', object: object('a', 2) });
  store.recordEvent({ type: 'MODIFIED', object: object('a', 3) });
  expect(store.get('a')).toEqual(object('a', 3));
  expect(changes).toHaveLength(1);
});

test('a late event does not bring back an object that we deleted', () => {
  const { store } = storeOf([], 1);
  store.recordResponse(object('a', 2));
  store.recordDeletion(object('a', 2));
  store.recordEvent({ type: 'ADDED', object: object('a', 2) });
  expect(store.get('a')).toBeUndefined();
});

test('a list from a restored etcd replaces everything', () => {
  const { store } = storeOf([object('a', 90), object('b', 95)], 100);
  store.recordList([object('a', 40)], '50');
  expect(store.find(everything)).toEqual([object('a', 40)]);
});

test('a list from an etcd that was restored with a higher revision replaces everything too', () => {
  const { store } = storeOf([object('a', 90)], 100);
  store.recordResponse(object('b', 101));
  store.startRound();
  store.recordList([object('a', 40)], '5000');
  expect(store.find(everything)).toEqual([object('a', 40)]);
});

test('a deletion that a whole watch does not confirm calls for a list, which brings the object back', () => {
  const { store } = storeOf([object('a', 1)], 1);
  store.recordDeletion(object('a', 1));
  expect(store.hasUnconfirmed).toBe(false);
  store.startRound();
  expect(store.hasUnconfirmed).toBe(true);
  store.recordList([object('a', 1)], '2');
  expect(store.get('a')).toEqual(object('a', 1));
});

describe('under any order of own writes, foreign writes, late events, late responses and relists', () => {
  const honest = [
    ...['write', 'delete', 'read', 'foreignWrite', 'foreignDelete'],
    ...['respond', 'respond', 'event', 'event', 'bookmark', 'startList', 'finishList'],
  ];
  const scripts = (actions) =>
    fc.array(
      fc.record({
        name: fc.constantFrom('a', 'b'),
        watched: fc.boolean(),
        pick: fc.nat(3),
        action: fc.constantFrom(...actions),
      }),
      { maxLength: 60, size: 'max' },
    );

  /** A history of writes, and a store that learns of it by every route that the real one does. */
  function simulate(script, check) {
    /** Entry n has the version n + 1. One without a name is a write to another kind. */
    const history: { name?: string; stored?; state?: ReturnType<typeof object>; event? }[] = [];
    const heard = new Map();
    const responses: (() => void)[] = [];
    /** For each name, the point in history that we have been told of. */
    const told = new Map([
      ['a', 0],
      ['b', 0],
    ]);
    const store = new Store(({ key, after }) => heard.set(key, after));
    let delivered = 0;
    let uids = 0;
    let list;
    let unreachable = false;
    store.recordList([], '0');

    const truthOf = (name) => history.findLast((entry) => entry.name === name)?.stored;
    const visible = (state) => (state?.metadata.labels.watched ? state : undefined);
    const tell = (name, version) => told.set(name, Math.max(told.get(name)!, version));
    const change = (name, labels) => {
      const old = truthOf(name);
      const version = history.length + 1;
      const next = labels && object(name, version, { uid: old?.metadata.uid ?? `uid-${uids++}`, labels });
      const gone = visible(old) && {
        type: 'DELETED',
        object: object(name, version, { uid: old.metadata.uid }),
      };
      const event = visible(next) ? { type: 'MODIFIED', object: next } : gone;
      history.push({ name, stored: next, state: visible(next), event });
      return next;
    };
    const deliver = () => {
      const { name, event } = history[delivered++]!;
      if (event) store.recordEvent(event);
      if (event) tell(name, delivered);
    };
    const respondWith = (state) =>
      responses.push(() => {
        store.recordResponse(state, !!visible(state));
        tell(state.metadata.name, Number(state.metadata.resourceVersion));
      });
    const startList = () => {
      store.startRound();
      list = { items: ['a', 'b'].map(truthOf).filter(visible), version: history.length };
    };
    const finishList = () => {
      store.recordList(list.items, String((delivered = list.version)));
      for (const name of told.keys()) tell(name, delivered);
      [list, unreachable] = [undefined, false];
    };
    const isUnlisted = () => unreachable && !list;
    const isWatching = () => !list && !unreachable;

    for (const { action, name, watched, pick } of script) {
      const current = truthOf(name);
      const known = store.get(name);
      const at = history.length + 1;
      if (action === 'write') respondWith(change(name, { watched: true }));
      if (action === 'foreignWrite') change(name, { watched });
      if (action === 'foreignDelete' && current) change(name, undefined);
      if (action === 'read' && current) respondWith(current);
      if (known && (action === 'false404' || (action === 'read' && !current)))
        responses.push(() => store.recordDeletion(known));
      if (action === 'delete' && current && known === current) {
        change(name, undefined);
        responses.push(() => {
          store.recordDeletion(current);
          tell(name, at);
        });
      }
      if (action === 'restore' || action === 'restoreAndBump') {
        history.length = Math.max(0, history.length - 1 - 2 * pick);
        while (action === 'restoreAndBump' && history.length < at) history.push({});
        [list, unreachable] = [undefined, true];
      }
      if (action === 'respond') responses.splice(pick % (responses.length || 1), 1)[0]?.();
      if (action === 'event' && isWatching() && delivered < history.length) deliver();
      if (action === 'bookmark' && isWatching())
        store.recordEvent({ type: 'BOOKMARK', object: object('', delivered) });
      if (action === 'startList') startList();
      if (action === 'finishList' && !isUnlisted() && !isWatching()) finishList();
      check({ store, history, told });
    }

    // From here on the reflector's own rules decide whether there is another list.
    if (isUnlisted()) startList();
    if (!isWatching()) finishList();
    for (const respond of responses) respond();
    store.startRound();
    while (delivered < history.length) deliver();
    const listsAgain = store.hasUnconfirmed;
    if (listsAgain) startList();
    if (listsAgain) finishList();
    const isTrue = (state, name) => isSameVersion(state, visible(truthOf(name)));
    const agrees = ['a', 'b'].every((name) => isTrue(store.get(name), name) && isTrue(heard.get(name), name));
    return { agrees, listsAgain };
  }

  test('no read goes back in time', () => {
    const property = fc.property(scripts(honest), (script) => {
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

  test('no change is lost, to the store or to its listener, and the watch alone suffices', () => {
    const property = fc.property(scripts(honest), (script) => {
      const { agrees, listsAgain } = simulate(script, () => undefined);
      return agrees && !listsAgain;
    });
    return fc.assert(property, { seed: 2, numRuns: 5000 });
  });

  test('false 404s and restores of etcd leave no trace', () => {
    const faulty = scripts([...honest, 'false404', 'restore', 'restoreAndBump']);
    const property = fc.property(faulty, (script) => simulate(script, () => undefined).agrees);
    return fc.assert(property, { seed: 3, numRuns: 10_000 });
  });
});
