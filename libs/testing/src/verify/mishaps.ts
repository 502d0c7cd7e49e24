/** Ordinary things that a person does, and what each may cost. `mishap-trials.ts` picks the moments. */
import { Namespace } from '@windlass/runtime';
import { RequestError } from '../cluster/api.ts';
import type { Difference } from './expectation.ts';
import type { BackupOptions } from './restore.ts';
import type { Run } from './run.ts';
import { isPrimary, kindIn } from './state.ts';
import type { Stored } from './stored.ts';

export const readyReason = 'status.conditions.Ready.reason';

/** What a person can do to a resource, its objects or the operator. */
export type Mishap =
  | 'replaced'
  | 'restored'
  | 'restored without status'
  | 'object deleted'
  | 'object edited'
  | 'broken'
  | 'namespace deleted'
  | 'upgraded';

/** One mishap, ready to happen in any run of a story. */
export interface Incident {
  mishap: Mishap;
  /** Such as `Secret shop`, if it concerns one object. */
  target?: string;
  happen: (run: Run) => Promise<unknown>;
  needsDowntime?: boolean;
  /** True if it would destroy the only record of something. The operator may start that afresh, or say that it cannot. */
  destroys?: (run: Run) => boolean;
  /** The differences from the undisturbed run that the mishap makes by itself. */
  excuses?: (difference: Difference) => boolean;
}

const isOfJob = ({ title, path }: Difference): boolean =>
  kindIn(title) === 'Job' || path.startsWith('status.runs.');
const isStatusDetail = ({ path }: Difference): boolean => path.startsWith('status.') && path !== readyReason;
const isInSecret = ({ title, path }: Difference): boolean =>
  title.startsWith('Secret ') && path.startsWith('data.');
const isRenewal = (difference: Difference): boolean => isOfJob(difference) || difference.sort === 'renewal';

/** `kubectl replace`, with a file that has no finalizers. In mid-step it has the annotations, which may be that step. */
export function replaced(primaryKinds: string[], { inMidStep = false } = {}): Incident {
  return {
    mishap: 'replaced',
    async happen(run) {
      for (const primary of await run.primaries())
        await primary.replace(({ metadata: { finalizers, annotations, ...metadata }, ...body }) => ({
          ...body,
          metadata: { ...metadata, ...(inMidStep && { annotations }) },
        }));
    },
    excuses: ({ title, path }) => isPrimary(title, primaryKinds) && path.startsWith('metadata.annotations.'),
  };
}

/** See `restoreFromBackup`. */
export function restored({ withStatus }: BackupOptions): Incident {
  return {
    mishap: withStatus ? 'restored' : 'restored without status',
    happen: (run) => run.restore({ withStatus }),
    needsDowntime: true,
    destroys: (run) => !withStatus || run.hasRunningJob,
    excuses: (difference) =>
      (isRenewal(difference) && !isInSecret(difference)) || (!withStatus && isStatusDetail(difference)),
  };
}

/** Somebody deletes or edits the `index`th owned object of a kind. */
export function tampered(
  mishap: 'object deleted' | 'object edited',
  target: string,
  index: number,
): Incident {
  return {
    mishap,
    target,
    async happen(run) {
      const owned = (await run.objects()).filter(
        ({ isOwned, collection }) => isOwned && collection.kind === kindIn(target),
      );
      const victim = owned[index];
      if (victim) await (mishap === 'object deleted' ? victim.delete() : edit(victim));
    },
    destroys: () => true,
    excuses: isRenewal,
  };
}

/** Makes the first change to one of the operator's fields that the API server allows, or else removes the labels. */
async function edit(victim: Stored): Promise<void> {
  const { metadata, status, ...body } = victim.object;
  const applied: unknown =
    metadata.managedFields?.find(({ operation }) => operation === 'Apply')?.fieldsV1 ?? {};
  const isSecret = victim.collection.kind === 'Secret';
  for (const patch of editsOf(body, applied as object, isSecret ? btoa('edited') : 'edited')) {
    try {
      await victim.patch(patch as object);
      return;
    } catch (error) {
      if (!(error instanceof RequestError && [400, 422].includes(error.status))) throw error;
    }
  }
  await victim.patch({ metadata: { labels: null } });
}

/** A merge patch for each text or number in `value` that `fields`, a part of `managedFields`, names. */
function editsOf(value: unknown, fields: object, text: string): unknown[] {
  if (typeof value === 'string') return [text];
  if (typeof value === 'number') return [value + 1];
  if (typeof value !== 'object' || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) => {
    const below = (fields as Record<string, object | undefined>)[`f:${key}`];
    return below ? editsOf(inner, below, text).map((patch) => ({ [key]: patch })) : [];
  });
}

export const namespaceDeleted: Incident = {
  mishap: 'namespace deleted',
  async happen({ namespace: { cluster, name } }) {
    await cluster.delete(Namespace, name);
    // Kubernetes writes these conditions once it has asked for the deletion of all that is inside.
    await cluster.eventually(async () => {
      const found = await cluster.find(Namespace, name);
      return !found || !!found.status?.conditions;
    });
  },
};

/** The spec becomes one that the operator rejects. That must show, and remove nothing. Then it is put right. */
export function broken(breakSpec: (namespace: Run['namespace']) => Promise<unknown>): Incident {
  return {
    mishap: 'broken',
    async happen(run) {
      const [primaries, before] = [await run.primaries(), await run.objects()];
      await breakSpec(run.namespace);
      await run.waitUntilQuiet();
      if (await run.isReady()) throw new Error('It is Ready with the spec that "broken" gave it.');
      const left = (await run.objects()).map(({ title }) => title);
      const lost = before.find(({ title }) => !left.includes(title));
      if (lost) throw new Error(`${lost.title} was deleted while the spec was broken.`);
      for (const primary of primaries)
        await primary.replace((latest) => ({ ...latest, spec: primary.object.spec }));
    },
  };
}
