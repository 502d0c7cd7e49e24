import { getsPasses } from '../controller/lifecycle.ts';
import { runPass } from '../controller/run-pass.ts';
import { kindId, titleOf, type Kind } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';
import { listed } from '../objects/inbox.ts';
import { configure } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';
import { readyAfter, type Outcome } from '../outcome/outcome.ts';
import { ActivePass } from '../pass/active-pass.ts';
import { Memory } from '../pass/memory.ts';
import { openOneOff } from '../process/one-off.ts';
import { recordOf, type WriteRecord } from '../report/write-record.ts';
import { openLogs } from '../telemetry/log.ts';
import { systemClock } from '../time/clock.ts';

/** How `reconcileOnce` starts the operator. */
export interface OnceOptions {
  /** As on its command line. */
  flags: string[];
  /** In place of the process's environment. */
  env: Record<string, string | undefined>;
  /** The time, in milliseconds since the epoch. It stands still during the pass. Default: the real time. */
  now?: number | undefined;
  /** The controller's name. Needed only if several reconcile the kind. */
  controller?: string | undefined;
}

/** What one pass did, and what it came to. */
export interface PassReport {
  /** The reason and message of Ready. `undefined` if the primary has gone or is no longer selected. */
  ready: { reason: string; message: string } | undefined;
  /** How each dependent that has a condition ended, by id. */
  outcomes: Record<string, Outcome>;
  /** Its changes in order, without Events. */
  writes: WriteRecord[];
  /** The Events that it asked for with `warn` and `note`. */
  events: { type: 'Normal' | 'Warning'; reason: string; message: string }[];
  /** The earliest time that it asked for with `wakeAt`. */
  wakeAt: number | undefined;
}

/**
 * Runs one real pass in this process, as the first after a start. It holds no Lease, so no other replica may be
 * running. Tests reach it through the kit's `runPass`.
 */
export async function reconcileOnce(
  operator: Operator,
  kind: Pick<Kind, 'apiVersion' | 'kind'>,
  address: Address,
  options: OnceOptions,
): Promise<PassReport> {
  const { now, controller } = options;
  const candidates = operator.controllers.filter(
    ({ name, definition }) => kindId(definition.kind) === kindId(kind) && name === (controller ?? name),
  );
  const { definition } = candidates[0] ?? {};
  if (!definition)
    throw new Error(
      `${operator.name} has no controller ${controller ? `"${controller}" ` : ''}of ${kindId(kind)}`,
    );
  if (candidates.length > 1)
    throw new Error(`Give one of these as "controller": ${candidates.map(({ name }) => name).join(', ')}`);

  const configuration = await configure(operator, options.flags, options.env);
  await using opened = await openOneOff(operator, {
    configuration,
    logs: await openLogs(process.stderr, configuration.flags.logLevel, 'json'),
    clock: { ...systemClock, now: () => now ?? systemClock.now() },
  });
  const { environment } = opened;
  opened.assertServed(definition.kind, address.namespace);
  const primary = environment.cache.of(kind).known(address);
  if (!primary || !getsPasses(definition, environment, primary))
    throw new Error(`${titleOf(kind, address)} does not exist, or the controller does not select it`);

  const memory = new Memory(environment, { wake: () => undefined });
  const pass = new ActivePass(definition, environment, memory, primary, [listed]);
  const outcome = await runPass(pass);
  await pass.deadline.unfinished;
  return {
    ready: outcome.state === 'absent' ? undefined : readyAfter(outcome),
    outcomes: Object.fromEntries(pass.outcomes),
    writes: pass.changes.map(recordOf),
    events: pass.events.map(({ type, reason, message }) => ({ type, reason, message })),
    wakeAt: Number.isFinite(pass.wakeTime) ? pass.wakeTime : undefined,
  };
}
