import { isDeepStrictEqual } from 'node:util';
import { mergePatch } from '../fields/merge-patch.ts';
import { valueAt } from '../fields/path.ts';
import { asJson } from '../json.ts';
import { statusOf } from '../kinds/custom-resource.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { matchesLabels } from '../kinds/selector.ts';
import { isPaused } from '../kinds/stored-names.ts';
import type { KubeObject, Metadata } from '../kinds/wire.ts';
import type { DecideWrite, Write } from '../objects/write.ts';
import type { Writer } from '../objects/writer.ts';
import { outdated } from '../outcome/halt.ts';
import type { Environment } from './environment.ts';

/** The pass, as far as writes to its primary are concerned. */
interface Context {
  readonly environment: Environment;
  readonly controller: { kind: Kind };
  readonly writer: Writer;
  stored: KubeObject;
  selects(metadata: Metadata): boolean;
}

/** A pass's writes to its own primary: to its finalizers, its status and its patched fields. */
export class PrimaryWriter {
  readonly #pass: Context;
  #wasRelabelled = false;
  #lastWrite: Promise<unknown> | undefined;

  constructor(pass: Context) {
    this.#pass = pass;
  }

  /** True if a write found that somebody had changed labels or annotations. Another pass is then certain to follow. */
  get wasRelabelled(): boolean {
    return this.#wasRelabelled;
  }

  /** Dependents run side by side, so their writes take turns, each on the last one's result. */
  change(decide: DecideWrite<KubeObject, KubeObject>): Promise<KubeObject> {
    const write = (): Promise<KubeObject> => this.#change(decide, false);
    const result = this.#lastWrite?.then(write, write) ?? write();
    this.#lastWrite = result;
    return result;
  }

  /** `edit` returns the new list, or `undefined` to leave it. */
  async editFinalizers(edit: (finalizers: string[]) => string[] | undefined): Promise<void> {
    await this.change((primary) => {
      const finalizers = edit(primary.metadata.finalizers ?? []);
      return (
        finalizers && this.#set(primary, ['metadata', 'finalizers'], finalizers, { metadata: { finalizers } })
      );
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
  reportStatus(wanted: (primary: KubeObject) => object): Promise<unknown> {
    return this.#change((primary) => this.#setStatus(primary, wanted(primary)), true);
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
    const manager = this.#pass.environment.operator;
    const subresource = path[0] === 'status' ? 'status' : undefined;
    if (!this.#wasRelabelled) return { type: 'merge', manager, subresource, body };
    const tests = [['metadata', 'generation'], path].map((tested) => ({
      op: 'test' as const,
      path: `/${tested.join('/')}`,
      value: valueAt(primary, tested) ?? null,
    }));
    const steps = [...tests, { op: 'add' as const, path: `/${path.join('/')}`, value }];
    return { type: 'json', manager, subresource, steps };
  }

  async #change(decide: DecideWrite<KubeObject, KubeObject>, ignoreDeadline: boolean): Promise<KubeObject> {
    const { controller, writer, stored: seen } = this.#pass;
    const decideIfCurrent: DecideWrite<KubeObject> = (current) => {
      if (current === seen) return decide(seen);
      // All that the pass did follows from the primary, so any other change by somebody else outdates the pass.
      if (!current || !this.#isOnlyRelabelled(seen, current))
        return outdated(`${titleOf(seen, seen.metadata)} changed during the pass`);
      this.#wasRelabelled = true;
      return decide(current);
    };
    const stored = await writer.change(controller.kind, seen.metadata, seen, decideIfCurrent, {
      ignoreDeadline,
    });
    return (this.#pass.stored = stored ?? seen);
  }

  /** True if only labels or annotations differ, and none of them pauses the primary or changes whether it is selected. */
  #isOnlyRelabelled(before: KubeObject, after: KubeObject): boolean {
    const { selector = {} } = this.#pass.environment;
    const relevantPartsOf = ({ metadata, ...body }: KubeObject): unknown => {
      const { labels, annotations, resourceVersion, generation, managedFields, ...rest } = metadata;
      return [body, rest, isPaused(metadata), this.#pass.selects(metadata), matchesLabels(selector, labels)];
    };
    return isDeepStrictEqual(relevantPartsOf(before), relevantPartsOf(after));
  }
}
