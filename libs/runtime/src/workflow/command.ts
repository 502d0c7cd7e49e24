import type { ParseArgsOptionsConfig } from 'node:util';
import type { Needs, NeedValues } from '../dependents/need.ts';
import type { Salvaged } from '../kinds/custom-resource.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { Pass } from '../pass/pass.ts';

/** The options of `workflow.command`. */
export interface CommandOptions<P = KubeObject, N extends Needs = Needs> {
  /** For `--help`: its arguments, and what it does. */
  usage: string;
  /** Its own flags, as for `parseArgs` of `node:util`. It also takes all the operator's settings. */
  flags: ParseArgsOptionsConfig;
  /** Only `access` and `namespaceUid`. It uses the rights of whoever runs it. Default: none. */
  needs?: N;
  /** Returns the exit code. What it throws is printed, and gives the code 2. */
  run: (command: Command<P, N>) => Promise<number>;
}

/** What a command works with. */
export interface Command<P, N extends Needs> {
  flags: Record<string, unknown>;
  positionals: string[];
  /** The primaries that the operator would reconcile with these settings. */
  primaries: Address[];
  /** Calls `work` with a pass that runs no dependent. With `dryRun`, its effects are not made, as in a plan. */
  withPass: <T>(
    primary: Address,
    options: { dryRun: boolean },
    work: (pass: Pass<Salvaged<P>>, needs: NeedValues<N>) => Promise<T>,
  ) => Promise<T>;
}
