/** Checks that each numbered row of a table has a test, if its section names the scenarios that test it. */
import { lineAt, type Page, type Problem } from './page.ts';
import { matching } from './paths.ts';
import type { Repository } from './repository.ts';

export function testProblems({ prose }: Page, { paths, read }: Repository): Problem[] {
  return [...prose.matchAll(/^\| (\d+) +\|/gm)].flatMap(({ 1: row = '', index }) => {
    const section = prose.slice(prose.lastIndexOf('\n#', index) + 1, index);
    const scenarios = section.match(/[^\s`]*scenarios\/[^\s`]+\.ts(?=`)/g);
    if (!scenarios) return [];
    const code = scenarios.flatMap((pattern) => matching(pattern, paths)).map(read);
    // A test that covers two rows is named "7, 9. another installation ...".
    const tested = code.flatMap((text) => text.match(/(?<=['"`])[\d, ]+(?=\. )/g) ?? []);
    if (tested.some((numbers) => numbers.split(', ').includes(row))) return [];
    return [
      { line: lineAt(prose, index), message: `there is no test "${row}" in ${scenarios.join(' or ')}` },
    ];
  });
}
