import { expect, test } from '@jest/globals';
import { z } from 'zod';
import { ConfigMap, Deployment, Ingress, Job, Namespace, PersistentVolumeClaim } from '../kinds/built-in.ts';
import { customResource } from '../kinds/custom-resource.ts';
import { Secret } from '../kinds/secret.ts';
import { controller } from './controller.ts';

const run = () => 1;

test.each([
  ['a name that is no condition type', (workflow) => workflow.step('my step', { run }), 'PascalCase'],
  ['the name Ready', (workflow) => workflow.step('Ready', { run }), 'other than Ready'],
  ['one name twice', (workflow) => [1, 2].map(() => workflow.step('A', { run })), 'two dependents named A'],
  ['owning a cluster-scoped object', (workflow) => workflow.owns('A', Namespace, {}), 'does not let it own'],
  ['status on a built-in kind', (workflow) => workflow.status({}, {}), 'writes no status'],
  ['reading each of nothing', (workflow) => workflow.readsEach('A', ConfigMap, {}), '"names", "query"'],
])('a workflow is refused as it is declared: %s', (_, build, message) => {
  expect(() => controller(ConfigMap, build)).toThrow(message);
});

test("a dependent cannot need another workflow's", () => {
  let stranger;
  controller(ConfigMap, (workflow) => (stranger = workflow.step('A', { run })));
  expect(() => controller(ConfigMap, (workflow) => workflow.step('B', { needs: { stranger }, run }))).toThrow(
    'another workflow',
  );
});

const names = { group: 'example.com', version: 'v1', spec: z.object({}) };
const App = customResource({ ...names, kind: 'App' });
const recreate = { onImmutable: 'recreate' };

test.each([
  ['recreating a Secret', (workflow) => workflow.owns('A', Secret, recreate), 'holds data'],
  ['recreating claims', (workflow) => workflow.ownsEach('A', PersistentVolumeClaim, recreate), 'holds data'],
  [
    'recreating what is retained',
    (workflow) => workflow.owns('A', Job, { ...recreate, retain: run }),
    'Choose one',
  ],
  [
    'an optional step with no kind',
    (workflow) => workflow.step('A', { optional: true, run }),
    '"optional" has no effect',
  ],
  [
    'an optional kind that another dependent needs',
    (workflow) => [true, false].map((optional) => workflow.owns(optional ? 'A' : 'B', Job, { optional })),
    '"optional" has no effect',
  ],
  ['running what is no Job', (workflow) => workflow.runs('A', Deployment, {}), 'can run a Job'],
  ['a readiness check of a run', (workflow) => workflow.runs('A', Job, { ready: run }), 'takes no "ready"'],
  ['patching our own status', (workflow) => workflow.patchesStatus('A', App, {}), 'Use workflow.status'],
  [
    'two rules for one status field',
    (workflow) => [1, 2].map(() => workflow.status({}, { size: run })),
    'two rules for status.size',
  ],
  [
    'two gauges of one name',
    (workflow) => [1, 2].map(() => workflow.gauge({ name: 'a' }, run)),
    'two gauges named a',
  ],
  ['a condition named Ready', (workflow) => workflow.condition('Ready', {}, run), 'other than Ready'],
  [
    "a condition with a dependent's name",
    (workflow) => workflow.condition('A', { a: workflow.step('A', { run }) }, run),
    'two conditions named A',
  ],
  [
    'a step among the reads of an external',
    (workflow) => workflow.external('B', { reads: { a: workflow.step('A', { run }) } }),
    'run in cleanup too',
  ],
  [
    'a read that can be switched off among them',
    (workflow) => workflow.external('B', { reads: { a: workflow.reads('A', Secret, { when: run }) } }),
    'run in cleanup too',
  ],
  [
    'a read that needs a step among them',
    (workflow) => {
      const needs = { a: workflow.step('A', { run }) };
      workflow.external('C', { reads: { b: workflow.reads('B', Secret, { needs }) } });
    },
    'run in cleanup too',
  ],
])('an option that cannot take effect is refused: %s', (_, build, message) => {
  expect(() => controller(App, build)).toThrow(message);
});

test.each([
  ['runs', ConfigMap, (workflow) => workflow.runs('A', Job, {}), 'writes no status'],
  [
    'no condition',
    ConfigMap,
    (workflow) => workflow.step('A', { condition: false, run }),
    'writes no status',
  ],
  [
    "another kind's status",
    ConfigMap,
    (workflow) => workflow.patchesStatus('A', Ingress, {}),
    'give its "names"',
  ],
  [
    'a Job with no namespace',
    customResource({ ...names, kind: 'Fleet', scope: 'Cluster' }),
    (workflow) => workflow.runs('A', Job, {}),
    'needs a "namespace"',
  ],
  [
    'runs beside a status field of that name',
    customResource({ ...names, kind: 'Race', status: z.object({ runs: z.int() }) }),
    (workflow) => workflow.runs('A', Job, {}),
    'needs status.runs',
  ],
])('so is one that does not fit the primary: %s', (_, kind, build, message) => {
  expect(() => controller(kind, build)).toThrow(message);
});

test('ordered deletion of nothing is refused', () => {
  expect(() => controller(App, () => undefined, { orderedDeletion: true })).toThrow('has no owns');
});
