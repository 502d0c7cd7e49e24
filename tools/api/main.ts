/** `npm run api`: updates the libraries' API reports. With `--check` it only says which are out of date. */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { parseArgs } from 'node:util';
import { workspaceRoot } from '../build/apps.ts';
import { apiReports } from './reports.ts';

const { check } = parseArgs({ options: { check: { type: 'boolean' } } }).values;
for (const [file, text] of await apiReports()) {
  const path = relative(workspaceRoot, file);
  if (existsSync(file) && readFileSync(file, 'utf8') === text) {
    console.log(`${path} is current`);
  } else if (check) {
    console.log(
      `${path} is out of date. Run "npm run api", and see in its diff whether the change breaks users.`,
    );
    process.exitCode = 1;
  } else {
    writeFileSync(file, text);
    console.log(`Updated ${path}`);
  }
}
