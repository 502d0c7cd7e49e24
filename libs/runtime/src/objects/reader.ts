/**
 * The four ways in which a pass reads objects:
 *
 *     get     one object, from the cache
 *     list    several objects, from the cache
 *     find    the same, but perhaps only their metadata, so that it never costs a request
 *     live    one object, from the API server
 *
 * The first three subscribe first and look second. So whatever changes after a read causes another pass, and no change
 * can slip between the two.
 */
import pLimit from 'p-limit';
import type { Projection } from '../cache/bodies.ts';
import type { KindCache } from '../cache/kind-cache.ts';
import { byName, type Lookup } from '../cache/lookup.ts';
import type { Health } from '../cache/reflector.ts';
import { resourceName, type Kind } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import { addressOf, keyOf, type Address, type KubeObject } from '../kinds/wire.ts';
import { outdated, rethrow, wait } from '../outcome/halt.ts';
import type { Interest, PassContext } from './context.ts';
import type { Inbox } from './inbox.ts';

/** A pass asked for an object in a namespace that the operator does not watch. The object may well exist. */
export class NotWatchedError extends Error {
  override readonly name = 'NotWatchedError';
  /** @internal */
  namespace: string | undefined;
}

const whole: Projection<KubeObject> = (object) => object;

/** Bodies fetched at once for one list. */
const fetchesAtOnce = 8;

export class Reader {
  readonly #pass: PassContext;

  constructor(pass: PassContext) {
    this.#pass = pass;
  }

  /** Returns `undefined` if the watch has no such object. If `keep` is given, returns what that makes of it. */
  get<O extends KubeObject, T = O>(
    kind: Kind<O>,
    address: Address,
    keep?: (object: O) => T,
  ): Promise<T | undefined> {
    this.#subscribe(kind, byName(address), true);
    return this.bodyAt(kind, address, keep as Projection<T> | undefined);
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
    const values = await pLimit(fetchesAtOnce).map(
      [...found].sort(([a], [b]) => (a < b ? -1 : 1)),
      ([, address]) => this.bodyAt(kind, address, keep as Projection<T> | undefined),
    );
    return values.filter((value) => value !== undefined);
  }

  /** With `complete: false` it does not wait for the lists. An object that is missing from the result may then exist. */
  find(kind: Kind, lookup: Lookup, { complete = true } = {}): KubeObject[] {
    return this.#subscribe(kind, lookup, complete).find(lookup);
  }

  /** Does not subscribe. The object has everybody's managedFields, which the cache leaves out. */
  async live<O extends KubeObject>(
    kind: Pick<Kind<O>, 'apiVersion' | 'kind' | 'objectType'>,
    address: Address,
    { ignoreDeadline = false } = {},
  ): Promise<O | undefined> {
    const { environment, deadline } = this.#pass;
    const signal = ignoreDeadline ? undefined : deadline.signal;
    return this.#learn(await environment.cache.of(kind).refresh(address, signal)) as O | undefined;
  }

  /** Asks the API server for objects that a lookup should find and the watch has yet to bring, and caches them. */
  async fetchLate(kind: Kind, lookup: Lookup): Promise<void> {
    const { environment, deadline } = this.#pass;
    const cached = new Set(this.find(kind, lookup).map(({ metadata }) => keyOf(metadata)));
    const candidates =
      lookup.index === 'name'
        ? lookup.topics.map(addressOf)
        : await environment.cache.of(kind).locate(lookup, deadline.signal);
    const late = candidates.filter((address) => !cached.has(keyOf(address)));
    await pLimit(fetchesAtOnce).map(late, (address) => this.live(kind, address));
  }

  /** The second half of `get`, for an object to whose changes somebody has subscribed already. */
  async bodyAt<T = KubeObject>(
    kind: Kind,
    address: Address,
    keep = whole as Projection<T>,
  ): Promise<T | undefined> {
    const { environment, deadline, interests } = this.#pass;
    deadline.assertActive();
    const cache = environment.cache.of(kind);
    const known = cache.known(address);
    if (cache.isWhole(known)) return known && keep(this.#learn(known));

    // A missing object is held too, so that the response to its creation is kept.
    const hold = cache.holdBody(address, keep);
    interests.push(hold);
    const value = await hold.read().catch(rethrow);
    if (keep === whole) this.#learn(value as KubeObject | undefined);
    return value;
  }

  /** Returns `undefined` if the kind is listed in the primary's namespace. If not, a later list causes a pass. */
  whyNotListed(kind: Kind): Health['refusal'] | 'unknown' {
    const { environment, memory, stored, interests } = this.#pass;
    const home = stored.metadata.namespace;
    const cache = environment.cache.of(kind);
    if (cache.isListed(home)) return undefined;
    interests.push(wakeOnCoverage(cache, home, memory.inbox));
    return cache.refusal(home) ?? 'unknown';
  }

  #subscribe(kind: Kind, lookup: Lookup, mustBeListed: boolean): KindCache {
    const { environment, memory, interests } = this.#pass;
    this.#pass.assertActive();
    const cache = environment.cache.of(kind);
    if (mustBeListed) this.#assertListed(cache, lookup.namespace);
    interests.push(cache.subscribe(lookup, memory.inbox));
    return cache;
  }

  #assertListed(cache: KindCache, namespace: string | undefined): void {
    const { memory, stored, interests } = this.#pass;
    const { kind } = cache;
    const home = stored.metadata.namespace;
    const listed = cache.isListed(namespace);
    // The controller itself looks after the primary's own namespace.
    if (!listed || (kind.namespaced && (!home || namespace !== home)))
      interests.push(wakeOnCoverage(cache, namespace, memory.inbox));
    if (listed && !cache.isCurrent(namespace)) outdated(`${resourceName(kind)} are being listed again`);
    if (listed) return;

    const where = namespace ? `in namespace ${namespace}` : 'in every watched namespace';
    const refusal = cache.refusal(namespace);
    if (refusal === 'unserved')
      wait(`Install the CRD ${resourceName(kind)}, with the version ${kind.version}`);
    const advice = refusal ? '. It lacks the right to' : '';
    if (listed === false) wait(`The operator has yet to list ${resourceName(kind)} ${where}${advice}`);
    const message = `Cannot read ${resourceName(kind)} ${where}: the operator does not watch it. See its --namespaces and --namespace-selector`;
    throw Object.assign(new NotWatchedError(message), { namespace });
  }

  #learn<O extends KubeObject | undefined>(object: O): O {
    if (object && isSecret(object)) this.#pass.redactor.learn(object);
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
