import { expect, test } from '@jest/globals';
import { ConfigMap, Namespace, Pod } from '../kinds/built-in.ts';
import { triggerFor } from './service-host.ts';

const trigger = triggerFor([ConfigMap, Namespace].map((kind) => ({ definition: { kind } })) as never);

test.each([
  [Pod, { name: 'a', namespace: 'b' }, 'No controller reconciles Pod'],
  [ConfigMap, 'a', 'its name and namespace'],
  [Namespace, { name: 'a', namespace: 'b' }, 'its name and no namespace'],
])('a trigger that could never cause a pass is an error: %#', (kind, primary, message) => {
  expect(() => trigger(kind, primary)).toThrow(message);
});
