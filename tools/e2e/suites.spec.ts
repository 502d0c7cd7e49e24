import { expect, test } from '@jest/globals';
import { appNames } from '../build/apps.ts';
import { operatorsFor } from './suites.ts';

test.each([
  [['e2e/secret-watcher'], ['secret-watcher']],
  [['-t', 'mysql', 'cert-utils/routes', '--verbose'], ['cert-utils']],
  [['e2e/runtime/cache'], []],
  [['together.spec'], appNames()],
  [['-t', 'web-app'], appNames()],
])('npm run e2e -- %j builds only the operators that its specs run', (args, operators) => {
  expect(operatorsFor(args)).toEqual(operators);
});
