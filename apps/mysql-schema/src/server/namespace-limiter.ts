import { setTimeout as sleep } from 'node:timers/promises';
import { Problem } from '@windlass/credentials/driver';

const slotsPerNamespace = 2;

interface Slot {
  ended: Promise<unknown>;
  /** Resolves when the work has taken so long that it is probably stuck. */
  overdue: Promise<unknown>;
}

/**
 * Keeps one namespace from taking all connections and workers. An application's open transaction can block a
 * statement such as ALTER DATABASE, so each namespace may run only two such statements at once.
 *
 * For example, a team deletes ten resources, and its applications hold locks in the first two schemas:
 *
 * 1. The first two DROP DATABASE statements take the namespace's slots, and block.
 * 2. The other passes queue here. They would take over a slot as soon as one was free.
 * 3. After a second both slots look stuck. The queued passes end as Waiting, which frees their workers.
 */
export class NamespaceLimiter {
  readonly #stuckAfter: number;
  readonly #taken = new Map<string, Slot[]>();

  /** `stuckAfter` is the number of milliseconds after which work looks stuck. */
  constructor(stuckAfter = 1000) {
    this.#stuckAfter = stuckAfter;
  }

  async run<T>(namespace: string, work: () => Promise<T>): Promise<T> {
    while (this.#slotsOf(namespace).length >= slotsPerNamespace) {
      const slots = this.#slotsOf(namespace);
      const oneEnded = Promise.race(slots.map(({ ended }) => ended)).then(() => 'freed');
      const allOverdue = Promise.all(slots.map(({ overdue }) => overdue)).then(() => 'stuck');
      if ((await Promise.race([oneEnded, allOverdue])) === 'stuck')
        throw new Problem(
          'Waiting',
          "Waiting for its turn: the server is slow with this namespace's other schemas, which may be locked",
        );
    }

    const { promise: ended, resolve } = Promise.withResolvers<undefined>();
    const slot = { ended, overdue: sleep(this.#stuckAfter, undefined, { ref: false }) };
    this.#taken.set(namespace, [...this.#slotsOf(namespace), slot]);
    try {
      return await work();
    } finally {
      const others = this.#slotsOf(namespace).filter((each) => each !== slot);
      if (others.length > 0) this.#taken.set(namespace, others);
      else this.#taken.delete(namespace);
      resolve(undefined);
    }
  }

  #slotsOf(namespace: string): Slot[] {
    return this.#taken.get(namespace) ?? [];
  }
}
