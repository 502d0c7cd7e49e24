import type { KindCache } from '../../cache/kind-cache.ts';
import { everything } from '../../cache/lookup.ts';
import { isApiError } from '../../client/api-error.ts';
import { describeError } from '../../errors.ts';
import type { Kind } from '../../kinds/kind.ts';
import type { KubeObject } from '../../kinds/wire.ts';
import type { Environment } from '../../pass/environment.ts';
import { Redactor } from '../../telemetry/redaction.ts';
import type { Definition } from '../definition.ts';
import { hasFinalizer } from '../lifecycle.ts';
import { Queue, type TurnEnd } from '../queue.ts';

export const lookAgain: TurnEnd = { postponeBy: 2000 };

/**
 * Takes a finalizer of ours off objects of one kind that are not primaries. A pass cannot be trusted with that, because
 * the primary may be gone. A subclass says when to look, and which objects are free.
 */
export abstract class Holder {
  protected readonly definition: Definition;
  protected readonly environment: Environment;
  protected readonly cache: KindCache;
  protected readonly queue: Queue<undefined>;
  readonly #finalizer: string;

  constructor(definition: Definition, environment: Environment, kind: Kind, finalizer: string) {
    const { cache, clock, logs, secretSettings } = environment;
    const log = logs(new Redactor(secretSettings).redact, () => ({ controller: definition.name }));
    this.definition = definition;
    this.environment = environment;
    this.cache = cache.of(kind);
    this.#finalizer = finalizer;
    this.queue = new Queue({
      concurrency: 4,
      clock,
      run: ({ key }) =>
        this.review(key).catch((error: unknown) => {
          log.warn(`Cannot take ${finalizer} off ${kind.plural} in ${key} yet: ${describeError(error)}`);
          return { postponeBy: 5000 };
        }),
    });
  }

  start(): void {
    const notice = (object: KubeObject | undefined): void => {
      if (object && this.isHeld(object)) this.noticed(object);
    };
    this.cache.subscribe(everything, { receive: ({ after }) => notice(after) });
    this.cache.find(everything).forEach(notice);
  }

  stop(): Promise<void> {
    return this.queue.stop();
  }

  /** Is told of each held object at the start, and after each change to it. */
  protected abstract noticed(object: KubeObject): void;

  /** Lets go of what is free, under a key that was queued. */
  protected abstract review(key: string): Promise<TurnEnd>;

  protected isHeld({ metadata }: KubeObject): boolean {
    return !!metadata.finalizers?.includes(this.#finalizer);
  }

  protected needsCleanup(primary: KubeObject): boolean {
    return hasFinalizer(this.definition, this.environment, primary);
  }

  protected async letGo({ metadata }: KubeObject): Promise<void> {
    const { effects, operator: manager } = this.environment;
    const { uid, resourceVersion } = metadata;
    const finalizers = metadata.finalizers?.filter((name) => name !== this.#finalizer);
    const body = { metadata: { uid, resourceVersion, finalizers } };
    await effects.patch(this.cache.kind, metadata, { type: 'merge', manager, body });
  }
}

/** For `catch` on a read of primaries. If their CRD has been deleted, there are none. */
export function ignoreMissingCrd(error: unknown): undefined {
  if (!isApiError(error, 404)) throw error;
}
