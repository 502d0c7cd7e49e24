/** The Job of one run: its name, its creation, how it ended, and the finalizer that holds it until that is stored. */
import { hash } from 'node:crypto';
import type { Lookup } from '../cache/lookup.ts';
import { hasManager } from '../fields/managed-fields.ts';
import { Job } from '../kinds/built-in.ts';
import type { Body, Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { finalizerName, ownerName } from '../kinds/stored-names.ts';
import { whoseIs } from '../ownership/marks.ts';
import type { DependentContext } from './dependent.ts';
import { creation, reclaiming } from '../ownership/create-owned.ts';

/** Short enough for a pod's host name, which adds to it, and different for each primary, key and run. */
export function jobName(
  { pass, manager }: DependentContext,
  id: string,
  key: string,
  number: number,
): string {
  const { stored } = pass;
  const digest = hash(
    'sha256',
    JSON.stringify([ownerName(pass.controller.kind, stored), manager, key, number]),
  );
  return `${stemOf(stored, id)}-${digest.slice(0, 10)}`;
}

function stemOf({ metadata }: KubeObject, id: string): string {
  return `${metadata.name.slice(0, 26)}-${id.slice(0, 14).toLowerCase()}`.replaceAll('.', '-');
}

/**
 * Finds the Jobs that a backup has brought back by their owner annotation, and makes them ours again. Status may not
 * have been restored with them, and a Job that we did not know of could run beside the next one.
 */
export async function claimRestoredJobs(context: DependentContext, id: string): Promise<void> {
  for (const job of findLoose(context, Job))
    if (isNamedForRun(context, id, job) && whoseIs(job, context) === 'meant for us')
      await claimJob(context, job as Job);
}

/** The objects that name the primary as their owner, and have no reference to it. */
export function findLoose({ pass }: DependentContext, kind: Kind): KubeObject[] {
  const lookup: Lookup = { index: 'looseObjectOf', topics: [ownerName(pass.controller.kind, pass.stored)] };
  return pass.reader.find(kind, lookup, { complete: false });
}

export function isNamedForRun({ pass }: DependentContext, id: string, { metadata }: KubeObject): boolean {
  return metadata.name.replace(/-[0-9a-f]{10}$/, '-') === `${stemOf(pass.stored, id)}-`;
}

/** Creates the Job unless it exists. It is never changed afterwards. */
export async function createJob(
  context: DependentContext,
  address: Address,
  seen: Job | undefined,
  body: Body<KubeObject>,
): Promise<void> {
  await context.pass.writer.change(Job, address, seen, (current) =>
    current ? reclaiming(context, current) : creation(context, Job, address, body, [finalizerOf(context)]),
  );
}

/** Gives a restored Job its owner reference back. Somebody else's Job is a `Conflict`. */
export function claimJob(context: DependentContext, job: Job): Promise<Job | undefined> {
  // One that is being deleted may still have a result to give.
  return context.pass.writer.change(
    Job,
    job.metadata,
    job,
    (current) =>
      current &&
      reclaiming<Job>(context, {
        ...current,
        metadata: { ...current.metadata, deletionTimestamp: undefined },
      }),
  );
}

/** Returns the condition that says how a Job ended, or `undefined` while it has not. */
export function endOf({ status }: Job): { type: string; reason?: string; message?: string } | undefined {
  return status?.conditions?.find(
    ({ type, status }) => status === 'True' && ['Complete', 'Failed'].includes(type),
  );
}

/** Takes our finalizer off, so that the Job's TTL or anybody else can delete it. */
export function releaseJob(context: DependentContext, job: Job): Promise<Job | undefined> {
  const { pass, manager } = context;
  return pass.writer.change(Job, job.metadata, job, (current) => {
    const all = current?.metadata.finalizers ?? [];
    const finalizers = all.filter((name) => name !== finalizerOf(context));
    if (!current || !hasManager(current, manager) || finalizers.length === all.length) return undefined;
    return { type: 'merge', manager, body: { metadata: { finalizers } } };
  });
}

function finalizerOf({ pass }: DependentContext): string {
  return finalizerName(pass.environment.operator, pass.controller.name);
}
