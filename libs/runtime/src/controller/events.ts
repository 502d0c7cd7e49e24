import { hash } from 'node:crypto';
import { defineKind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { describeError } from '../telemetry/log.ts';
import type { ActivePass } from './active-pass.ts';
import { publishable, timestamp } from './status.ts';
import type { Verdict } from './verdict.ts';

export interface PendingEvent {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
}

export const Event = defineKind<KubeObject & { count?: number }>({ group: '', version: 'v1', kind: 'Event' });

const limits = { timeout: 5000 };

/** What makes two reports the same problem. A failure's text often changes with each retry. */
export function problemIn(
  { reason, message }: { reason: string; message: string },
  hasStatus: boolean,
): string | undefined {
  if (reason === 'Failed') return reason;
  // Without a status, an Event is the only place to say that an object waits.
  const isProblem = reason === 'InvalidSpec' || reason === 'Conflict' || (reason === 'Waiting' && !hasStatus);
  return isProblem ? `${reason} ${message}` : undefined;
}

/** Records a new problem, the end of one, and the Events that the pass asked for. Best effort. */
export async function recordEvents(pass: ActivePass, verdict: Verdict | undefined): Promise<void> {
  const { memory, redactor } = pass;
  const asked = new Map(pass.events.map((event) => [`${event.reason} ${event.message}`, event]));
  const news = [...asked].filter(([key]) => !memory.events.includes(key)).map(([, event]) => event);
  memory.events = [...asked.keys()];

  if (verdict?.reason === 'Reconciled') {
    if (memory.problem) news.push({ type: 'Normal', reason: 'Recovered', message: verdict.message });
    memory.problem = undefined;
  } else if (verdict) {
    const message = publishable(verdict.message, redactor.redact);
    const problem = problemIn({ ...verdict, message }, pass.definition.writesStatus);
    if (problem && problem !== memory.problem) news.push({ type: 'Warning', ...verdict });
    memory.problem = problem ?? memory.problem;
  }

  for (const event of news) {
    await record(pass, { ...event, message: publishable(event.message, redactor.redact) }).catch(
      (error: unknown) =>
        pass.log.debug(`Could not record the Event ${event.reason}: ${describeError(error)}`),
    );
  }
}

/** An Event's name comes from its content, so a repeat raises the count of the first, even after a restart. */
async function record({ environment, stored, memory }: ActivePass, event: PendingEvent): Promise<void> {
  const { client, clock, operator } = environment;
  const { apiVersion, kind, metadata } = stored;
  const digest = hash('sha256', [operator, metadata.uid, event.reason, event.message].join('\n')).slice(
    0,
    16,
  );
  const readable =
    metadata.name
      .toLowerCase()
      .match(/[a-z0-9]+/g)
      ?.join('-')
      .slice(0, 200)
      .replace(/-$/, '') ?? 'object';
  const address = { name: `${readable}.${digest}`, namespace: metadata.namespace ?? 'default' };
  const lastTimestamp = timestamp(clock.now());

  const earlier = await client.get(Event, address, limits);
  // A warning on the first pass after a start is the same trouble as before, not a second occurrence.
  if (earlier && event.type === 'Warning' && memory.passes === 0) return;
  environment.assertLeading();
  if (earlier) {
    const body = { count: (earlier.count ?? 1) + 1, lastTimestamp };
    await client.patch(Event, address, { type: 'merge', manager: operator, body, ...limits });
    return;
  }
  const body = {
    ...event,
    metadata: address,
    involvedObject: {
      apiVersion,
      kind,
      name: metadata.name,
      namespace: metadata.namespace,
      uid: metadata.uid,
    },
    source: { component: operator },
    reportingComponent: operator,
    count: 1,
    firstTimestamp: lastTimestamp,
    lastTimestamp,
  };
  await client.create(Event, address.namespace, body, limits);
}
