import { isDeepStrictEqual } from 'node:util';
import { mergePatch } from '../fields/merge-patch.ts';
import { valueAt } from '../fields/path.ts';
import { asJson } from '../json.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { matchesLabels } from '../kinds/selector.ts';
import type { KubeObject, LabelSelector, Metadata } from '../kinds/wire.ts';
import { outdated } from '../outcome/halt.ts';
import { finalizerName, isPaused } from '../kinds/stored-names.ts';
import type { Reader } from '../objects/reader.ts';
import type { ChangeOptions, DecideWrite, Write, Writer } from '../objects/writer.ts';

export interface PrimaryOptions {
  operator: string;
  /** The controller's name. */
  name: string;
  kind: Kind;
  select?: ((metadata: Metadata) => boolean) | undefined;
  /** The value of `--selector`. */
  selector: LabelSelector | undefined;
  reader: Reader;
  writer: Writer;
}

/** The object that a pass reconciles, and the pass's writes to it: its finalizer, its status and patches. */
export class Primary {
  readonly #options: PrimaryOptions;
  readonly #finalizer: string;
  #stored: KubeObject;
  #wasRelabelled = false;
  #lastWrite: Promise<unknown> = Promise.resolve();

  constructor(cached: KubeObject, options: PrimaryOptions) {
    this.#stored = cached;
    this.#options = options;
    this.#finalizer = finalizerName(options.operator, options.name);
  }

  /** The primary as this pass first read it, or as the pass's last write left it. */
  get stored(): KubeObject {
    return this.#stored;
  }

  /** True if a write found that somebody had changed labels or annotations. Another pass is then certain to follow. */
  get wasRelabelled(): boolean {
    return this.#wasRelabelled;
  }

  get hasFinalizer(): boolean {
    return this.#stored.metadata.finalizers?.includes(this.#finalizer) ?? false;
  }

  /** Reads the whole object, of which the cache may hold only metadata. Returns false if it has gone. */
  async load(): Promise<boolean> {
    const { kind, reader } = this.#options;
    const { metadata } = this.#stored;
    const whole = await reader.getUntracked(kind, metadata);
    if (whole?.metadata.uid !== metadata.uid) return false;
    this.#stored = whole;
    return true;
  }

  /** Writes to the primary. Dependents run side by side, so their writes take turns, each on the last one's result. */
  change(decide: DecideWrite<KubeObject, KubeObject>): Promise<KubeObject> {
    const write = (): Promise<KubeObject> => this.#change(decide, {});
    const result = this.#lastWrite.then(write, write);
    this.#lastWrite = result;
    return result;
  }

  async setFinalizer(wanted: boolean): Promise<void> {
    if (wanted === this.hasFinalizer) return;
    await this.change((primary) => {
      if (wanted === this.hasFinalizer) return undefined;
      const others = primary.metadata.finalizers?.filter((name) => name !== this.#finalizer) ?? [];
      const finalizers = wanted ? [...others, this.#finalizer] : others;
      return this.#set(primary, ['metadata', 'finalizers'], finalizers, { metadata: { finalizers } });
    });
  }

  /** See `Pass.checkpoint`. `fieldsFor` is asked when the write's turn has come, so it sees all earlier ones. */
  async checkpoint(fieldsFor: (primary: KubeObject) => object): Promise<void> {
    let fields = {};
    const stored = await this.change((primary) =>
      this.#setStatus(primary, asJson({ ...statusOf(primary), ...(fields = fieldsFor(primary)) })),
    );
    const dropped = Object.keys(asJson(fields)).find(
      (name) => valueAt(fields, [name]) !== null && valueAt(stored, ['status', name]) === undefined,
    );
    if (dropped)
      throw new Error(`The API server did not store status.${dropped}. Install this version's CRD`);
  }

  /** The pass's last write, if the status differs. It ignores the deadline: an overdue pass most needs reporting. */
  async reportStatus(wanted: (primary: KubeObject) => object): Promise<void> {
    await this.#change((primary) => this.#setStatus(primary, wanted(primary)), { ignoreDeadline: true });
  }

  #setStatus(primary: KubeObject, wanted: object): Write<KubeObject> | undefined {
    const status = mergePatch(statusOf(primary), wanted);
    return status && this.#set(primary, ['status'], wanted, { status });
  }

  /**
   * Sets one field, normally by the merge patch `body`, which is conditional on the resourceVersion. A tool that
   * keeps changing labels or annotations could make that fail for ever. So after one such conflict we send a JSON
   * patch, which tests only the generation and the field itself.
   */
  #set(primary: KubeObject, path: string[], value: object, body: object): Write<KubeObject> {
    const target = {
      manager: this.#options.operator,
      subresource: path[0] === 'status' ? ('status' as const) : undefined,
    };
    if (!this.#wasRelabelled) return { ...target, type: 'merge', body };
    const tests = [['metadata', 'generation'], path].map((tested) => ({
      op: 'test' as const,
      path: `/${tested.join('/')}`,
      value: valueAt(primary, tested) ?? null,
    }));
    return { ...target, type: 'json', steps: [...tests, { op: 'add', path: `/${path.join('/')}`, value }] };
  }

  async #change(decide: DecideWrite<KubeObject, KubeObject>, options: ChangeOptions): Promise<KubeObject> {
    const { kind, writer } = this.#options;
    const seen = this.#stored;
    const decideIfCurrent: DecideWrite<KubeObject> = (current) => {
      if (current === seen) return decide(seen);
      // All that the pass did follows from the primary, so any other change by somebody else outdates the pass.
      if (!current || !this.#isOnlyRelabelled(seen, current))
        return outdated(`${titleOf(kind, seen.metadata)} changed during the pass`);
      this.#wasRelabelled = true;
      return decide(current);
    };
    return (this.#stored =
      (await writer.change(kind, seen.metadata, seen, decideIfCurrent, options)) ?? seen);
  }

  /** True if only labels or annotations differ, and none of them pauses the primary or changes whether it is selected. */
  #isOnlyRelabelled(before: KubeObject, after: KubeObject): boolean {
    const { select, selector = {} } = this.#options;
    const relevantPartsOf = ({ metadata, ...body }: KubeObject): unknown => {
      const { labels, annotations, resourceVersion, generation, managedFields, ...rest } = metadata;
      return [body, rest, isPaused(metadata), select?.(metadata), matchesLabels(selector, labels)];
    };
    return isDeepStrictEqual(relevantPartsOf(before), relevantPartsOf(after));
  }
}
