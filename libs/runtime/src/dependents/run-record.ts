/** What a `runs` dependent keeps in its primary's status, under `runs.<id>`. */
import { z } from 'zod';
import type { KubeObject } from '../kinds/wire.ts';
import type { ActivePass } from '../pass/active-pass.ts';

const runRecord = z.object({
  key: z.string().describe('What the latest run is for.'),
  number: z.int().describe('Counts the runs.'),
  job: z.string().describe("The namespace and name of the latest run's Job."),
  files: z.string().optional().describe('A digest of the files that the run started with.'),
  state: z.enum(['Starting', 'Running', 'Succeeded', 'Failed', 'Unknown']),
  message: z.string().optional().describe('Why it failed.'),
  retry: z.string().optional().describe('The annotation windlass.dev/retry, as it was when the run failed.'),
  superseded: z
    .boolean()
    .optional()
    .describe('It was switched off while it ran, so its key does not take effect.'),
  succeeded: z.array(z.string()).describe('The latest keys that have succeeded. They do not run again.'),
  lastSucceeded: z.string().optional().describe('The key that is in effect.'),
});

export type RunRecord = z.output<typeof runRecord>;

export const runFields = {
  runs: z.record(z.string(), runRecord).describe('The Jobs that run once for each key, by dependent.'),
};

/** The record is part of the primary, so it has to stay small. */
export const runLimits = { keyLength: 512, keys: 32 };

function recordsOf(primary: KubeObject): Record<string, RunRecord | undefined> {
  return (primary as { status?: { runs?: Record<string, RunRecord> } }).status?.runs ?? {};
}

/** Returns `undefined` before the first run. */
export function readRun(primary: KubeObject, id: string): RunRecord | undefined {
  return recordsOf(primary)[id];
}

/** Stores a record now. The write is conditional, so a pass that works from an outdated primary ends here. */
export async function storeRun(pass: ActivePass, id: string, record: RunRecord): Promise<RunRecord> {
  await pass.primaryWriter.checkpoint((primary) => ({ runs: { ...recordsOf(primary), [id]: record } }));
  return record;
}

/** Returns the record with this key as its latest success. */
export function withSuccess(record: RunRecord, key: string): RunRecord {
  const succeeded = [...record.succeeded.filter((other) => other !== key), key].slice(-runLimits.keys);
  return { ...record, succeeded, lastSucceeded: key };
}
