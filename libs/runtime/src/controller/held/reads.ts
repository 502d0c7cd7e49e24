/**
 * An external dependent puts a finalizer on what its cleanup will read in the primary's namespace, such as a Secret with
 * a token. This file takes it off again:
 *
 *     no primary's cleanup reads it any more       at once
 *     somebody has deleted it                      after 30 s
 *     a reader or the namespace is going too       when the cleanup is done
 *
 * The 30 s are for `kubectl delete -f` on a file with a Secret and its reader.
 */
import { byQuery } from '../../cache/lookup.ts';
import type { Kind } from '../../kinds/kind.ts';
import { readFinalizerName } from '../../kinds/stored-names.ts';
import type { KubeObject } from '../../kinds/wire.ts';
import { isEnding } from '../../objects/ending-namespace.ts';
import type { Environment } from '../../pass/environment.ts';
import type { Memory } from '../../pass/memory.ts';
import type { Definition } from '../definition.ts';
import type { TurnEnd } from '../queue.ts';
import { Holder, ignoreMissingCrd, lookAgain } from './holder.ts';

const gracePeriod = 30_000;
/** Changes in one namespace are gathered for this long, because a review looks at all its primaries. */
const gatherFor = 500;

/** The queue's keys are namespaces. */
export class HeldReads extends Holder {
  readonly #memoryOf: (primary: KubeObject) => Memory | undefined;
  /** The ids of the dependents that hold such objects. */
  readonly #holders: string[];
  readonly #due = new Set<string>();

  constructor(
    definition: Definition,
    environment: Environment,
    kind: Kind,
    memoryOf: (primary: KubeObject) => Memory | undefined,
  ) {
    super(definition, environment, kind, readFinalizerName(environment.operator, definition.name));
    this.#memoryOf = memoryOf;
    this.#holders = definition.dependents.flatMap(({ id, holdsReads }) => (holdsReads?.length ? [id] : []));
  }

  /** Call it when a primary has gone, or its cleanup reads other objects than before. */
  reviewSoon(namespace = ''): void {
    if (!namespace || this.#due.has(namespace)) return;
    this.#due.add(namespace);
    this.queue.addLater(namespace, undefined, 'fresh', gatherFor);
  }

  protected noticed({ metadata }: KubeObject): void {
    this.reviewSoon(metadata.namespace);
  }

  protected async review(namespace: string): Promise<TurnEnd> {
    const primaries = this.environment.cache.of(this.definition.kind);
    this.#due.delete(namespace);
    if (primaries.isListing(namespace)) return lookAgain;
    const everyOne = byQuery(namespace, undefined);
    const held = this.cache.find(everyOne).filter((object) => this.isHeld(object));
    const cached = primaries.find(everyOne);
    const candidates = held.filter((object) => !this.#isKeptBy(cached, object, false));

    // The cache may lag, and under `--selector` it lacks the primaries of other installs.
    const live = candidates.length > 0 ? await this.#listLive(namespace).catch(ignoreMissingCrd) : undefined;
    const namespaceGoes = !!live?.length && (await isEnding(this.environment.effects, namespace));
    const free = candidates.filter((object) => !this.#isKeptBy(live ?? [], object, namespaceGoes));
    for (const object of free) await this.letGo(object);
    return held.some((object) => object.metadata.deletionTimestamp && !free.includes(object))
      ? lookAgain
      : {};
  }

  #isKeptBy(primaries: KubeObject[], object: KubeObject, namespaceGoes: boolean): boolean {
    const { deletionTimestamp } = object.metadata;
    const isOverdue =
      !!deletionTimestamp && this.environment.clock.now() > Date.parse(deletionTimestamp) + gracePeriod;
    return primaries.some(
      (primary) =>
        this.#mayRead(primary, object) && (!isOverdue || namespaceGoes || primary.metadata.deletionTimestamp),
    );
  }

  /** Until a pass of this process has shown what a primary's cleanup reads, it could be anything. */
  #mayRead(primary: KubeObject, { metadata: { uid } }: KubeObject): boolean {
    const known = this.#memoryOf(primary)?.heldReads;
    return this.needsCleanup(primary) && this.#holders.some((id) => known?.[id]?.includes(uid) ?? true);
  }

  async #listLive(namespace: string): Promise<KubeObject[]> {
    const pages = this.environment.client.pages({
      kind: this.definition.kind,
      namespace,
      metadataOnly: true,
    });
    return (await Array.fromAsync(pages)).flatMap(({ items }) => items ?? []);
  }
}
