import pLimit from 'p-limit';
import { byQuery, everything } from '../cache/lookup.ts';
import type { Change } from '../cache/store.ts';
import { Coverage } from '../controller/coverage.ts';
import type { Definition } from '../controller/definition.ts';
import { getsPasses } from '../controller/lifecycle.ts';
import { runPass } from '../controller/run-pass.ts';
import { titleOf } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import { listed } from '../objects/inbox.ts';
import type { Outcome } from '../outcome/outcome.ts';
import { ActivePass } from '../pass/active-pass.ts';
import type { Environment } from '../pass/environment.ts';
import { Memory } from '../pass/memory.ts';
import type { Sandbox } from './sandbox.ts';

/** One primary under one controller, and the passes that it has had. */
export interface PlannedPrimary {
  definition: Definition;
  address: Address;
  memory: Memory;
  passes: { pass: ActivePass; outcome: Outcome }[];
  /** True if a further pass would follow at once, which cannot be planned. */
  incomplete?: boolean;
}

/** Ends the simulation of a primary whose passes keep causing each other. */
const maxPasses = 10;

/** Passes that ran side by side have touched the same object, so their result would depend on timing. */
export class Interference extends Error {}

/**
 * Runs passes in a sandbox until they cause no more, and plays the garbage collector. The passes that are due form a
 * round, and run side by side. Usually no two have anything in common. If they do, the plan starts again with one pass
 * at a time, so that the first of two rivals always wins.
 */
export class Simulation {
  readonly #environment: Environment;
  readonly #sandbox: Sandbox;
  readonly #subjects = new Map<string, PlannedPrimary>();
  readonly #due = new Set<PlannedPrimary>();

  /** From now on, a primary that changes in the sandbox gets a pass. */
  constructor(definitions: Definition[], environment: Environment, sandbox: Sandbox) {
    this.#environment = environment;
    this.#sandbox = sandbox;
    for (const definition of definitions)
      environment.cache
        .of(definition.kind)
        .subscribe(everything, { receive: (change) => this.#changed(definition, change) });
  }

  /** Gives a primary a pass, unless the controller would leave it alone. */
  add(definition: Definition, primary: KubeObject): void {
    const { name, namespace } = primary.metadata;
    const key = `${definition.name} ${titleOf(primary, primary.metadata)}`;
    if (this.#subjects.has(key) || !getsPasses(definition, this.#environment, primary)) return;
    if (!new Coverage(this.#environment.cache, definition).serves(namespace)) return;
    const memory = new Memory(this.#environment, { wake: () => this.#due.add(subject) });
    const subject: PlannedPrimary = { definition, address: { name, namespace }, memory, passes: [] };
    this.#subjects.set(key, subject);
    this.#due.add(subject);
  }

  /** Throws an `Interference` only if `atOnce` is over 1. */
  async run(atOnce: number): Promise<PlannedPrimary[]> {
    await this.#collectGarbage();
    while (this.#due.size > 0) {
      const round = this.#takeRound(atOnce > 1 ? Infinity : 1);
      const ran = await pLimit(atOnce).map(round.values(), (subject) => this.#pass(subject));
      const passes = ran.filter((pass) => pass !== undefined);
      if (this.#interfere(passes, round)) throw new Interference();
      if (passes.some(({ writesSent }) => writesSent > 0)) await this.#collectGarbage();
    }
    return [...this.#subjects.values()];
  }

  /** By the primary's title. If two controllers have the same primary, the second waits for the next round. */
  #takeRound(size: number): Map<string, PlannedPrimary> {
    const round = new Map<string, PlannedPrimary>();
    for (const subject of this.#due) {
      const title = titleOf(subject.definition.kind, subject.address);
      if (round.has(title)) continue;
      this.#due.delete(subject);
      if (round.set(title, subject).size === size) break;
    }
    return round;
  }

  /** True if one has changed another's primary, or something that another has read or written. */
  #interfere(passes: ActivePass[], round: Map<string, PlannedPrimary>): boolean {
    const inboxes = new Set<unknown>(passes.map(({ memory }) => memory.inbox));
    return passes.some(({ changes, memory }) =>
      changes.some((change) => {
        if (change.verb === 'effect') return false;
        const asPrimary = round.get(titleOf(change.kind, change.address))?.memory.inbox;
        const listeners = this.#environment.cache.of(change.kind).listenersOf(change);
        return [asPrimary, ...listeners].some((each) => each !== memory.inbox && inboxes.has(each));
      }),
    );
  }

  #changed(definition: Definition, change: Change): void {
    const { after } = change;
    if (!after) return;
    this.#subjects.get(`${definition.name} ${titleOf(after, after.metadata)}`)?.memory.inbox.receive(change);
    this.add(definition, after);
  }

  async #pass(subject: PlannedPrimary): Promise<ActivePass | undefined> {
    const { definition, address, memory, passes } = subject;
    const primary = this.#environment.cache.of(definition.kind).known(address);
    if (!primary) return undefined;
    // A further pass would look for external changes that were never made.
    subject.incomplete = passes.length === maxPasses || passes.some(({ pass }) => reachesOutside(pass));
    if (subject.incomplete) return undefined;

    const pass = new ActivePass(definition, this.#environment, memory, primary, [listed]);
    passes.push({ pass, outcome: await runPass(pass) });
    if (pass.isOutdated || pass.wakeTime <= pass.now) this.#due.add(subject);
    return pass;
  }

  /** Deletes the objects whose owners have all gone, as far as the operator watches their kinds. */
  async #collectGarbage(): Promise<void> {
    const gone = new Set(
      this.#sandbox.altered.flatMap(({ stored, after, orphans }) =>
        stored && !orphans && after?.metadata.uid !== stored.metadata.uid ? [stored.metadata.uid] : [],
      ),
    );
    let hasDeleted = false;
    for (const cache of this.#environment.cache.kinds) {
      for (const { metadata } of [...gone].flatMap((uid) => cache.find(byQuery(undefined, uid)))) {
        if (metadata.deletionTimestamp || !metadata.ownerReferences?.every(({ uid }) => gone.has(uid)))
          continue;
        await this.#sandbox.markDeleted(cache.kind, metadata);
        await cache.refresh(metadata);
        hasDeleted = true;
      }
    }
    if (hasDeleted) await this.#collectGarbage();
  }
}

function reachesOutside({ unplanned, changes }: ActivePass): boolean {
  return unplanned.length > 0 || changes.some(({ verb }) => verb === 'effect');
}
