import { expect, test } from '@jest/globals';
import { prefixOf, serverNames } from './settings.ts';

test.each([
  ['', []],
  ['eu,us', ['eu', 'us']],
  ['\uFEFF EU ,\r\nus-east-1,\r\n', ['eu', 'us-east-1']],
  ['eu,EU', ['eu']],
])('MYSQL_SERVERS=%j lists %j', (text, names) => {
  expect(serverNames.parse(text)).toEqual(names);
});

test.each(['eu us', 'eu_west', '-eu', 'x'.repeat(33), 'default', 'client', 'eu-client'])(
  'a server cannot be named %j',
  (name) => {
    expect(serverNames.safeParse(`us,${name}`).error?.issues).toMatchObject([
      { message: expect.stringContaining(`"${name}"`) },
    ]);
  },
);

test("a server's variables begin with its name", () => {
  expect(['default', 'us-east-1'].map(prefixOf)).toEqual(['MYSQL', 'MYSQL_US_EAST_1']);
});
