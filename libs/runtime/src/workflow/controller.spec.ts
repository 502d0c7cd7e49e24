import { expect, test } from '@jest/globals';
import { ConfigMap, Namespace } from '../kinds/built-in.ts';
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
