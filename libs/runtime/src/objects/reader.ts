import type { Projection } from '../cache/bodies.ts';
import type { Cache } from '../cache/cache.ts';
import type { KindCache } from '../cache/kind-cache.ts';
import { byName, type Lookup } from '../cache/lookup.ts';
import type { Health } from '../cache/reflector.ts';
import type { Client } from '../client/client.ts';
import { resourceName, type Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import { keyOf, type Address, type KubeObject, type LabelSelector } from '../kinds/wire.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import type { Deadline } from '../time/deadline.ts';
import { rethrow, wait } from '../outcome/halt.ts';
import type { Inbox } from './inbox.ts';
import type { Interest } from '../pass/memory.ts';

/** A pass asked for an object in a namespace that the operator does not watch. The object may well exist. */
export class NotWatchedError extends Error {
  override readonly name = 'NotWatchedError';
}

export interface ReaderOptions {
  cache: Cache;
  client: Pick<Client, 'get'>;
  inbox: Inbox;
  redactor: Redactor;
  deadline: Deadline;
  /** The primary's namespace. */
  home: string | undefined;
}

const whole: Projection<KubeObject> = (object) => object;

/** Bodies fetched at once for one list. */
const fetchesAtOnce = 8;

/** One pass's reads. Each subscribes first and looks second, so that no change can slip between the two. */
export class Reader {
  /** Its subscriptions, and the bodies that it holds. */
  readonly interests: Interest[] = [];
  readonly #options: ReaderOptions;

  constructor(options: ReaderOptions) {
    this.#options = options;
  }

  /** Returns `undefined` if the watch has no such object. If `keep` is given, returns what that makes of it. */
  get<O extends KubeObject, T = O>(
    kind: Kind<O>,
    address: Address,
    keep?: (object: O) => T,
  ): Promise<T | undefined> {
    this.#subscribe(kind, byName(address));
    return this.getUntracked(kind, address, (keep ?? whole) as Projection<T>);
  }

  /** Like `get`, but asks the server after a miss in a watch that is filtered by label. */
  async getEvenIfUnwatched<O extends KubeObject>(kind: Kind<O>, address: Address): Promise<O | undefined> {
    const { cache, deadline } = this.#options;
    const watched = await this.get(kind, address);
    return watched ?? (cache.of(kind).isFiltered ? this.live(kind, address, deadline.signal) : undefined);
  }

  /** In order of namespace and name, so that a result does not depend on the order of events. */
  async list<O extends KubeObject, T = O>(
    kind: Kind<O>,
    lookups: Lookup[],
    keep?: (object: O) => T,
  ): Promise<T[]> {
    const found = new Map(
      lookups.flatMap((lookup) => this.find(kind, lookup)).map(({ metadata }) => [keyOf(metadata), metadata]),
    );
    const addresses = [...found].sort(([a], [b]) => (a < b ? -1 : 1)).map(([, address]) => address);
    const values: (T | undefined)[] = [];
    const pending = addresses.entries();
    const fetchRest = async (): Promise<void> => {
      for (const [index, address] of pending)
        values[index] = await this.getUntracked(kind, address, (keep ?? whole) as Projection<T>);
    };
    await Promise.all(addresses.slice(0, fetchesAtOnce).map(fetchRest));
    return values.filter((value) => value !== undefined);
  }

  /** Like `list`, but costs no request, and the objects may be metadata only. */
  find(kind: Kind, lookup: Lookup): KubeObject[] {
    return this.#subscribe(kind, lookup).find(lookup);
  }

  /** Like `find`, but does not wait for complete lists. An object that is missing from the result may still exist. */
  findWithoutWaiting(kind: Kind, lookup: Lookup): KubeObject[] {
    const { inbox, deadline } = this.#options;
    deadline.assertActive();
    const cache = this.#options.cache.of(kind);
    this.interests.push(cache.subscribe(lookup, inbox.receive));
    return cache.find(lookup);
  }

  /** Returns `undefined` if the kind is listed in the primary's namespace. If not, a later list causes a pass. */
  whyNotListed(kind: Kind): Health['refusal'] | 'unknown' {
    const { inbox, home } = this.#options;
    const cache = this.#options.cache.of(kind);
    if (cache.isListed(home)) return undefined;
    this.interests.push(wakeOnCoverage(cache, home, inbox));
    return cache.refusal(home) ?? 'unknown';
  }

  /** Asks the server for the objects with these labels, in all watched namespaces. It does not subscribe. */
  async listLive(kind: Kind, selector: LabelSelector): Promise<KubeObject[]> {
    const { cache, deadline } = this.#options;
    const objects = [];
    for (const address of await cache.of(kind).locate(selector, deadline.signal))
      objects.push(await this.live(kind, address, deadline.signal));
    return objects.filter((object) => object !== undefined);
  }

  /** Asks the server, whatever the cache says. */
  async live<O extends KubeObject>(
    kind: Pick<Kind<O>, 'apiVersion' | 'kind' | 'objectType'>,
    address: Address,
    signal: AbortSignal | undefined,
  ): Promise<O | undefined> {
    return this.#learn(await this.#options.cache.of(kind).refresh(address, signal)) as O | undefined;
  }

  /** Asks the server for an object with everybody's managedFields, which the cache leaves out. */
  async liveWithAllManagers<O extends KubeObject>(kind: Kind<O>, address: Address): Promise<O | undefined> {
    const { client, deadline } = this.#options;
    return this.#learn(await client.get(kind, address, { signal: deadline.signal })) as O | undefined;
  }

  /** Reads without subscribing. The controller itself listens to its primaries. */
  async getUntracked<T = KubeObject>(
    kind: Kind,
    address: Address,
    keep = whole as Projection<T>,
  ): Promise<T | undefined> {
    this.#options.deadline.assertActive();
    const cache = this.#options.cache.of(kind);
    const hold = cache.holdBody(address, keep);
    if (hold) this.interests.push({ cancel: hold.release });
    const known = hold ? undefined : this.#learn(cache.known(address));
    const value = hold ? await hold.read().catch(rethrow) : known && keep(known);
    if (hold && keep === whole) this.#learn(value as KubeObject | undefined);
    return value;
  }

  #subscribe(kind: Kind, lookup: Lookup): KindCache {
    const { namespace } = lookup;
    const { inbox, deadline, home } = this.#options;
    deadline.assertActive();
    const cache = this.#options.cache.of(kind);
    const listed = cache.isListed(namespace);
    // The controller itself looks after the primary's own namespace.
    if (!listed || (kind.namespaced && (!home || namespace !== home)))
      this.interests.push(wakeOnCoverage(cache, namespace, inbox));
    if (!listed) {
      const where = namespace ? `in namespace ${namespace}` : 'in every watched namespace';
      const refusal = cache.refusal(namespace);
      if (refusal === 'unserved')
        wait(`Install the CRD ${resourceName(kind)}, with the version ${kind.version}`);
      const advice = refusal ? '. It lacks the right to' : '';
      if (listed === false) wait(`The operator has yet to list ${resourceName(kind)} ${where}${advice}`);
      throw new NotWatchedError(
        `Cannot read ${resourceName(kind)} ${where}: the operator does not watch it. See its --namespaces and --namespace-selector`,
      );
    }
    this.interests.push(cache.subscribe(lookup, inbox.receive));
    return cache;
  }

  #learn(object: KubeObject | undefined): KubeObject | undefined {
    if (object && isSecret(object)) this.#options.redactor.learn(object);
    return object;
  }
}

/** Causes a pass when a namespace that was read, or any for a read of all, gets listed or stops being watched. */
function wakeOnCoverage(cache: KindCache, namespace: string | undefined, inbox: Inbox): Interest {
  const listed = cache.isListed(namespace);
  const refusal = cache.refusal(namespace);
  const cancel = cache.onHealth((health, before) => {
    const lostOneOfAll = !namespace && before.complete && !health.complete;
    // An optional kind that turns out not to be served has nothing to wait for.
    const isNewRefusal = health.refusal !== before.refusal && cache.refusal(namespace) !== refusal;
    if (lostOneOfAll || isNewRefusal || cache.isListed(namespace) !== listed) inbox.listed();
  });
  return { cancel };
}
