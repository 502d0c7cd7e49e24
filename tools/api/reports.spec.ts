import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { workspaceRoot } from '../build/apps.ts';

// In a process of its own, because the compiler is several times slower inside Jest.
test('the committed API reports match the libraries', () => {
  const main = join(import.meta.dirname, 'main.ts');
  const { stdout, stderr } = spawnSync(process.execPath, [main, '--check'], { encoding: 'utf8' });
  const libraries = readdirSync(join(workspaceRoot, 'libs'));
  expect(stderr + stdout).toBe(libraries.map((name) => `libs/${name}/${name}.api.md is current\n`).join(''));
}, 240_000);
