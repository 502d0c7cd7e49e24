import { spawn, type ChildProcess } from 'node:child_process';
import { expect } from '@jest/globals';
import { eventually, findProgram } from '@windlass/testing';
import { runIn, shellVariables } from './commands.ts';

/** A running `npm run dev`. */
export interface WatchMode {
  process: ChildProcess;
  /** Does something, and waits until watch mode prints a text after that. */
  waitFor: (text: string, action?: () => void) => Promise<void>;
  /** All that it has printed. */
  output: () => string;
  /** The path of the kubeconfig that it printed. */
  kubeconfig: () => string;
  /** Runs kubectl on its cluster. */
  kubectl: (...args: string[]) => Promise<string>;
}

/** Starts watch mode in a folder. Dispose of its `process`. */
export function startWatchMode(cwd: string, file: string, ...args: string[]): WatchMode {
  const child = spawn(file, args, { cwd, env: shellVariables });
  let output = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (text) => (output += String(text)));
  const kubeconfig = (): string => /KUBECONFIG="(.*)"/.exec(output)?.[1] ?? '';
  return {
    process: child,
    output: () => output,
    kubeconfig,
    async waitFor(text, action) {
      const since = action ? output.length : 0;
      action?.();
      await eventually(() => expect(output.slice(since)).toContain(text), { timeout: 300_000 });
    },
    async kubectl(...more) {
      const { path } = await findProgram('kubectl');
      return runIn(cwd, path, `--kubeconfig=${kubeconfig()}`, `--cache-dir=${kubeconfig()}.cache`, ...more);
    },
  };
}
