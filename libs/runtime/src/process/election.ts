import { isApiError, isNotFound } from '../client/api-error.ts';
import type { Client } from '../client/client.ts';
import { describeError } from '../errors.ts';
import { Lease } from '../kinds/built-in.ts';
import type { Log } from '../telemetry/log.ts';
import { sleep, type Cancel, type Clock } from '../time/clock.ts';

export interface ElectionOptions {
  client: Pick<Client, 'get' | 'create' | 'patch'>;
  lease: { name: string; namespace: string };
  /** Is asked before the first attempt. A namespace that it returns replaces that of `lease`. */
  findNamespace?: (() => Promise<string | undefined>) | undefined;
  identity: string;
  /** Milliseconds: `retryPeriod` < `renewDeadline` < `leaseDuration`. */
  leaseDuration: number;
  renewDeadline: number;
  retryPeriod: number;
  clock: Clock;
  log: Log;
  /** Must end the process, because that is the only way to stop every write that is under way. */
  lost: (why: string) => never;
}

/** A write that made or kept the Lease ours. */
interface Renewal {
  sentAt: number;
}

/**
 * Leader election on a Lease. No two clocks are compared: a standby times how long the Lease has stood
 * unchanged, and the leader how long ago it sent its last good renewal. The leader's limit is the shorter.
 */
export class Election {
  #options: ElectionOptions;
  readonly #stopped = new AbortController();
  #observed: { version: string | undefined; since: number } | undefined;
  /** The Lease as our last renewal left it. */
  #held: Lease | undefined;
  #leadsUntil = -Infinity;
  #cancelExpiry: Cancel | undefined;
  #work: Promise<unknown> = Promise.resolve();
  #problem: string | undefined;

  constructor(options: ElectionOptions) {
    this.#options = options;
  }

  /** Why this replica could not take over if it had to. */
  get obstacle(): string | undefined {
    return this.#cancelExpiry ? undefined : this.#problem;
  }

  /** Campaigns until `resign`. Calls `elected` once, when this replica takes the Lease. */
  campaign(elected: () => void): void {
    this.#work = this.#campaign(elected);
  }

  /** Timers are late in a process that was suspended, so each write checks the time for itself. */
  assertLeading(): void {
    const { clock, lost, renewDeadline } = this.#options;
    if (clock.elapsed() >= this.#leadsUntil)
      lost(`The Lease was not renewed within ${renewDeadline / 1000} s`);
  }

  /** Hands the Lease over, if we hold it. Call it only when no pass can write any more. */
  async resign(): Promise<void> {
    const { client, lease, identity, log, retryPeriod: timeout } = this.#options;
    this.#stopped.abort();
    await this.#work;
    if (!this.#cancelExpiry) return;
    this.#cancelExpiry();
    try {
      const current = await client.get(Lease, lease, { timeout });
      if (current?.spec?.holderIdentity === identity)
        await this.#update(current, { holderIdentity: null }, timeout);
    } catch (error) {
      log.warn(`Could not hand the Lease over, so it will expire instead: ${describeError(error)}`);
    }
  }

  async #campaign(elected: () => void): Promise<void> {
    const { clock, retryPeriod, renewDeadline, lost } = this.#options;
    const { signal } = this.#stopped;
    while (!signal.aborted) {
      const started = clock.elapsed();
      const result = await this.#attempt();
      const leading = this.#cancelExpiry !== undefined;
      if (result === 'theirs' && leading) lost('Another replica holds the Lease');
      if (typeof result === 'object') {
        this.#leadsUntil = result.sentAt + renewDeadline;
        this.#cancelExpiry?.();
        this.#cancelExpiry = clock.after(this.#leadsUntil - clock.elapsed(), () =>
          lost(`The Lease was not renewed within ${renewDeadline / 1000} s`),
        );
        if (!leading) elected();
      }
      await sleep(clock, started + retryPeriod - clock.elapsed(), signal);
    }
  }

  async #attempt(): Promise<Renewal | 'theirs' | 'unknown'> {
    const { lease, log, findNamespace } = this.#options;
    try {
      if (findNamespace) {
        const namespace = (await findNamespace()) ?? lease.namespace;
        this.#options = { ...this.#options, lease: { ...lease, namespace }, findNamespace: undefined };
        log.info(`Using the Lease ${namespace}/${lease.name}`);
      }
      const result = await this.#claim();
      this.#problem = undefined;
      return result;
    } catch (error) {
      if (isApiError(error, 409)) return 'unknown';
      const problem = `Cannot use the Lease ${lease.namespace}/${lease.name}: ${describeError(error)}`;
      if (problem !== this.#problem) log.warn(problem);
      this.#problem = problem;
      return 'unknown';
    }
  }

  async #claim(): Promise<Renewal | 'theirs'> {
    const { client, clock, lease, identity, leaseDuration } = this.#options;
    // Most renewals are one request. We read the Lease only if that shows that it has changed.
    const renewal =
      this.#held &&
      (await this.#take(this.#held).catch((error: unknown) => {
        if (!isApiError(error, 409) && !isNotFound(error, lease.name)) throw error;
      }));
    if (renewal) return renewal;

    this.#held = undefined;
    const current = await client.get(Lease, lease, { timeout: this.#timeout });
    const { holderIdentity: holder, leaseDurationSeconds } = current?.spec ?? {};
    const version = current?.metadata.resourceVersion;
    if (version !== this.#observed?.version) this.#observed = { version, since: clock.elapsed() };
    const unchangedFor = clock.elapsed() - (this.#observed?.since ?? 0);
    // If the Lease was deleted, its holder may not have noticed yet, so we wait out its duration.
    const vanished = !current && this.#observed !== undefined && !this.#cancelExpiry;
    const limit = leaseDurationSeconds ? leaseDurationSeconds * 1000 : leaseDuration;
    if ((vanished || (holder && holder !== identity)) && unchangedFor < limit) return 'theirs';
    return this.#take(current);
  }

  async #take(current: Lease | undefined): Promise<Renewal> {
    const { client, clock, lease, identity, leaseDuration } = this.#options;
    const { holderIdentity: holder, leaseTransitions = 0 } = current?.spec ?? {};
    const timeout = this.#timeout;
    const sentAt = clock.elapsed();
    const renewTime = new Date(clock.now()).toISOString().replace('Z', '000Z');
    const spec = {
      holderIdentity: identity,
      leaseDurationSeconds: Math.ceil(leaseDuration / 1000),
      renewTime,
      ...(holder !== identity && {
        acquireTime: renewTime,
        leaseTransitions: current ? leaseTransitions + 1 : 0,
      }),
    };
    this.#held = await (current
      ? this.#update(current, spec, timeout)
      : client.create(Lease, lease.namespace, { metadata: lease, spec }, { timeout }));
    return { sentAt };
  }

  /** Short enough for a second attempt after a request that hangs. */
  get #timeout(): number {
    return this.#options.renewDeadline / 2;
  }

  #update({ metadata: { resourceVersion } }: Lease, spec: object, timeout: number): Promise<Lease> {
    const { client, lease } = this.#options;
    return client.patch(Lease, lease, {
      type: 'merge',
      manager: 'leader-election',
      body: { metadata: { resourceVersion }, spec },
      timeout,
    });
  }
}
