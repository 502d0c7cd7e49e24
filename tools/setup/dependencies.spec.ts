import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { installCommand } from './dependencies.js';

const locked = {
  '': { version: '0.1.0' },
  'node_modules/zod': { version: '4.0.0' },
  'node_modules/fsevents': { version: '2.0.0', optional: true },
};

test.each([
  ['a fresh clone gets a clean install', undefined, 'ci'],
  ['a missing package is installed', {}, 'install'],
  ['a package of another version is installed', { 'node_modules/zod': { version: '3.0.0' } }, 'install'],
  ["another system's package is not missed", { 'node_modules/zod': { version: '4.0.0' } }, undefined],
])('%s', (_, installed, command) => {
  const root = mkdtempSync(join(tmpdir(), 'windlass-clone-'));
  try {
    mkdirSync(join(root, 'node_modules'));
    writeFileSync(join(root, 'package-lock.json'), JSON.stringify({ packages: locked }));
    if (installed)
      writeFileSync(join(root, 'node_modules/.package-lock.json'), JSON.stringify({ packages: installed }));
    expect(installCommand(root)).toBe(command);
  } finally {
    rmSync(root, { recursive: true });
  }
});
