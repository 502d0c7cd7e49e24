import type { Cancel, Clock } from '../time/clock.ts';

/** How much may wait for a reader that has fallen behind, in bytes. */
const longestBacklog = 4 * 1024 * 1024;

/** Each write is a system call, and one for each pass would take a tenth of a busy operator's CPU. */
const batchInterval = 50;

/** How soon to try again while the reader is catching up. */
const retryInterval = 2;

/** How long a process that is exiting waits for the reader. */
const longestDrain = 5000;

/** Writes like `writeSync` to a pipe that does not block: returns how many bytes fitted, or throws `EAGAIN`. */
type Send = (bytes: Buffer) => number;

/**
 * Writes log lines in batches, and waits for their reader only at exit. If that stops reading, lines are dropped and
 * counted. It keeps the backlog itself, because what waits in `process.stdout` is lost when the process exits.
 */
export class LogOutput {
  readonly #send: Send;
  readonly #clock: Clock;
  readonly #dropped: (lines: number) => void;
  #batch = '';
  /** Batches that the reader has had no room for. */
  readonly #backlog: Buffer[] = [];
  #backlogBytes = 0;
  #cancelTimer: Cancel | undefined;

  constructor(send: Send, clock: Clock, dropped: (lines: number) => void) {
    this.#send = send;
    this.#clock = clock;
    this.#dropped = dropped;
  }

  write(line: string): void {
    if (this.#backlogBytes + this.#batch.length > longestBacklog) return this.#dropped(1);
    this.#batch += line;
    this.#cancelTimer ??= this.#clock.after(batchInterval, () => this.flush());
  }

  /** Writes as much now as the reader has room for, and the rest later. */
  flush(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    if (this.#batch) {
      const bytes = Buffer.from(this.#batch);
      this.#backlog.push(bytes);
      this.#backlogBytes += bytes.length;
      this.#batch = '';
    }
    const before = this.#backlogBytes;
    this.#sendBacklog();
    if (this.#backlogBytes === 0) return;
    const delay = this.#backlogBytes < before ? retryInterval : batchInterval;
    this.#cancelTimer = this.#clock.after(delay, () => this.flush());
  }

  /** Blocks the process until all is written, or the reader has taken too long. */
  drain(): void {
    const deadline = this.#clock.elapsed() + longestDrain;
    const neverChanges = new Int32Array(new SharedArrayBuffer(4));
    this.flush();
    while (this.#backlogBytes > 0 && this.#clock.elapsed() < deadline) {
      Atomics.wait(neverChanges, 0, 0, retryInterval);
      this.#sendBacklog();
    }
  }

  #sendBacklog(): void {
    for (let bytes = this.#backlog[0]; bytes; bytes = this.#backlog[0]) {
      const sent = this.#trySending(bytes);
      this.#backlogBytes -= sent;
      if (sent < bytes.length) {
        this.#backlog[0] = bytes.subarray(sent);
        return;
      }
      this.#backlog.shift();
    }
  }

  /** Returns how many of the bytes are done with. */
  #trySending(bytes: Buffer): number {
    try {
      return this.#send(bytes);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'EAGAIN') return 0;
      // A reader that has gone, or a full disk, is no reason to stop work.
      this.#dropped(bytes.toString().split('\n').length - 1);
      return bytes.length;
    }
  }
}
