import type { ActivePass } from '../pass/active-pass.ts';
import { resultOfThrown } from '../outcome/halt.ts';
import { isPaused, pausedAnnotation } from '../kinds/stored-names.ts';
import { noResult, summarise, type PassResult } from '../pass/result.ts';
import { withCheckedSpec, withSalvagedSpec } from '../objects/parsing.ts';
import type { Definition } from './definition.ts';

/** Runs what the primary's state calls for: its workflow, its cleanup or nothing. Never throws. */
export function reconcile(definition: Definition, pass: ActivePass): Promise<PassResult> {
  return act(definition, pass).catch((error: unknown) => {
    const { outcome, recheck } = resultOfThrown(error);
    return { ...noResult, ...summarise([outcome], [recheck]) };
  });
}

async function act(definition: Definition, pass: ActivePass): Promise<PassResult> {
  if (!(await pass.primary.load())) return noResult;
  const { kind } = definition;
  const { stored } = pass.primary;

  if (isPaused(stored.metadata)) {
    const message = `Remove the annotation ${pausedAnnotation} to resume`;
    return { ...noResult, ready: { reason: 'Paused', message } };
  }
  const { cache, selector } = pass.environment;
  if (selector) for (const each of cache.kinds) await each.fetchLeftOut(stored, pass.deadline.signal);
  if (stored.metadata.deletionTimestamp) return cleanUp(definition, pass);
  if (!pass.selects(stored.metadata)) {
    const result = await definition.release(pass, withSalvagedSpec(kind, stored));
    return result.ready?.reason === 'Reconciled' ? { ...result, ready: undefined } : result;
  }
  return definition.reconcile(pass, withCheckedSpec(kind, stored));
}

async function cleanUp(definition: Definition, pass: ActivePass): Promise<PassResult> {
  const { primary } = pass;
  let result = noResult;
  if (primary.hasFinalizer) {
    result = await definition.cleanUp(pass, withSalvagedSpec(definition.kind, primary.stored));
    if (!result.ready) return result;
    const { reason, message } = result.ready;
    if (reason === 'Waiting') return { ...result, ready: { reason: 'Deleting', message } };
    if (reason !== 'Reconciled')
      return { ...result, ready: { ...result.ready, message: `Cannot finish deleting: ${message}` } };
    await primary.setFinalizer(false);
  }
  const remains = pass.environment.cache.of(definition.kind).known(primary.stored.metadata) !== undefined;
  const ready = remains
    ? ({ reason: 'Deleting', message: 'Waiting for other finalizers' } as const)
    : undefined;
  return { ...noResult, ready, events: result.events };
}
