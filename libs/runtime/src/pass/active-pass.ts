import { randomUUID } from 'node:crypto';
import { versionOf } from '../cache/versions.ts';
import { titleOf, type Kind } from '../kinds/kind.ts';
import { keyOf, type KubeObject, type Metadata } from '../kinds/wire.ts';
import type { UseService } from '../settings/service.ts';
import type { Log } from '../telemetry/log.ts';
import type { Measure } from '../telemetry/author-metrics.ts';
import { Redactor } from '../telemetry/redaction.ts';
import { Deadline } from '../time/deadline.ts';
import type { Environment } from './environment.ts';
import { outdated, throwIfHalted } from '../outcome/halt.ts';
import type { Memory } from './memory.ts';
import { managerName } from '../kinds/stored-names.ts';
import type { Trigger } from './pass.ts';
import { Primary } from './primary.ts';
import { Reader } from '../objects/reader.ts';
import { Writer } from '../objects/writer.ts';

/** What a pass needs to know of its controller. */
export interface ControllerFacts {
  name: string;
  kind: Kind;
  writesStatus: boolean;
  select?: ((metadata: Metadata, use: UseService) => boolean) | undefined;
  /** The types of the conditions that its workflow declares. */
  conditions: string[];
  /** Keys of Secrets whose values need no redaction. */
  nonSecretKeys: string[];
}

/** The runtime's side of a running pass: the tools that dependents work with. Authors get a `Pass`. */
export class ActivePass {
  readonly id = randomUUID();
  readonly environment: Environment;
  readonly controller: ControllerFacts;
  readonly memory: Memory;
  readonly triggers: Trigger[];
  readonly now: number;
  readonly deadline: Deadline;
  readonly redactor: Redactor;
  readonly log: Log;
  readonly reader: Reader;
  readonly writer: Writer;
  readonly primary: Primary;
  /** In a plan, the dependents that cannot say what they would do. */
  readonly unplanned: string[] = [];

  constructor(
    environment: Environment,
    controller: ControllerFacts,
    memory: Memory,
    cached: KubeObject,
    triggers: Trigger[],
  ) {
    const { cache, client, clock, logs, operator, selector } = environment;
    const { inbox } = memory;
    this.environment = environment;
    this.controller = controller;
    this.memory = memory;
    this.triggers = triggers;
    this.now = clock.now();
    const deadline = (this.deadline = new Deadline(clock, environment.passTimeout));
    const redactor = (this.redactor = new Redactor(environment.secretSettings, controller.nonSecretKeys));
    this.log = logs(redactor.redact, {
      controller: controller.name,
      object: keyOf(cached.metadata),
      pass: this.id,
    });
    const reader = (this.reader = new Reader({
      cache,
      client,
      inbox,
      redactor,
      deadline,
      home: cached.metadata.namespace,
    }));
    const writer = (this.writer = new Writer({
      environment,
      reader,
      inbox,
      redactor,
      deadline,
      log: this.log,
    }));
    this.primary = new Primary(cached, {
      ...controller,
      ...{ operator, selector, reader, writer },
      select: (metadata) => this.selects(metadata),
    });
  }

  /** False if the controller's `select` leaves out a primary with this metadata. */
  selects(metadata: Metadata): boolean {
    return this.controller.select?.(metadata, this.environment.use) !== false;
  }

  managerOf(dependent: string): string {
    return managerName(this.environment.operator, this.controller.name, dependent);
  }

  /** See `Pass.confirm`. */
  async confirm(object: KubeObject): Promise<void> {
    throwIfHalted();
    const { stored, wasRelabelled } = this.primary;
    // The pass's own writes, such as the finalizer, may be newer than the author's copy of the primary.
    const expected = object.metadata.uid === stored.metadata.uid && !wasRelabelled ? stored : object;
    const live = await this.reader.live(object, object.metadata, this.deadline.signal);
    if (!live || versionOf(live) !== versionOf(expected))
      outdated(`${titleOf(object, object.metadata)} changed during the pass`);
    this.deadline.assertActive();
    this.environment.assertLeading();
  }

  /** See `Pass.measure`. */
  measure(measure: Measure, value: number | undefined): void {
    const { namespace = '', name } = this.primary.stored.metadata;
    const own = measure.controllerLabel !== false && { controller: this.controller.name };
    const labels = { ...own, namespace, name };
    const { metrics } = this.environment;
    metrics.authors.set(measure, labels, value);
    this.memory.trackGauge(measure.name, () => metrics.authors.set(measure, labels, undefined));
  }
}
