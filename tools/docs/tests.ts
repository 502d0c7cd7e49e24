/** Checks the names of the tests that a page quotes. */
import { commandsIn, findAll, lineAt, type Page, type Problem } from './page.ts';
import { matching, pathsIn } from './paths.ts';
import { withoutComments, type Repository } from './repository.ts';

/** A page's claim that one of some specs has a test. */
interface Quote {
  line: number;
  /** Patterns for the specs' paths. */
  specs: string[];
  /** Words from the test's name, or the number that the name starts with. */
  name: string | number;
}

/** A spec, or the scenarios that the test kit declares for one. */
const testFile = /\.spec\.ts$|\bscenarios\//;

export function testProblems(page: Page, { paths, read }: Repository): Problem[] {
  const quotes = [...inCommands(page), ...inProse(page), ...inTables(page)];
  return quotes.flatMap(({ line, specs, name }) => {
    const files = specs.flatMap((spec) => matching(spec, paths)).filter((path) => testFile.test(path));
    if (files.some((file) => hasTest(withoutComments(read(file)), name))) return [];
    return [{ line, message: `there is no test "${name}" in ${specs.join(' or ')}` }];
  });
}

/** Any string in the spec counts, because `test.each` takes parts of its names from a table. */
function hasTest(code: string, name: string | number): boolean {
  const strings = [...code.matchAll(/(['"`])((?:\\.|(?!\1).)*)\1/g)].map(([, , text = '']) =>
    text.replaceAll('\\', '').toLowerCase(),
  );
  // A test that covers two rows of a table is named "7, 9. another installation ...".
  return typeof name === 'number'
    ? strings.some((text) => /^[\d, ]+(?=\. )/.exec(text)?.[0].split(', ').includes(String(name)))
    : strings.some((text) => text.includes(name.replaceAll(/\s+/g, ' ').toLowerCase()));
}

/** `npm run e2e -- e2e/runtime/controller/queue -t 'the deadline ends'`. A placeholder, `<words>`, names no test. */
function inCommands(page: Page): Quote[] {
  return commandsIn(page).flatMap(({ text, line }) => {
    const [, quoted, word] =
      /^npm run .* (?:-t|--test|--testNamePattern)[ =](?:['"](.+?)['"]|(\S+))/.exec(text) ?? [];
    const name = quoted ?? word;
    if (!name || /^(<.*>|words)$/i.test(name)) return [];
    const specs = pathsIn(text).map((path) => `${path}**`);
    return [{ line, specs: specs.length > 0 ? specs : ['*.spec.ts'], name }];
  });
}

/** Words in double quotes right after a spec's name, as in `queue.spec.ts` ("the deadline ends"), or after "the test". */
function inProse({ prose }: Page): Quote[] {
  const quotes = /(?:`(\S+\.spec\.ts)`[\s:,(]*|\b[Tt]he tests?\s)((?:"[^"]+"(?:[\s,]|and)*)+)/g;
  return [...prose.matchAll(quotes)].flatMap(({ 1: spec = '*.spec.ts', 2: names = '', index }) =>
    findAll({ text: names, line: lineAt(prose, index) }, /"([^"]+)"/g, 1).map(({ text, line }) => ({
      line,
      specs: [spec],
      name: text,
    })),
  );
}

/**
 * Two sorts of table name tests. One has a column "Spec", and after it a column with words from a test's name. The
 * other has numbered rows, and its section names the specs whose tests have those numbers.
 */
function inTables({ prose }: Page): Quote[] {
  return [...prose.matchAll(/(?:^\|.*\n?)+/gm)].flatMap(({ 0: table, index }) => {
    const [header = [], , ...rows] = table.trim().split('\n').map(cellsOf);
    const specColumn = header.findIndex((cell) => /^spec( file)?$/i.test(cell));
    const nameColumn = header.findIndex((cell) => /\b(words|test)\b/i.test(cell));
    const section = prose.slice(prose.lastIndexOf('\n#', index) + 1, index);
    const sectionSpecs = (section.match(/[^\s`]+\.ts(?=`)/g) ?? []).filter((path) => testFile.test(path));

    return rows.flatMap((cells, row): Quote[] => {
      const line = lineAt(prose, index) + 2 + row;
      const [first = '', spec, name] = [cells[0], cells[specColumn], cells[nameColumn]];
      if (spec && name)
        return [{ line, specs: spec.endsWith('.ts') ? [spec] : [`${spec}{,.*}.spec.ts`], name }];
      const isNumbered = /^\d+$/.test(first) && sectionSpecs.length > 0;
      return isNumbered ? [{ line, specs: sectionSpecs, name: Number(first) }] : [];
    });
  });
}

function cellsOf(row: string): string[] {
  return row
    .split(/(?<!\\)\|/)
    .slice(1, -1)
    .map((cell) => cell.trim().replace(/^[`"](.*)[`"]$/, '$1'));
}
