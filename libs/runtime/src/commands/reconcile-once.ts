import { concerns } from '../controller/concerns.ts';
import { reconcile } from '../controller/lifecycle.ts';
import { kindId, titleOf, type Kind } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';
import { ActivePass } from '../pass/active-pass.ts';
import { liveEffects } from '../objects/effects.ts';
import { listed } from '../objects/inbox.ts';
import { Memory } from '../pass/memory.ts';
import type { Outcome } from '../outcome/outcome.ts';
import type { WriteRecord } from '../report/write-record.ts';
import { EventReporter } from '../report/events.ts';
import { StatusReporter } from '../report/status.ts';
import { openLogs } from '../telemetry/log.ts';
import { systemClock } from '../time/clock.ts';
import { configure } from '../operator/configuration.ts';
import { openOneOff } from '../process/one-off.ts';
import type { Operator } from '../operator/operator.ts';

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
    wrap: (client) => ({ client, effects: liveEffects(client, () => undefined) }),
  });
  const { environment } = opened;
  opened.assertServed(definition.kind, address.namespace);
  const primary = environment.cache.of(kind).known(address);
  if (!primary || !concerns(definition, environment, primary))
    throw new Error(`${titleOf(kind, address)} does not exist, or the controller does not select it`);

  const pass = new ActivePass(environment, definition, new Memory(environment, () => undefined), primary, [
    listed,
  ]);
  const found = await reconcile(definition, pass);
  const before = pass.primary.stored;
  const result = await new StatusReporter().report(pass, found);
  await new EventReporter().report(pass, before, result);
  await pass.deadline.end();

  const { ready, outcomes, events, wakeAt } = result;
  return {
    ready: ready && { reason: ready.ownReason ?? ready.reason, message: ready.message },
    outcomes: Object.fromEntries(outcomes),
    writes: pass.writer.records,
    events: events.map(({ type, reason, message }) => ({ type, reason, message })),
    wakeAt: Number.isFinite(wakeAt) ? wakeAt : undefined,
  };
}
