/**
 * Runs one Job for each key, and repeats it only when asked. A finalizer holds the Job until its result is in the primary's
 * status, so at every moment one of the two knows of the run, whatever its TTL and whenever the operator is killed:
 *
 *     status says Starting, and names the Job      killed here: there is no Job, so none has run. Create it
 *     the Job is created, with our finalizer       killed here: the Job is found under that name
 *     status says Running                          if the Job now goes missing, the state becomes Unknown
 *     the Job ends, and its TTL deletes it         killed here: the finalizer keeps it, with its result
 *     status says Succeeded or Failed              killed here: the next pass takes the finalizer off
 *     the finalizer is taken off
 */
import { describeError } from '../errors.ts';
import { ConfigMap, Job } from '../kinds/built-in.ts';
import { bodyOf, kindId, titleOf, type Desired, type Kind } from '../kinds/kind.ts';
import { addressOf, keyOf, type KubeObject } from '../kinds/wire.ts';
import { reject, wait } from '../outcome/halt.ts';
import { retryAnnotation } from '../kinds/stored-names.ts';
import { publishable } from '../report/message.ts';
import { addressFor } from '../objects/addressing.ts';
import { invoke, type Behaviour, type DependentContext } from './dependent.ts';
import { owning } from './owns.ts';
import { deleteFiles, digestOfFiles, keepFiles, writeFiles } from './run-files.ts';
import { claimJob, claimRestoredJobs, createJob, endOf, jobName, releaseJob } from './run-job.ts';
import { readRun, runFields, runLimits, storeRun, withSuccess, type RunRecord } from './run-record.ts';
import { deleteIfOurs, findByLabel, findByReference, hasMadeAny } from '../ownership/surplus.ts';
import { handleOf, weakNeed, yielding, type Handle, type Need, type Needs } from './need.ts';
import type { Callback, DependentOptions } from './options.ts';

/** The options of `workflow.runs`. */
export interface RunsOptions<P = KubeObject, N extends Needs = Needs, W = unknown> extends Omit<
  DependentOptions<P, N, W, string>,
  'ready'
> {
  /** What a run is for, such as an image. It is shown in status, and may have 512 characters. */
  key: Callback<P, N, W, string>;
  /** Where its Jobs run. In another namespace than the primary's, they are owned by label. Default: the primary's. */
  namespace?: (primary: P) => string;
  /** Is asked only when a run starts: a Job is never changed. `name` is that of the Job, and of its ConfigMap. */
  desired: Callback<P, N, W, Desired<'Job'>, { key: string; name: string }>;
  /** Files for the Job to mount. They too stay as they were at the start, and go at the end. Default: none. */
  configMap?: Callback<P, N, W, Desired<'ConfigMap'>, { key: string }>;
  /** Adds to the message of a failed run, such as its last log lines. It is asked once. Default: nothing. */
  describeFailure?: Callback<P, N, W, string | undefined, { job: Job }>;
}

/** A `runs` dependent. As a need it yields its key, once the Job for that key has succeeded. */
export interface RunHandle extends Handle<string> {
  /**
   * Yields the key of the last run that succeeded, even while a newer one is running or has failed. It blocks only
   * before the first success, and yields `undefined` while the dependent is switched off.
   */
  lastSucceeded(): Need<string | undefined>;
}

export function runHandleOf(id: string): RunHandle {
  return {
    ...handleOf(id),
    lastSucceeded: () =>
      weakNeed(id, (outcome, primary) => {
        if (outcome.state === 'absent') return yielding(undefined);
        const key = readRun(primary, id)?.lastSucceeded;
        return key === undefined ? outcome : yielding(key);
      }),
  };
}

export function runs(id: string, kind: Kind, primary: Kind, options: RunsOptions): Behaviour {
  if (kindId(kind) !== kindId(Job)) throw new Error(`${id} can run a Job, and not a ${kind.kind}`);
  if ('ready' in options)
    throw new Error(`${id} is ready when its Job has succeeded, so it takes no "ready"`);
  if (!primary.namespaced && !options.namespace)
    throw new Error(`A ${primary.kind} is cluster-scoped, so ${id} needs a "namespace" for its Jobs`);
  const mayBeByLabel = primary.namespaced && options.namespace !== undefined;

  /** Brings the record up to date with the latest Job, and takes our finalizer off once the result is stored. */
  async function trackLatestJob(context: DependentContext): Promise<RunRecord | undefined> {
    const { pass } = context;
    let record = readRun(pass.stored, id);
    if (!record) return undefined;
    const address = addressOf(record.job);
    // If the Job is in another namespace than the primary, that may have left the watch.
    const isWatched = pass.environment.cache.of(Job).isListed(address.namespace) !== undefined;
    let job = isWatched ? await pass.reader.get(Job, address) : undefined;
    if (isOpen(record)) {
      job ??= await pass.reader.live(Job, address);
      job &&= await claimJob(context, job);
      record = await storeRun(pass, id, updatedFromJob(record, job, retryOf(context)));
      if (job && record.state === 'Failed')
        record = await storeRun(pass, id, await withFailureDetails(context, record, job));
    }
    if (job && !isOpen(record)) await releaseJob(context, job);
    return record;
  }

  /** The failure is stored already, so that nothing which goes wrong in the author's callback can lose it. */
  async function withFailureDetails(
    context: DependentContext,
    record: RunRecord,
    job: Job,
  ): Promise<RunRecord> {
    const { describeFailure } = options;
    if (!describeFailure || !context.needs) return record;
    const details = await invoke(context, describeFailure, { job }).catch(
      (error: unknown) => `There are no details: ${describeError(error)}`,
    );
    const message = [record.message, details].filter(Boolean).join('. ');
    return { ...record, message: publishable(message, context.pass.redactor.redact) };
  }

  async function start(
    context: DependentContext,
    key: string,
    earlier: RunRecord | undefined,
  ): Promise<never> {
    const { pass } = context;
    const isUnderWay = earlier?.state === 'Starting' && earlier.key === key;
    const number = isUnderWay ? earlier.number : (earlier?.number ?? 0) + 1;
    const namespace = options.namespace?.(pass.primary);
    const address = addressFor(Job, { name: jobName(context, id, key, number), namespace }, pass.stored);
    const body = bodyOf(Job, await invoke(context, options.desired, { key, name: address.name }));
    const files = options.configMap && (await invoke(context, options.configMap, { key }));
    // Read first, so that no run is recorded in a namespace that we do not watch.
    const seen = await pass.reader.get(Job, address);

    // Somebody has to take the Job's finalizer off if the primary is deleted first.
    await context.finalizer.store();
    const { succeeded = [], lastSucceeded } = earlier ?? {};
    const job = keyOf(address);
    const record: RunRecord = {
      key,
      number,
      job,
      files: files && digestOfFiles(files),
      state: 'Starting',
      succeeded,
      lastSucceeded,
    };
    await storeRun(pass, id, record);
    if (files) await writeFiles(context, address, files);
    await createJob(context, address, seen, body);
    await storeRun(pass, id, { ...record, state: 'Running' });
    // The next pass follows this Job, and deletes the one before it.
    pass.wakeAt(pass.now);
    return waitForJob(job);
  }

  async function remove(context: DependentContext): Promise<void> {
    const { pass } = context;
    const { deletionTimestamp, finalizers } = pass.stored.metadata;
    if (!deletionTimestamp) {
      const record = await trackLatestJob(context);
      if (record?.state === 'Running') {
        await keepFiles(context, record);
        waitForJob(record.job);
      }
    } else {
      // By name and live: the watch may lag, and with `--cascade=orphan` the Job has lost its owner reference.
      const latest = readRun(pass.stored, id)?.job;
      const job = latest && (await pass.reader.live(Job, addressOf(latest)));
      if (job) await releaseJob(context, job);
      if (context.retainsAll || (finalizers?.includes('orphan') && !mayBeByLabel)) return;
    }
    const going = await deleteJobs(context, { mayBeByLabel, evenIfRunning: !!deletionTimestamp });
    if (options.configMap) await deleteFiles(context, id, { mayBeByLabel });
    if (going) wait(`Waiting until ${titleOf(Job, going.metadata)} is gone`);
  }

  return {
    demands: [...owning(Job, primary), ...(options.configMap ? owning(ConfigMap, primary) : [])],
    removal: {
      of: 'lasting things',
      kind: Job,
      isNeeded: (actor) => !!readRun(actor.pass.stored, id) || hasMadeAny(actor, Job),
      run: remove,
    },
    holdsJobs: true,
    statusFields: runFields,
    async converge(context) {
      const key = checked(await invoke(context, options.key, {}));
      await claimRestoredJobs(context, id);
      const record = await trackLatestJob(context);
      await deleteJobs(context, { mayBeByLabel, except: record?.job });
      const open = record && isOpen(record) ? record.job : undefined;
      if (options.configMap) await deleteFiles(context, id, { mayBeByLabel, except: open });
      if (record?.state === 'Running') {
        if (options.configMap)
          await keepFiles(context, record, await invoke(context, options.configMap, { key: record.key }));
        waitForJob(record.job, record.key === key ? undefined : record.key);
      }

      if (record?.succeeded.includes(key)) {
        await storeRun(context.pass, id, withSuccess(record, key));
        return key;
      }
      const retry = retryOf(context);
      const isRetryAsked = retry !== undefined && retry !== record?.retry;
      if (record?.key === key && record.state !== 'Starting' && !isRetryAsked) refuseToRepeat(record);
      return start(context, key, record);
    },
    // What is deployed may now move on, so no earlier key is in effect afterwards.
    async switchOff({ pass }) {
      const record = readRun(pass.stored, id);
      const superseded = record && isOpen(record) ? true : record?.superseded;
      if (record) await storeRun(pass, id, { ...record, superseded, lastSucceeded: undefined });
    },
  };
}

function isOpen({ state }: RunRecord): boolean {
  return state === 'Starting' || state === 'Running';
}

/**
 * Returns the record of an open run, given its Job or the certainty that there is none. A failure notes the retry
 * annotation as it is now: only a value that somebody gives it after that asks for this run again.
 */
function updatedFromJob(record: RunRecord, job: Job | undefined, retry: string | undefined): RunRecord {
  if (!job && record.state === 'Starting') return record;
  const end = job && endOf(job);
  if (end?.type === 'Failed')
    return { ...record, state: 'Failed', message: end.message ?? end.reason, retry };
  if (end) {
    const succeeded = withSuccess({ ...record, state: 'Succeeded' }, record.key);
    return record.superseded ? { ...succeeded, lastSucceeded: undefined } : succeeded;
  }
  const isRunning = job && !job.metadata.deletionTimestamp;
  return isRunning ? { ...record, state: 'Running' } : { ...record, state: 'Unknown', retry };
}

/** Deletes this dependent's Jobs, and returns one that has yet to go. It waits for any that is still running. */
async function deleteJobs(
  context: DependentContext,
  {
    mayBeByLabel,
    except,
    evenIfRunning,
  }: { mayBeByLabel: boolean; except?: string | undefined; evenIfRunning?: boolean },
): Promise<KubeObject | undefined> {
  let going;
  const byLabel = mayBeByLabel ? await findByLabel(context, Job) : [];
  for (const { metadata } of [...findByReference(context, Job), ...byLabel]) {
    const job = keyOf(metadata) === except ? undefined : await context.pass.reader.get(Job, metadata);
    if (!job) continue;
    if (!evenIfRunning && !endOf(job) && !job.metadata.deletionTimestamp) waitForJob(keyOf(metadata));
    const released = await releaseJob(context, job);
    going = (released && (await deleteIfOurs(context, Job, released))) ?? going;
  }
  return going;
}

function retryOf({ pass }: DependentContext): string | undefined {
  return pass.stored.metadata.annotations?.[retryAnnotation]?.slice(0, runLimits.keyLength);
}

function checked(key: string): string {
  if (typeof key !== 'string' || key === '') throw new Error('"key" must return a text that is not empty');
  if (key.length <= runLimits.keyLength) return key;
  return reject(
    'InvalidSpec',
    `A run's key has ${key.length} characters, and may have ${runLimits.keyLength}`,
  );
}

function waitForJob(job: string, otherKey?: string): never {
  const advice = otherKey ? ` for ${otherKey}, and has to end first. Delete it if it never will` : '';
  return wait(`Job ${job} is running${advice}`, { reason: 'Running' });
}

function refuseToRepeat({ job, state, message }: RunRecord): never {
  const advice = `To run it again, give the annotation ${retryAnnotation} a new value`;
  if (state === 'Unknown') return reject('RunUnknown', `Job ${job} was deleted before it ended. ${advice}`);
  return reject('RunFailed', `Job ${job} failed. ${advice}${message ? `. ${message}` : ''}`);
}
