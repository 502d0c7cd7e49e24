import { spawn } from 'node:child_process';
import { Socket } from 'node:net';

/**
 * Runs a shell script if this process ends, in any way, before the guard is disposed. No handler sees
 * `kill -9`, but the end of a pipe always arrives. The script gets `args` as `$1`, `$2` and so on.
 */
export function guard(script: string, ...args: string[]): Disposable {
  const shell = spawn('/bin/sh', ['-c', `read -r _ || { ${script}; }`, 'windlass-guard', ...args], {
    // A group of its own keeps Ctrl-C away from it.
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  shell.unref();
  if (shell.stdin instanceof Socket) shell.stdin.unref();
  shell.stdin.on('error', () => undefined);
  return { [Symbol.dispose]: () => void shell.stdin.end('\n') };
}
