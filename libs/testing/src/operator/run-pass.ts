import type { Address, Operator } from '@windlass/runtime';
import { reconcileOnce, type PassReport } from '@windlass/runtime/tooling';
import type { Cluster } from '../cluster/cluster.ts';
import { temporaryFolder } from '../system/folder.ts';
import type { Environment } from './options.ts';
import { variablesFor } from './variables.ts';

/** How `runPass` runs a pass. */
export interface PassOptions {
  /** The value of `pass.now`. Default: the real time. */
  now?: Date | number;
  /** The operator's settings. The log level is `warn` unless `WINDLASS_LOG_LEVEL` is given. Default: none. */
  env?: Environment;
  flags?: string[];
  /** The controller's name. Needed only if several reconcile the object's kind. */
  controller?: string;
}

/**
 * Runs one pass on an object inside this process, so breakpoints in the operator's source work. It makes real writes,
 * as the cluster's administrator. The object's CRD must be installed, and no running operator may watch its namespace.
 */
export async function runPass(
  cluster: Cluster,
  operator: Operator,
  object: { apiVersion: string; kind: string; metadata: Address },
  { now, env, flags = [], controller }: PassOptions = {},
): Promise<PassReport> {
  await using lifetime = new AsyncDisposableStack();
  const settings = {
    WINDLASS_KUBECONFIG: cluster.access.kubeconfig,
    WINDLASS_LOG_LEVEL: 'warn',
    // Time enough to sit at a breakpoint.
    WINDLASS_PASS_TIMEOUT: '24h',
    ...env,
  };
  const variables = await variablesFor(settings, await temporaryFolder(lifetime, 'pass'));
  return await reconcileOnce(operator, object, object.metadata, {
    flags,
    env: variables,
    now: now?.valueOf(),
    controller,
  });
}
