import { LRUCache } from 'lru-cache';
import type { Change } from '../cache/store.ts';
import type { Listener } from '../cache/subscriptions.ts';
import type { KubeObject } from '../kinds/wire.ts';

/** One reason why a pass was started. */
export interface Trigger {
  cause: 'listed' | 'created' | 'changed' | 'deleted' | 'wakeAt' | 'poll' | 'retry' | 'pushed';
  /** The object that was created, changed or deleted, such as `Secret team-a/shop`. */
  object?: string;
}

/** A primary for which a pass can be asked. */
export interface Wakeable {
  wake(trigger: Trigger): void;
}

/** The latest writes of the whole operator, to tell a change that it made from one that others made. */
export class RecentWrites extends LRUCache<string, true> {
  constructor() {
    super({ max: 2000 });
  }
}

/** These are constants, so that the queue can drop a duplicate by comparing references. */
export const listed: Trigger = { cause: 'listed' };
export const pushed: Trigger = { cause: 'pushed' };

/**
 * Turns the changes that concern one primary into passes, except for those that its own pass made.
 *
 * A write's watch event can arrive before its response, so during a pass changes are only collected:
 *
 *     the pass starts, and writes a Secret
 *     the watch brings the Secret at version 8     collected
 *     the watch brings the Secret at version 9     collected
 *     the response says that our write made 8      noted as ours
 *     the pass ends                                8 is dropped, and 9 causes another pass
 *
 * Every write is conditional on the version that the pass saw, so version 8 holds nobody else's change. The one
 * exception, in `pass/primary-writer.ts`, is used only after a change that causes another pass anyway.
 */
export class Inbox implements Listener {
  readonly #primary: Wakeable;
  readonly #recentWrites: RecentWrites;
  /** The last few changes that the next pass is for. */
  #unread: string[] | undefined;
  #during: { changes: Map<string, Change>; own: Set<string> } | undefined;

  constructor(primary: Wakeable, recentWrites: RecentWrites) {
    this.#primary = primary;
    this.#recentWrites = recentWrites;
  }

  /** True if somebody other than this operator has made one of the changes that the next pass is for. */
  get hasOutsideChange(): boolean {
    return this.#unread?.some((mark) => !this.#recentWrites.has(mark)) ?? false;
  }

  receive(change: Change): void {
    const object = change.after ?? change.before;
    if (!object) return;
    const mark = markOf(object, !change.after);
    if (this.#during) this.#during.changes.set(mark, change);
    else this.#deliver(mark, triggerOf(change));
  }

  /** A namespace that a pass has read, or tried to, was listed or is no longer watched. */
  listed(): void {
    this.#primary.wake(listed);
  }

  /** A service asks for a pass. That counts as somebody else's change. */
  pushed(): void {
    this.#deliver('pushed', pushed);
  }

  passStarted(): void {
    this.#unread = undefined;
    this.#during = { changes: new Map(), own: new Set() };
  }

  /** With `wasRead`, the pass had read the object before it wrote, so this write too causes another pass. */
  wrote(object: KubeObject, deleted: boolean, wasRead = false): void {
    const mark = markOf(object, deleted);
    if (!wasRead) this.#during?.own.add(mark);
    this.#recentWrites.set(mark, true);
  }

  passEnded(): void {
    const { changes = [], own } = this.#during ?? {};
    this.#during = undefined;
    for (const [mark, change] of changes) if (!own?.has(mark)) this.#deliver(mark, triggerOf(change));
  }

  #deliver(mark: string, trigger: Trigger): void {
    this.#unread = [...(this.#unread?.slice(-7) ?? []), mark];
    this.#primary.wake(trigger);
  }
}

export function triggerOf({ key, before, after }: Change): Trigger {
  const cause = !after ? 'deleted' : before ? 'changed' : 'created';
  return { cause, object: `${(after ?? before)?.kind ?? ''} ${key}` };
}

function markOf({ metadata }: KubeObject, deleted: boolean): string {
  return `${metadata.uid} ${deleted ? 'deleted' : metadata.resourceVersion}`;
}
