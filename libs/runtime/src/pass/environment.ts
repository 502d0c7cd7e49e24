import type { Cache } from '../cache/cache.ts';
import type { Client } from '../client/client.ts';
import type { LabelSelector } from '../kinds/wire.ts';
import type { UseService } from '../settings/service.ts';
import type { Logs } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Random } from '../time/backoff.ts';
import type { Clock } from '../time/clock.ts';
import type { DigestKey } from '../objects/digest-key.ts';
import type { Effects } from '../objects/effects.ts';
import type { RecentWrites } from '../objects/inbox.ts';
import type { NamespaceUids } from '../objects/namespace-uid.ts';

/** What the operator gives to each of its controllers. Durations are milliseconds. */
export interface Environment {
  operator: string;
  /** For reads that bypass the cache. Every change goes through `effects`. */
  client: Pick<Client, 'get' | 'pages' | 'isBeingUninstalled'>;
  effects: Effects;
  recentWrites: RecentWrites;
  cache: Cache;
  namespaceUids: NamespaceUids;
  digestKey: () => Promise<DigestKey | undefined>;
  clock: Clock;
  random: Random;
  logs: Logs;
  metrics: Metrics;
  use: UseService;
  /** True in a plan with `--skip-external`. */
  skipsExternal?: boolean;
  secretSettings: ReadonlySet<string>;
  selector: LabelSelector | undefined;
  concurrency: number;
  /** See `dependents/each.ts`. */
  helpers: { free: number };
  /** False if it serves a single namespace, which may then have all the workers. */
  hasTenants: boolean;
  pollInterval: number;
  passTimeout: number;
  /** Does not return if this replica's Lease may have run out. */
  assertLeading(): void;
}
