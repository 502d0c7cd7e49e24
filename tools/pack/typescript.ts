import { join } from 'node:path';
import typescript from 'typescript';
import { workspaceRoot } from '../build/apps.ts';

/** The options in tsconfig.base.json. */
export function compilerOptions(): typescript.CompilerOptions {
  const file = join(workspaceRoot, 'tsconfig.base.json');
  const config: unknown = typescript.readConfigFile(file, (path) => typescript.sys.readFile(path)).config;
  const { compilerOptions: options } = config as { compilerOptions: object };
  return typescript.convertCompilerOptionsFromJson(options, workspaceRoot, file).options;
}

export function describeProblems(diagnostics: readonly typescript.Diagnostic[]): string {
  return typescript.formatDiagnostics(diagnostics, {
    getCanonicalFileName: (file) => file,
    getCurrentDirectory: () => workspaceRoot,
    getNewLine: () => '\n',
  });
}
