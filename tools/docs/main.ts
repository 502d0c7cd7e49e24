/** `npm run docs`: checks the pages that are named, or every page. See "The manual" in docs/contributing.md. */
import { readFileSync } from 'node:fs';
import { workspaceRoot } from '../build/apps.ts';
import { exampleProblems } from './check-examples.ts';
import { referenceProblems } from './check-references.ts';
import { readRepository } from './repository.ts';

process.chdir(workspaceRoot);
const repository = readRepository(workspaceRoot);
const named = process.argv.slice(2);
const paths = named.length > 0 ? named : [...repository.paths].filter((path) => /(?<!\.api)\.md$/.test(path));
const pages = new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]));

const problems = [...referenceProblems(pages, repository), ...exampleProblems(pages)];
const success = `The examples of ${pages.size} pages compile, and all that the pages name exists.`;
console.log(problems.length > 0 ? problems.join('\n') : success);
process.exitCode = problems.length > 0 ? 1 : 0;
