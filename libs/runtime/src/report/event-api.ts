/** Reads and writes the Events about a pass's primary. */
import { hash } from 'node:crypto';
import { Event } from '../kinds/built-in.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import type { EventDraft } from '../pass/findings.ts';
import { timestamp } from '../time/timestamp.ts';

const limits = { timeout: 5000 };

/** Returns when this Event last occurred, or `undefined` if the cluster does not have it. */
export async function lastOccurrence(pass: ActivePass, event: EventDraft): Promise<number | undefined> {
  const stored = await pass.environment.client.get(Event, addressOf(pass, event), limits);
  return stored?.lastTimestamp ? Date.parse(stored.lastTimestamp) : undefined;
}

/** Creates the Event, or raises its count. */
export async function sendEvent(pass: ActivePass, event: EventDraft): Promise<void> {
  const { client, effects, clock, operator } = pass.environment;
  const { apiVersion, kind, metadata } = pass.stored;
  const address = addressOf(pass, event);
  const lastTimestamp = timestamp(clock.now());

  const earlier = await client.get(Event, address, limits);
  if (earlier) {
    const body = { count: (earlier.count ?? 1) + 1, lastTimestamp };
    await effects.patch(Event, address, { type: 'merge', manager: operator, body, ...limits });
    return;
  }
  const body = {
    type: event.type,
    reason: event.reason,
    message: event.message,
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
  await effects.create(Event, address.namespace, body, limits);
}

/** An Event's name comes from its content, so a repeat finds the first, even after a restart. */
function addressOf(
  { environment, stored }: ActivePass,
  { reason, message }: EventDraft,
): { name: string; namespace: string } {
  const { name, namespace = 'default', uid } = stored.metadata;
  const digest = hash('sha256', [environment.operator, uid, reason, message].join('\n')).slice(0, 16);
  const words = name.toLowerCase().match(/[a-z0-9]+/g) ?? ['object'];
  return { name: `${words.join('-').slice(0, 200).replace(/-$/, '')}.${digest}`, namespace };
}
