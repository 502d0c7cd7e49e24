import type { Cache } from '../cache/cache.ts';
import type { Lookup } from '../cache/lookup.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Address, KubeObject } from '../kinds/wire.ts';
import type { Log } from '../telemetry/log.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import type { Deadline } from '../time/deadline.ts';
import type { Effects } from './effects.ts';
import type { Inbox } from './inbox.ts';

/** A subscription to changes, or a hold on a cached body. It lasts until the primary's next pass has ended. */
export interface Interest {
  cancel(): void;
}

/** A write to an object that the API server accepted. */
export interface ObjectChange {
  verb: 'create' | 'update' | 'delete';
  kind: Kind;
  address: Address;
  before: KubeObject | undefined;
  after: KubeObject | undefined;
  /** The top-level fields that it can have changed. Default: all but the status. */
  parts: string[] | undefined;
}

/** A change outside Kubernetes, as the author described it to `pass.effect`. */
export interface ExternalWrite {
  verb: 'effect';
  description: string;
}

/** The pass, as far as its reads and writes are concerned. */
export interface PassContext {
  readonly environment: { cache: Cache; effects: Effects };
  readonly memory: { inbox: Inbox };
  /** The primary. */
  readonly stored: KubeObject;
  readonly deadline: Deadline;
  readonly redactor: Redactor;
  readonly log: Log;
  readonly interests: Interest[];
  /** What the author's callbacks have read so far. If the pass then changes any of it, their results are stale. */
  readonly reads: { kind: Kind; lookup: Lookup }[];
  readonly changes: (ObjectChange | ExternalWrite)[];
  writesSent: number;
  /** Throws if the pass may no longer act: it is overdue or over, or the API server has had an outage since it began. */
  assertActive(): void;
}
