import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { customResource } from '../kinds/custom-resource.ts';
import { withCheckedSpec, withSalvagedSpec } from './parsing.ts';

const primary = (rest) => ({ metadata: { name: 'a' }, ...rest });

const App = customResource({
  group: 'test.windlass.dev',
  version: 'v1',
  kind: 'App',
  spec: z.object({
    ports: z.array(z.int()).default([]),
    policy: z.enum(['Retain', 'Delete']).default('Delete'),
  }),
});

test('a spec that does not parse is rejected with the path of the field', () => {
  expect(() => withCheckedSpec(App, primary({ spec: { ports: [1, 'x'] } }))).toThrow('spec.ports[1]: ');
});

test('cleanup gets the fields that parse, and no default in place of one that does not', () => {
  expect(withSalvagedSpec(App, primary({ spec: { ports: 'x' } }))).toHaveProperty('spec', {
    policy: 'Delete',
  });
  expect(withSalvagedSpec(App, primary({ spec: { policy: 'Keep' } }))).toHaveProperty('spec', { ports: [] });
});
