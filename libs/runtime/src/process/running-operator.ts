import type { Part } from './part.ts';

/** Starts an operator's parts in order, and stops them in reverse. */
export class RunningOperator {
  #parts: Part[] = [];
  #stopping = false;

  /** Starts those of the parts that run on every replica. */
  async start(parts: Part[]): Promise<void> {
    this.#parts = parts;
    for (const part of parts) if (!part.leaderOnly) await part.start?.();
  }

  /** Starts the parts that run on the leader. */
  async lead(): Promise<void> {
    for (const part of this.#parts) if (part.leaderOnly) await part.start?.();
  }

  async stop(): Promise<void> {
    this.#stopping = true;
    for (const part of this.#parts) part.stopping?.();
    for (const part of this.#parts.toReversed()) await part.stop?.();
  }

  /** Why the operator is not ready. Empty if it is. */
  obstacles(): string[] {
    return this.#stopping
      ? ['Stopping']
      : [...new Set(this.#parts.flatMap((part) => part.obstacles?.() ?? []))];
  }
}
