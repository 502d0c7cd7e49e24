import { isDeepStrictEqual } from 'node:util';
import { KindCache, type CacheOptions } from '../../cache/kind-cache.ts';
import { everything } from '../../cache/lookup.ts';
import { clusterWide } from '../../cache/partitions.ts';
import { isApiError } from '../../client/api-error.ts';
import type { Client, PatchRequest } from '../../client/client.ts';
import { describeError } from '../../errors.ts';
import { titleOf, type Kind } from '../../kinds/kind.ts';
import { Secret, secretText } from '../../kinds/secret.ts';
import type { Address, KubeObject } from '../../kinds/wire.ts';
import { createOnly } from '../../objects/write.ts';
import type { Log } from '../../telemetry/log.ts';
import { backoff } from '../../time/backoff.ts';
import { sleep } from '../../time/clock.ts';
import { routesIn, type Caller } from './callers.ts';
import type { KeyPair } from './key-pair.ts';
import { nextDue, renewed, servable, type Material } from './renewal.ts';
import type { CertificateSource } from './source.ts';

export interface SharedOptions extends CacheOptions {
  client: CacheOptions['client'] & Pick<Client, 'patch'>;
  secret: { name: string; namespace: string };
  callers: Caller[];
  /** Milliseconds between the steps in which a CA is replaced. */
  overlap: number;
  log: Log;
}

/** One object, and the watch that keeps it current. */
interface Watched {
  cache: KindCache;
  address: Address;
}

/** Timers stop while a machine is suspended, so we check at least this often whether a certificate is due. */
const longestWait = 60 * 60_000;

/**
 * The certificate that all replicas share through a Secret. Each replica watches that Secret and the callers, and
 * repairs whatever is wrong. Every write is conditional, so of two replicas one wins and the other takes up its result.
 */
export class SharedCertificate implements CertificateSource {
  problems: string[] = [];
  readonly #options: SharedOptions;
  readonly #secret: Watched;
  readonly #callers: Watched[];
  readonly #stopped = new AbortController();
  #changed = new AbortController();
  /** What the Secret last held, and since when that has been in every caBundle. */
  #last: { material: Material; trustedSince?: number | undefined } = { material: {} };

  constructor(options: SharedOptions) {
    const watch = (kind: Kind, address: Address): Watched => {
      const cache = new KindCache(
        kind,
        { name: address.name, filter: undefined, metadataOnly: false },
        options,
      );
      cache.subscribe(everything, { receive: () => this.#changed.abort() });
      cache.onHealth(() => this.#changed.abort());
      return { cache, address };
    };
    this.#options = options;
    this.#secret = watch(Secret, options.secret);
    this.#callers = options.callers.map(({ kind, name }) => watch(kind, { name }));
  }

  start(serve: (pair: KeyPair) => void): void {
    for (const { cache, address } of this.#watched) cache.follow([address.namespace ?? clusterWide]);
    void this.#run(serve);
  }

  stop(): void {
    this.#stopped.abort();
    this.#changed.abort();
    for (const { cache } of this.#watched) cache.follow([]);
  }

  get #watched(): Watched[] {
    return [this.#secret, ...this.#callers];
  }

  async #run(serve: (pair: KeyPair) => void): Promise<void> {
    const { clock, random, log, overlap } = this.#options;
    // A replica that pauses takes up no new certificate, so a pause must end well within the overlap.
    const pauses = { first: 50, longest: Math.min(10_000, overlap / 10) };
    let busyRounds = 0;
    while (!this.#stopped.signal.aborted) {
      const { signal } = (this.#changed = new AbortController());
      const problems = this.#watched.flatMap(problemsOf);
      const started = clock.elapsed();
      const isDone = await this.#repair(serve, problems).catch((error: unknown) => {
        problems.push(`Cannot keep the webhooks' certificate: ${describeError(error)}`);
        return false;
      });
      for (const problem of problems) if (!this.problems.includes(problem)) log.warn(problem);
      this.problems = problems;

      // The pause also keeps a fight with somebody who overwrites the caBundles from becoming a flood.
      if (!isDone) await sleep(clock, backoff(pauses, ++busyRounds, random), this.#stopped.signal);
      else {
        const { material, trustedSince = -Infinity } = this.#last;
        const untilSettled =
          trustedSince + overlap > started ? trustedSince + overlap - clock.elapsed() : Infinity;
        const untilDue = nextDue(material, clock.now() - (clock.elapsed() - started)) - clock.now();
        await sleep(clock, Math.min(untilSettled, untilDue, longestWait), signal);
        if (clock.elapsed() - started > pauses.longest) busyRounds = 0;
      }
    }
  }

  /** Returns true if there was nothing to write. */
  async #repair(serve: (pair: KeyPair) => void, problems: string[]): Promise<boolean> {
    const { operator, secret: address, clock, overlap } = this.#options;
    const hasAnswered = ({ cache, address }: Watched): unknown =>
      cache.isListed(address.namespace) === true || cache.refusal(address.namespace);
    if (!this.#secret.cache.isListed(address.namespace) || !this.#callers.every(hasAnswered)) return true;

    const stored = this.#secret.cache.known(address) as Secret | undefined;
    // If the Secret is deleted, what it held is replaced like a CA that is due, so that no request fails.
    const material: Material = stored ? secretText(stored) : { ...this.#last.material, 'ca.key': undefined };
    if (!isDeepStrictEqual(material, this.#last.material)) this.#last = { material };
    const callers = this.#callers.flatMap((watched) => {
      const object = watched.cache.known(watched.address);
      return object ? [{ watched, object, routes: routesIn(object) }] : [];
    });
    const hosts = new Set([`${address.name}.${address.namespace}.svc`]);
    for (const { host } of callers.flatMap(({ routes }) => routes)) hosts.add(host);

    const now = clock.now();
    const settled = clock.elapsed() - (this.#last.trustedSince ?? Infinity) >= overlap;
    const next = await renewed(material, { name: operator, hosts: [...hosts], now, settled });
    const offer = (): void => {
      if (stored && servable(material, [], now))
        serve({ cert: material['tls.crt'] ?? '', key: material['tls.key'] ?? '' });
    };
    if (next !== material) {
      // If the renewal is refused, an old certificate is better than none.
      await this.#store(stored, next).catch((error: unknown) => {
        offer();
        throw error;
      });
      return false;
    }

    const caBundle = Buffer.from(material['ca.crt'] ?? '').toString('base64');
    const behind = callers.filter(({ routes }) => routes.some((route) => route.caBundle !== caBundle));
    for (const { watched, object, routes } of behind) {
      // Setting the resourceVersion makes the patch conditional.
      const body = [
        { op: 'replace', path: '/metadata/resourceVersion', value: object.metadata.resourceVersion },
        ...routes.map(({ path }) => ({ op: 'add', path, value: caBundle })),
      ];
      await this.#write(watched, { type: 'json', body }).catch((error: unknown) =>
        problems.push(
          `Cannot set the caBundle of ${titleOf(object, object.metadata)}: ${describeError(error)}`,
        ),
      );
    }
    offer();
    const isTrusted = behind.length === 0 && this.#callers.every(({ cache }) => cache.isListed());
    this.#last.trustedSince = isTrusted ? (this.#last.trustedSince ?? clock.elapsed()) : undefined;
    return behind.length === 0;
  }

  async #store(stored: KubeObject | undefined, stringData: Material): Promise<void> {
    const { secret, operator, log } = this.#options;
    const labels = { 'app.kubernetes.io/name': operator };
    const metadata = { ...secret, labels, resourceVersion: stored?.metadata.resourceVersion ?? createOnly };
    const { body } = Secret.of({ stringData });
    const whole = { ...body, apiVersion: Secret.apiVersion, kind: Secret.kind, metadata };
    if (await this.#write(this.#secret, { type: 'apply', force: true, body: whole }))
      log.info(`${stored ? 'Renewed' : 'Made'} the webhooks' certificates in ${titleOf(Secret, secret)}`);
  }

  /** Returns false if somebody else wrote first. */
  async #write({ cache, address }: Watched, request: Omit<PatchRequest, 'manager'>): Promise<boolean> {
    const { client, operator } = this.#options;
    const record = cache.expectResponse(address);
    try {
      record(await client.patch(cache.kind, address, { ...request, manager: `${operator}/webhooks` }));
      return true;
    } catch (error) {
      if (!isApiError(error, 404, 409)) throw error;
      await cache.refresh(address);
      return false;
    }
  }
}

function problemsOf({ cache, address }: Watched): string[] {
  const { complete, problem } = cache.health(address.namespace) ?? {};
  if (problem) return complete ? [] : [problem];
  const isMissing = complete && !cache.kind.namespaced && !cache.known(address);
  return isMissing ? [`${titleOf(cache.kind, address)} is missing. Apply the operator's manifests`] : [];
}
