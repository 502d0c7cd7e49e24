/**
 * Lets go of the objects, other than primaries, that carry a finalizer of ours. A pass cannot be trusted with that,
 * because the primary may be gone. So we look at each such object once somebody has deleted it:
 *
 *     the Job of a run          is let go when its owner is gone. Until then the owner's passes see to it
 *     what cleanup reads        is let go when no primary in its namespace needs cleanup any more, or else after 30 s
 *
 * The 30 s are for `kubectl delete -f` on a file with a Secret and its reader, and for a namespace that is deleted with
 * both in it. If a primary or the namespace is being deleted by then, the Secret stays until the cleanup is done.
 */
import type { KindCache } from '../cache/kind-cache.ts';
import { byQuery, everything } from '../cache/lookup.ts';
import type { Held } from '../dependents/dependent.ts';
import { describeError } from '../errors.ts';
import { titleOf } from '../kinds/kind.ts';
import { finalizerName, ownerLabel, readFinalizerName } from '../kinds/stored-names.ts';
import { addressOf, keyOf, type KubeObject } from '../kinds/wire.ts';
import { isEnding } from '../objects/ending-namespace.ts';
import { annotatedOwnerOf, controllerOf } from '../ownership/whose.ts';
import type { Environment } from '../pass/environment.ts';
import { Redactor } from '../telemetry/redaction.ts';
import type { Definition } from './definition.ts';
import { Queue, type TurnEnd } from './queue.ts';

const gracePeriod = 30_000;
const lookAgain: TurnEnd = { postponeBy: 2000 };

/** The held objects of one kind, for one controller. */
export class HeldObjects {
  readonly #definition: Definition;
  readonly #environment: Environment;
  readonly #held: Held;
  readonly #cache: KindCache;
  readonly #finalizer: string;
  readonly #queue: Queue<undefined>;

  constructor(definition: Definition, environment: Environment, held: Held) {
    const { cache, clock, logs, operator, secretSettings } = environment;
    const log = logs(new Redactor(secretSettings).redact, () => ({ controller: definition.name }));
    this.#definition = definition;
    this.#environment = environment;
    this.#held = held;
    this.#cache = cache.of(held.kind);
    this.#finalizer = (held.as === 'run' ? finalizerName : readFinalizerName)(operator, definition.name);
    this.#queue = new Queue({
      concurrency: 4,
      clock,
      run: ({ key }) =>
        this.#letGoIfFree(key).catch((error: unknown) => {
          log.warn(`Cannot let ${titleOf(held.kind, addressOf(key))} go yet: ${describeError(error)}`);
          return { postponeBy: 5000 };
        }),
    });
  }

  start(): void {
    const notice = (object: KubeObject | undefined): void => {
      if (object && this.#isWaiting(object)) this.#queue.add(keyOf(object.metadata), undefined, 'fresh');
    };
    this.#cache.subscribe(everything, { receive: ({ after }) => notice(after) });
    this.#cache.find(everything).forEach(notice);
  }

  stop(): Promise<void> {
    return this.#queue.stop();
  }

  #isWaiting({ metadata }: KubeObject): boolean {
    return !!metadata.deletionTimestamp && !!metadata.finalizers?.includes(this.#finalizer);
  }

  async #letGoIfFree(key: string): Promise<TurnEnd> {
    const object = this.#cache.known(addressOf(key));
    if (!object || !this.#isWaiting(object)) return {};
    const isFree = await (this.#held.as === 'run' ? this.#hasLostItsOwner(object) : this.#isUnneeded(object));
    if (!isFree) return lookAgain;

    const { effects, operator: manager } = this.#environment;
    const { uid, resourceVersion, finalizers: all = [] } = object.metadata;
    const finalizers = all.filter((name) => name !== this.#finalizer);
    const body = { metadata: { uid, resourceVersion, finalizers } };
    await effects.patch(this.#held.kind, object.metadata, { type: 'merge', manager, body });
    return {};
  }

  async #hasLostItsOwner(job: KubeObject): Promise<boolean> {
    const { cache, client } = this.#environment;
    const { kind } = this.#definition;
    const named = annotatedOwnerOf(job)?.replace(/^[^/]*\//, '');
    const controller = controllerOf(job);
    const namespace = kind.namespaced ? job.metadata.namespace : undefined;
    const address = controller ? { name: controller.name, namespace } : named && addressOf(named);
    if (!address) return true;
    const uid = controller?.uid ?? job.metadata.labels?.[ownerLabel];
    // An owner that is being deleted without our finalizer gets no cleanup, and may itself wait for the Job.
    const looksAfterIt = (owner: KubeObject | undefined): boolean =>
      !!owner &&
      owner.metadata.uid === (uid ?? owner.metadata.uid) &&
      (!owner.metadata.deletionTimestamp || this.#needsCleanup(owner));
    return !looksAfterIt(cache.of(kind).known(address)) && !looksAfterIt(await client.get(kind, address));
  }

  async #isUnneeded({ metadata: { namespace = '', deletionTimestamp = '' } }: KubeObject): Promise<boolean> {
    const { cache, client, clock, effects } = this.#environment;
    const { kind } = this.#definition;
    const isEarly = clock.now() < Date.parse(deletionTimestamp) + gracePeriod;
    const holdsIt = (primary: KubeObject): boolean =>
      this.#needsCleanup(primary) && (isEarly || !!primary.metadata.deletionTimestamp);
    if (cache.of(kind).find(byQuery(namespace, undefined)).some(holdsIt)) return false;

    // The cache may lag, and under `--selector` it lacks the primaries of other installs.
    let hasReaders = false;
    for await (const { items } of client.pages({ kind, namespace, metadataOnly: true })) {
      if (items?.some(holdsIt)) return false;
      hasReaders ||= items?.some((primary) => this.#needsCleanup(primary)) ?? false;
    }
    return !hasReaders || !(await isEnding(effects, namespace));
  }

  #needsCleanup({ metadata }: KubeObject): boolean {
    return !!metadata.finalizers?.includes(finalizerName(this.#environment.operator, this.#definition.name));
  }
}
