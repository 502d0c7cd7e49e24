import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { basename } from 'node:path';
import { text } from 'node:stream/consumers';
import { guard } from './guard.ts';

/** How to run a command. */
export interface CommandOptions {
  /** Its standard input. */
  input?: string | undefined;
  cwd?: string;
  /** Added to this process's environment. */
  env?: Record<string, string> | undefined;
  /** In milliseconds. Default: none. */
  timeout?: number;
  /** In a process group of its own, which Ctrl-C does not reach. */
  detached?: boolean;
  /** Default: those of this process. */
  uid?: number;
  gid?: number;
}

/** Runs a command without a shell and returns its output. A failure throws, with all that it printed. */
export async function run(
  file: string,
  args: string[],
  { input, env, timeout, ...options }: CommandOptions = {},
): Promise<string> {
  const child = spawn(file, args, { ...options, env: { ...process.env, ...env } });
  await once(child, 'spawn');
  using _ = guard('kill "$1"', String(child.pid));
  // The option `timeout` of `spawn` would keep this process alive for that long if the program is missing.
  using _limit = timeout ? setTimeout(() => child.kill(), timeout) : undefined;
  child.stdin.on('error', () => undefined).end(input);
  const [output, errors] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (child.exitCode === 0) return output;
  const command = [basename(file), ...args].join(' ');
  throw new Error(`${command} failed (${child.exitCode ?? child.signalCode}):\n${errors}${output}`.trim());
}
