import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { workspaceRoot } from '../build/apps.ts';
import { compileLibraries, type CompiledLibrary } from '../pack/compile.ts';

/** One of a compiled library's `exports`. */
interface Entry {
  library: CompiledLibrary;
  /** Its report's name: `runtime` for `.`, and `runtime-schemas` for `./schemas`. */
  name: string;
  declarations: string;
}

/** These only set up a test run, and have no report. */
const unreported = ['testing-bundle', 'testing-jest', 'testing-jest-environment'];

/** Generates the report of each library's public entries. The keys are the paths of the committed reports. */
export async function apiReports(): Promise<Map<string, string>> {
  await using compiled = await compileLibraries();
  const entries = compiled.libraries.flatMap(entriesOf);
  const reports = new Map<string, string>();
  let compilerState: CompilerState | undefined;
  for (const entry of entries) {
    const { name, library } = entry;
    const { folder } = library;
    const config = configOf(entry);
    compilerState ??= CompilerState.create(config, {
      additionalEntryPoints: entries.map(({ declarations }) => declarations),
    });
    const errors: string[] = [];
    Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = true;
        if (message.logLevel === ExtractorLogLevel.Error)
          errors.push(message.formatMessageWithLocation(folder));
      },
    });
    if (errors.length > 0) throw new Error(`The declarations of ${name} are broken:\n${errors.join('\n')}`);
    const text = await readFile(join(folder, `${name}.api.md`), 'utf8');
    reports.set(join(workspaceRoot, 'libs', library.name, `${name}.api.md`), text);
  }
  return reports;
}

function entriesOf(library: CompiledLibrary): Entry[] {
  const { exports } = JSON.parse(readFileSync(join(library.folder, 'package.json'), 'utf8')) as {
    exports: Record<string, string>;
  };
  return Object.entries(exports)
    .map(([path, file]) => ({
      library,
      name: library.name + path.slice(1).replaceAll('/', '-'),
      declarations: join(library.folder, file.replace(/\.js$/, '.d.ts')),
    }))
    .filter(({ name }) => !unreported.includes(name));
}

function configOf({ library: { folder }, name, declarations }: Entry): ExtractorConfig {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    target: 'esnext',
    types: ['node'],
    skipLibCheck: true,
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, 'package.json'),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: declarations,
      compiler: { overrideTsconfig: { compilerOptions, files: [declarations] } },
      newlineKind: 'lf',
      apiReport: {
        enabled: true,
        reportFileName: name,
        reportFolder: folder,
        reportTempFolder: join(folder, 'draft'),
        // A change to a type that only a signature names breaks users just the same.
        includeForgottenExports: true,
      },
      messages: { compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } } },
    },
  });
}
