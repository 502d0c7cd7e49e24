/** One part of a running operator, such as its caches or one controller. */
export interface Part {
  /** If true, it starts only once this replica leads. Default: it runs on every replica. */
  leaderOnly?: boolean;
  start?(): void | Promise<void>;
  /** Called on every part as soon as the operator is told to stop, before any is stopped. */
  stopping?(): void;
  /** Also called on a part that never started, as on a standby. */
  stop?(): void | Promise<void>;
  /** Why the operator is not ready, as far as this part is concerned. */
  obstacles?(): string[];
}
