import { ApiError, isNotFound } from '../client/api-error.ts';
import { Event } from '../kinds/built-in.ts';
import type { Effects } from './effects.ts';

/**
 * True if a namespace is being deleted, or is gone. Reading the Namespace would take a cluster-wide right. A dry run
 * of an Event takes none that the operator lacks, and the server's refusal tells the same.
 */
export function isEnding(effects: Effects, namespace: string): Promise<boolean> {
  const probe = { metadata: { name: 'windlass-probe', namespace }, involvedObject: { namespace } };
  return effects.create(Event, namespace, probe, { dryRun: true }).then(
    () => false,
    (error: unknown) => {
      // No answer is no evidence either way.
      if (!(error instanceof ApiError) || error.code >= 500) throw error;
      return isNotFound(error, namespace) || error.hasCause('NamespaceTerminating');
    },
  );
}
