/** Checks the files and folders that a page names in inline code and shell blocks. */
import { dirname, join } from 'node:path';
import { commandsIn, type Page, type Problem } from './page.ts';
import { starterRoot, type Repository } from './repository.ts';

const fileName = /[\w*>}]\.(ts|m?js|json|ya?ml|md|sql|env|ldif|conf|java|map|tgz|tpl)$/;
const projectFolder = /^(src|deploy|overlays|examples)\//;
const workspaceFolder = /^(apps|libs|e2e|tools|docs|dist|\.\w+)\//;

export function pathProblems(page: Page, repository: Repository): Problem[] {
  const paths = [...repository.paths, ...createdByReader(page, repository)];
  if (page.path.startsWith(starterRoot)) paths.push(...paths.map((path) => path.replace(starterRoot, '')));
  const project = /^(.*\/)?apps\/[^/]+\//.exec(page.path)?.[0];

  function exists(path: string): boolean {
    // In an operator's README, `src/main.ts` is that operator's file.
    if (project && projectFolder.test(path)) return matching(`/${project}${path}`, paths).length > 0;
    return matching(path, paths).length > 0 || isGenerated(path);
  }

  /** A path such as `apps/web-app/dist/main.mjs` counts if its project exists and the code names the rest. */
  function isGenerated(path: string): boolean {
    const parts = path.split('/');
    const start = parts.findIndex((part) => repository.ignoredFolders.includes(part));
    if (start > 0 && matching(parts.slice(0, start).join('/'), paths).length === 0) return false;
    // Outside the ignored folders, source files and pages are never generated.
    if (start < 0 && (/\.(ts|md)$/.test(path) || workspaceFolder.test(path) || projectFolder.test(path)))
      return false;
    return parts
      .slice(start + 1)
      .every((part) => /[<*$]|\.(tgz|map)$/.test(part) || namesInCode(part, repository.code));
  }

  // In a command, a file without a folder is the reader's own, as in `kubectl apply -f backup.yaml`.
  const commands = commandsIn(page);
  const readersFiles = commands
    .filter(({ text }) => /\s/.test(text))
    .flatMap(({ text }) => pathsIn(text))
    .filter((path) => /^[^/]+\.(ya?ml|json|sql|env|ldif)$/.test(path));
  return commands.flatMap(({ text, line }) =>
    pathsIn(text)
      .map((path) => (path.startsWith('../') ? join(dirname(page.path), path) : path))
      .filter((path) => !readersFiles.includes(path) && !exists(path) && !isJestFilter(text, path, paths))
      .map((path) => ({ line, message: `there is no file or folder ${path}` })),
  );
}

/**
 * The paths that a name can mean. It may leave out leading folders unless it starts with a slash, and may have
 * wildcards and placeholders: `cache/*.spec.ts` and `e2e/<operator>/dev.ts` both match something.
 */
export function matching(name: string, paths: Iterable<string>): string[] {
  const pattern = name
    .replace(/^\/|\/$/g, '')
    .replaceAll(/<[^>]+>|\$\{?\w+\}?/g, '*')
    .replaceAll(/[.+?^$()|[\]\\]/g, '\\$&')
    .replaceAll(/\{([^{}]*)\}/g, (_, choices: string) => `(${choices.replaceAll(',', '|')})`)
    .replaceAll(/\*\*\/?|\*/g, (stars) => (stars === '*' ? '[^/]*' : '.*'));
  const matcher = new RegExp(`${/^\/|^(apps|libs)\//.test(name) ? '^' : '(^|/)'}${pattern}$`);
  return [...paths].filter((path) => matcher.test(path));
}

/** The words of a command that look like a path in the repository. What `--out` or `>` names is yet to be written. */
function pathsIn(command: string): string[] {
  return command
    .replaceAll(/(--out\w*[ =]|\s>+ ?)\S+/g, '')
    .split(/[\s='"()]+/)
    .map((word) => word.replace(/^\.\/|[,:]$/g, ''))
    .filter((word) => /^(?!\.\.\/[^.]|\/|\$|\.spec\.ts$)[\w.<>*{},$/-]+$/.test(word) && !word.startsWith('-'))
    .filter(
      (word) =>
        fileName.test(word) ||
        workspaceFolder.test(word) ||
        projectFolder.test(word) ||
        // With a dot it is the prefix of a label or an annotation, such as `windlass.dev/`.
        /^[\w/-]+\/$/.test(word),
    );
}

/** The files that a page has its reader write: those of `<!-- file: path -->`, and what `npm run new` copies. */
function createdByReader({ text }: Page, { paths }: Repository): string[] {
  const written = [...text.matchAll(/<!-- file: (\S+) -->/g)].map(([, path = '']) => path);
  const copied = [...text.matchAll(/npm run new -- ([\w-]+)(?:.* --from[ =]([\w-]+))?/g)].flatMap(
    ([, name = '', sample = 'web-app-starter']) =>
      [...paths].flatMap((path) => {
        const [, folder, rest = ''] = new RegExp(`(apps|e2e)/${sample}(/.*)?$`).exec(path) ?? [];
        return folder ? [`${folder}/${name}${rest}`] : [];
      }),
  );
  return [...written, ...copied];
}

function namesInCode(name: string, code: string): boolean {
  return new RegExp(`['"\`/]${name.replaceAll(/\W/g, '\\$&')}['"\`/]`).test(code);
}

/** Jest takes the start of a spec's path, as in `npm run e2e -- e2e/runtime/controller/queue`. */
function isJestFilter(command: string, path: string, paths: string[]): boolean {
  return /npm run (-s )?(e2e|unit)/.test(command) && matching(`${path}*.spec.ts`, paths).length > 0;
}
