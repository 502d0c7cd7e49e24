import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { matchesLabels } from '../kinds/selector.ts';
import { byName, byQuery } from './lookup.ts';
import { Store } from './store.ts';
import { Subscriptions } from './subscriptions.ts';

const object = (namespace, labels = {}) => ({
  apiVersion: 'v1',
  kind: 'Thing',
  metadata: { name: 'a', namespace, uid: 'a', resourceVersion: '1', labels },
});

test('a subscription to a missing object hears of its arrival, and nothing once it is cancelled', () => {
  const subscriptions = new Subscriptions();
  const heard: string[] = [];
  const subscription = subscriptions.add(byName({ namespace: 'x', name: 'a' }), {
    receive: ({ key }) => heard.push(key),
  });
  subscriptions.announce({ key: 'y/a', before: undefined, after: object('y') });
  subscriptions.announce({ key: 'x/a', before: undefined, after: object('x') });
  subscription.cancel();
  subscriptions.announce({ key: 'x/a', before: object('x'), after: undefined });
  expect(heard).toEqual(['x/a']);
});

test('a selector with an unknown operator is an error, not an empty list', () => {
  expect(() => byQuery('x', undefined, { matchExpressions: [{ key: 'a', operator: 'in' }] })).toThrow('"in"');
});

test('whatever index a query uses, it finds and hears of exactly what its selector matches', () => {
  const key = fc.constantFrom('app', 'tier', 'constructor');
  const value = fc.constantFrom('a', 'b', '');
  const labels = fc.dictionary(key, value);
  const operator = fc.constantFrom('In', 'NotIn', 'Exists', 'DoesNotExist');
  const matchExpressions = fc.array(fc.record({ key, operator, values: fc.array(value) }), { maxLength: 2 });
  const selector = fc.record({ matchLabels: labels, matchExpressions }, { requiredKeys: [] });
  const scope = fc.constantFrom('x', 'y', undefined);

  const property = fc.property(selector, scope, labels, labels, (selector, scope, before, after) => {
    const lookup = byQuery(scope, undefined, selector);
    const matches = (labels) => scope !== 'y' && matchesLabels(selector, labels);
    const subscriptions = new Subscriptions();
    const store = new Store(() => undefined);
    let heard = 0;
    subscriptions.add(lookup, { receive: () => heard++ });
    subscriptions.announce({ key: 'x/a', before: object('x', before), after: object('x', after) });
    store.recordList([object('x', after)], '1');
    expect(heard).toBe(Number(matches(before) || matches(after)));
    expect(store.find(lookup)).toHaveLength(Number(matches(after)));
  });
  return fc.assert(property, { seed: 3, numRuns: 1000 });
});
