import { milliseconds, type Pass } from '@windlass/runtime';
import { contentOf, type Content, type Needs } from './content.ts';
import { mostListed, type SecretWatch } from './resource.ts';

/** The latest change to the watched content. The controller stores it in the status. */
export interface Change extends Content {
  /** When the content last changed, or was first seen. */
  time: string;
  /** The ids of the objects that changed. */
  changed: string[] | undefined;
  restart: 'none' | 'later' | 'now';
}

/**
 * Compares the watched objects with the status. One change always takes two passes, even with no debounce:
 *
 * 1. The first pass sees new content and returns `restart: 'later'`. The status stores the time of the change.
 * 2. After the debounce, a pass returns `restart: 'now'`. That stored time is written into the pod templates.
 *
 * If the operator crashes during the second pass, it writes the same time again, which restarts nothing. So a crash
 * neither loses a restart nor repeats one.
 */
export async function latestChange(pass: Pass<SecretWatch>, needs: Needs): Promise<Change> {
  const { spec, status = {} } = pass.primary;
  const content = await contentOf(pass.primary, needs);
  const { changes, missing } = content;

  const now = new Date(pass.now).toISOString();
  const time = changes ? now : (status.lastChangeTime ?? now);
  // Changes add up until the restart, so that its Event names all of them.
  const earlier = new Set(status.restartPending ? status.changed : []);
  const changed = changes ? [...earlier.union(changes)].slice(0, mostListed) : status.changed;
  const change = { ...content, time, changed };

  const isPending = changes !== undefined || status.restartPending;
  if (!isPending || spec.restart.length === 0) return { ...change, restart: 'none' };
  // If all that changed has gone missing since, there is nothing yet to restart for.
  if (changed?.length && changed.every((id) => missing.has(id))) return { ...change, restart: 'later' };

  // A restart is due once the debounce is over and the change is stored in the status, which a new one is not yet.
  const due = Date.parse(time) + milliseconds(spec.debounce);
  if (!changes && pass.now >= due) return { ...change, restart: 'now' };
  pass.wakeAt(due);
  pass.note('SecretsChanged', `A restart follows once nothing has changed for ${spec.debounce}`);
  return { ...change, restart: 'later' };
}
