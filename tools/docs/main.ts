/** `npm run docs`: type-checks the TypeScript examples of the pages that are named, or of the whole manual. */
import { globSync, readFileSync } from 'node:fs';
import { workspaceRoot } from '../build/apps.ts';
import { problemsIn } from './check.ts';

process.chdir(workspaceRoot);
const named = process.argv.slice(2);
const pages = named.length > 0 ? named : globSync(['*.md', 'docs/**/*.md', '{apps,libs}/*/README.md']);
const problems = problemsIn(new Map(pages.map((page) => [page, readFileSync(page, 'utf8')])));
console.log(problems.length > 0 ? problems.join('\n') : `The examples of ${pages.length} pages compile.`);
process.exitCode = problems.length > 0 ? 1 : 0;
