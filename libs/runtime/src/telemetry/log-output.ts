import type { Writable } from 'node:stream';
import type { Cancel, Clock } from '../time/clock.ts';

/** How much may wait for a reader that has fallen behind, in bytes. */
const longestBacklog = 4 * 1024 * 1024;

/** Each write is a system call, and one for each pass would take a tenth of a busy operator's CPU. */
const batchInterval = 50;

/**
 * Writes log lines in batches, without ever waiting for their reader. If that stops reading, lines are dropped and
 * counted.
 */
export class LogOutput {
  readonly #stream: Writable;
  readonly #clock: Clock;
  readonly #dropped: () => void;
  #batch = '';
  #cancelTimer: Cancel | undefined;

  constructor(stream: Writable, clock: Clock, dropped: () => void) {
    // A reader that has gone for good is no reason to stop work either.
    this.#stream = stream.on('error', () => undefined);
    this.#clock = clock;
    this.#dropped = dropped;
  }

  write(line: string): void {
    const backlog = this.#stream.writableLength + this.#batch.length;
    if (!this.#stream.writable || backlog > longestBacklog) return this.#dropped();
    this.#batch += line;
    this.#cancelTimer ??= this.#clock.after(batchInterval, () => this.flush());
  }

  /** Writes the lines that wait, now. */
  flush(): void {
    this.#cancelTimer?.();
    if (this.#batch) this.#stream.write(this.#batch);
    this.#batch = '';
    this.#cancelTimer = undefined;
  }

  /** Resolves when all lines so far have been handed to the reader. That may be never. */
  flushed(): Promise<void> {
    this.flush();
    return new Promise((resolve) => this.#stream.write('', () => resolve()));
  }
}
