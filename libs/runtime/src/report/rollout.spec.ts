import { expect, test } from '@jest/globals';
import { Deployment, Job, StatefulSet } from '../kinds/built-in.ts';
import { isRollout } from './rollout.ts';

const metadataOnly = {
  apiVersion: 'apps/v1',
  kind: 'Deployment',
  metadata: { name: 'a', uid: '1', resourceVersion: '1' },
};
const workload = (image, replicas = 1) => ({
  ...metadataOnly,
  spec: { replicas, template: { spec: { containers: [{ image }] } } },
});

test.each([
  ['a new image', true, StatefulSet, workload('a'), workload('b')],
  ['scaling', false, Deployment, workload('a'), workload('a', 2)],
  ['a write to a workload of which only metadata was known', false, Deployment, metadataOnly, workload('a')],
  ['a new template in another kind', false, Job, workload('a'), workload('b')],
])('%s is a rollout: %s', (_, expected, kind, before, after) => {
  expect(isRollout({ kind, before, after })).toBe(expected);
});
