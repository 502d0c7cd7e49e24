import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { CompilerState, Extractor, ExtractorConfig, ExtractorLogLevel } from '@microsoft/api-extractor';
import { workspaceRoot } from '../build/apps.ts';
import { compileLibraries, type CompiledLibrary } from '../pack/compile.ts';

const entryOf = ({ folder }: CompiledLibrary): string => join(folder, 'src/index.d.ts');

/** The report of each library's public entry as it is now, by the path where it is committed. */
export async function apiReports(): Promise<Map<string, string>> {
  await using compiled = await compileLibraries();
  const reports = new Map<string, string>();
  let compilerState: CompilerState | undefined;
  for (const library of compiled.libraries) {
    const { name, folder } = library;
    const config = configOf(library);
    compilerState ??= CompilerState.create(config, {
      additionalEntryPoints: compiled.libraries.map(entryOf),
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
    reports.set(join(workspaceRoot, 'libs', name, `${name}.api.md`), text);
  }
  return reports;
}

function configOf(library: CompiledLibrary): ExtractorConfig {
  const { name, folder } = library;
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
      mainEntryPointFilePath: entryOf(library),
      compiler: { overrideTsconfig: { compilerOptions, files: [entryOf(library)] } },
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
