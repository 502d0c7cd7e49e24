import { ApiError, isApiError, isConnectionReset } from '../client/api-error.ts';
import type { Client, Collection } from '../client/client.ts';
import { describeError } from '../errors.ts';
import { resourceName } from '../kinds/kind.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { backoff, type Random } from '../time/backoff.ts';
import { sleep, type Cancel, type Clock } from '../time/clock.ts';
import type { History } from './history.ts';
import type { Store } from './store.ts';
import { isNewer, isSameVersion } from './versions.ts';

/** How far a store can be trusted. */
export interface Health {
  /** True if the store holds a whole list, and the API server has not refused us since. */
  complete: boolean;
  /** The era of `History` in which that list began. */
  era?: number | undefined;
  problem?: string;
  /** Set if the API server will not list the kind: its CRD is missing, or we lack the right. */
  refusal?: 'unserved' | 'forbidden' | undefined;
}

/** What a reflector fills: a store, or a shared watch that stands for several. */
export interface Target extends Pick<
  Store,
  'position' | 'hasUnconfirmed' | 'get' | 'recordList' | 'recordEvent'
> {
  startRound(verb: 'list' | 'watch'): void;
  /** Picks the objects of a list that are worth keeping. Default: all. */
  wants?(object: KubeObject): boolean;
}

export interface ReflectorOptions {
  client: Pick<Client, 'pages' | 'watch' | 'hasReached'>;
  collection: Collection;
  store: Target;
  /** Applied to each object as it arrives. */
  prepare: (object: KubeObject) => KubeObject;
  /** A list waits until this returns true for its namespace. */
  mayList: (namespace: string | undefined) => boolean;
  report: (health: Health) => void;
  history: History;
  clock: Clock;
  random: Random;
}

const retries = { first: 200, longest: 10_000 };

/** A watch that lasts this long counts as a success, however it ends. */
const steady = 2000;

/** How long after resuming a broken watch we check that the API server has reached our resourceVersion. */
const checkDelay = 1000;

/**
 * Keeps a store current: list, then watch from there.
 *
 * A restored etcd is the hard case. The API server accepts a watch from a version that it has yet to reach, and
 * sends nothing. So all kinds are listed again whenever the server was unreachable, and after a watch that merely broke
 * off we ask the server whether it has reached our position.
 */
export class Reflector {
  readonly #options: ReflectorOptions;
  readonly #stopped = new AbortController();
  #watching: AbortController | undefined;
  #needsList = true;
  #lastWatchBrokeOff = false;
  #complete = false;
  #era: number | undefined;
  readonly #stopFollowingEras: Cancel;

  constructor(options: ReflectorOptions) {
    this.#options = options;
    this.#stopFollowingEras = options.history.onNewEra(() => this.refresh());
    void this.#run();
  }

  /** Lists again. Until that list is complete, the store goes on serving what it has. */
  refresh(): void {
    this.#needsList = true;
    this.#watching?.abort();
  }

  stop(): void {
    this.#stopFollowingEras();
    this.#stopped.abort();
    this.#watching?.abort();
  }

  async #run(): Promise<void> {
    const { clock, random } = this.#options;
    const { signal } = this.#stopped;
    let failures = 0;
    while (!signal.aborted) {
      const started = clock.elapsed();
      const verb = this.#needsList ? 'list' : 'watch';
      let retryAfter = 0;
      try {
        await (verb === 'list' ? this.#list() : this.#watch());
        if (verb === 'list') continue;
      } catch (error) {
        if (error instanceof ApiError) retryAfter = error.retryAfter ?? 0;
        this.#failed(verb, error);
      }
      failures = verb === 'watch' && clock.elapsed() - started > steady ? 0 : failures + 1;
      await sleep(clock, Math.max(retryAfter, failures && backoff(retries, failures, random)), signal);
    }
  }

  /** The store sees nothing until the last page has arrived. */
  async #list(): Promise<void> {
    const { store, history } = this.#options;
    const { era } = history;
    this.#needsList = this.#lastWatchBrokeOff = false;
    store.startRound('list');
    const { objects, version } = await listAll(this.#options, this.#stopped.signal, store);
    this.#stopped.signal.throwIfAborted();
    if (this.#era === history.era && isNewer(store.position, version)) history.startEra();
    this.#era = era;
    store.recordList(objects, version);
    this.#succeeded();
  }

  async #watch(): Promise<void> {
    const { client, collection, store, prepare, clock, random } = this.#options;
    const { signal } = (this.#watching = new AbortController());
    const { position } = store;
    // An idle watch and a dead one look the same, except that the server ends the idle one on time.
    const seconds = 20 + Math.floor(random() * 6);
    const earliestEnd = clock.elapsed() + (seconds - 1) * 1000;
    const resumed = this.#lastWatchBrokeOff;
    const progress: { opened?: true; cancelCheck?: Cancel } = {};
    this.#lastWatchBrokeOff = true;
    store.startRound('watch');
    try {
      await client.watch(collection, {
        resourceVersion: position,
        seconds,
        signal,
        opened: () => {
          progress.opened = true;
          if (resumed) progress.cancelCheck = clock.after(checkDelay, () => void this.#checkServer(position));
          this.#succeeded();
        },
        event: ({ type, object }) => {
          // Most events only echo our own writes, which have been prepared already.
          const known = type === 'BOOKMARK' ? undefined : store.get(keyOf(object.metadata));
          store.recordEvent({
            type,
            object: known && isSameVersion(known, object) ? known : prepare(object),
          });
        },
      });
      this.#lastWatchBrokeOff = clock.elapsed() < earliestEnd;
      if (!this.#lastWatchBrokeOff && store.hasUnconfirmed) this.#suspectRestore();
    } catch (error) {
      if (signal.aborted) return;
      if (!progress.opened && !(error instanceof ApiError)) {
        // A reset may be one bad connection, or a load balancer that has no server left behind it.
        if (isConnectionReset(error)) await this.#checkServer(position);
        else this.#suspectRestore();
      }
      // The server or its etcd may be down. Or it has come back with its revision bumped, and has forgotten ours.
      if (error instanceof ApiError && (error.code >= 500 || (error.code === 410 && resumed)))
        this.#suspectRestore();
      throw error;
    } finally {
      progress.cancelCheck?.();
    }
  }

  async #checkServer(position: string): Promise<void> {
    const { client, collection } = this.#options;
    if (!(await client.hasReached(collection, position, this.#stopped.signal))) this.#suspectRestore();
  }

  /** Has every cache list again. If we have yet to do so ourselves, then the others have been told already. */
  #suspectRestore(): void {
    const { history } = this.#options;
    if (this.#stopped.signal.aborted) return;
    if (this.#era === history.era) history.startEra();
    else this.refresh();
  }

  #succeeded(): void {
    if (!this.#stopped.signal.aborted)
      this.#options.report({ complete: (this.#complete = true), era: this.#era });
  }

  #failed(verb: 'list' | 'watch', error: unknown): void {
    const { report, collection } = this.#options;
    if (this.#stopped.signal.aborted) return;
    // 404: the kind is gone. 410: the server has forgotten our position. 5xx: it or its etcd may be down.
    const lostTrack = isApiError(error, 404, 410) || (error instanceof ApiError && error.code >= 500);
    if (verb === 'list' || lostTrack) this.#needsList = true;
    if (isApiError(error, 403, 404)) this.#complete = false;
    if (!isApiError(error, 410))
      report({ complete: this.#complete, era: this.#era, ...explain(verb, collection, error) });
  }
}

/** Returns the prepared objects of all pages, and the version as of which they were listed. */
export async function listAll(
  { client, collection, prepare, mayList, clock }: Omit<ReflectorOptions, 'store'>,
  signal: AbortSignal,
  target?: Target,
): Promise<{ objects: KubeObject[]; version: string }> {
  while (!signal.aborted && !mayList(collection.namespace)) await sleep(clock, 10, signal);

  const objects: KubeObject[] = [];
  let version = '';
  for await (const { items, metadata } of client.pages(collection, signal)) {
    for (const item of items ?? []) if (target?.wants?.(item) !== false) objects.push(prepare(item));
    version = metadata.resourceVersion;
  }
  return { objects, version };
}

function explain(verb: string, { kind, namespace }: Collection, error: unknown): Omit<Health, 'complete'> {
  const resource = resourceName(kind);
  const failed = `Cannot ${verb} ${resource} ${namespace ? `in namespace ${namespace}` : 'cluster-wide'}`;
  if (isApiError(error, 403))
    return {
      refusal: 'forbidden',
      problem: `${failed}: forbidden. Grant the operator "${verb}" on ${resource} there`,
    };
  // The group of a CRD has a dot. For any other, a 404 comes from something on the way.
  if (isApiError(error, 404) && kind.group.includes('.'))
    return {
      refusal: 'unserved',
      problem: `${failed}: ${kind.apiVersion} is not served. Install the CRD ${resource}`,
    };
  return { problem: `${failed}: ${describeError(error)}` };
}
