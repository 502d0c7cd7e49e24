import { Secret, secretText, type Job } from '@windlass/runtime';
import type { RunningOperator, TestNamespace } from '../cluster/cluster.ts';
import type { Change } from '../cluster/history.ts';
import { KubeEvent } from '../cluster/kinds.ts';
import type { Collection } from './collections.ts';
import { ownerAnnotation, type AnyObject } from './stored.ts';

/** A Secret also holds what may be shown, such as a host or a certificate. Keys like these hold what may not. */
const secretKey = /pass|pwd|token|secret|credential|key$/i;
/** A shorter value could turn up by chance. */
const shortestSecret = 8;

/** Follows one run, for the rules that hold at every moment: no Job runs twice at once, and no secret is shown. */
export class Witness {
  readonly #operator: RunningOperator;
  readonly #namespace: TestNamespace;
  readonly #logStart: number;
  /** For the UID of each unfinished Job: its name, and which dependent of which resource made it. */
  readonly #running = new Map<string | undefined, { name: string; maker: string }>();
  /** For each value, where it was stored. */
  readonly #secrets = new Map<string, string>();
  readonly #statuses = new Set<string>();
  #overlap: string | undefined;

  constructor(operator: RunningOperator, namespace: TestNamespace) {
    this.#operator = operator;
    this.#namespace = namespace;
    this.#logStart = operator.output.length;
  }

  see({ kind, withStatus }: Collection, change: Change<AnyObject>): void {
    if (withStatus) this.#statuses.add(JSON.stringify(change.object.status ?? {}));
    if (kind === 'Secret') this.#learn(change.object as Secret);
    if (kind === 'Job') this.#seeJob(change as Change<Job>);
  }

  get runningJobs(): string[] {
    return [...this.#running.values()].map(({ name }) => name);
  }

  get knowsSecrets(): boolean {
    return this.#secrets.size > 0;
  }

  /** Throws if a rule has been broken so far. */
  async check(): Promise<void> {
    if (this.#overlap) throw new Error(this.#overlap);
    const [secrets, events] = await Promise.all([
      this.#namespace.list(Secret),
      this.#namespace.list(KubeEvent),
    ]);
    for (const secret of secrets) this.#learn(secret);
    this.assertNoSecretIn("the operator's log", this.#operator.output.slice(this.#logStart));
    this.assertNoSecretIn('an Event', JSON.stringify(events));
    this.assertNoSecretIn('a status', [...this.#statuses].join());
  }

  assertNoSecretIn(place: string, text: string): void {
    for (const [value, source] of this.#secrets) {
      const spellings = [value, JSON.stringify(value).slice(1, -1), Buffer.from(value).toString('base64')];
      if (spellings.some((each) => text.includes(each))) throw new Error(`${source} is in ${place}.`);
    }
  }

  #learn(secret: Secret): void {
    for (const [key, value] of Object.entries(secretText(secret)))
      if (secretKey.test(key) && value.length >= shortestSecret)
        this.#secrets.set(value, `The value of "${key}" in the Secret ${secret.metadata.name}`);
  }

  #seeJob({ type, object: { metadata, status } }: Change<Job>): void {
    const { uid, name, annotations, managedFields } = metadata;
    const owner = annotations?.[ownerAnnotation];
    const hasEnded = status?.conditions?.some((each) => ['Complete', 'Failed'].includes(each.type));
    this.#running.delete(uid);
    if (!owner || hasEnded || type === 'DELETED') return;
    const maker = `${owner} ${managedFields?.find(({ operation }) => operation === 'Apply')?.manager ?? ''}`;
    const twin = this.#running.values().find((other) => other.maker === maker);
    if (twin) this.#overlap ??= `The Jobs ${twin.name} and ${name} ran at the same time.`;
    this.#running.set(uid, { name, maker });
  }
}
