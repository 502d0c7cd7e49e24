import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';

const read = (path: string) => readFileSync(new URL(`../${path}`, import.meta.url), 'utf8');

test.each(['examples/access.conf', 'examples/builder.yaml'])('the README shows %s, as it is', (path) => {
  expect(read('README.md')).toContain(read(path));
});
