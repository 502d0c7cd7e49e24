/**
 * What other versions of the operator have left on a primary. A dependent's id is stored in three places: in the field
 * manager of all that it wrote, in its condition, and for a run or an external object in a record in status.
 *
 *     the dependent has `formerly`      the manager and the record get the new id, so it goes on where the old one was
 *     no dependent has that id          nothing is deleted, because this may be a rollback. A Warning names the id
 */
import { byManager, byQuery } from '../cache/lookup.ts';
import { hasManager, withManagerRenamed } from '../fields/managed-fields.ts';
import type { Kind } from '../kinds/kind.ts';
import { managerName, managerNameFor, ownerLabel } from '../kinds/stored-names.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { DecideWrite } from '../objects/write.ts';
import type { ActivePass } from '../pass/active-pass.ts';
import { recordFields, recordsOf, storeRecords } from '../pass/records.ts';
import { warnOfUnknownDependent } from '../report/unknown-dependent.ts';
import type { Dependent } from './declared.ts';

export async function followEarlierVersions(pass: ActivePass, dependents: Dependent[]): Promise<void> {
  for (const dependent of dependents)
    if (dependent.formerly) await carryOver(pass, dependent, dependent.formerly);
  if (!pass.memory.hasLookedForUnknownDependents) warnOfUnknownDependents(pass, dependents);
  pass.memory.hasLookedForUnknownDependents = true;
}

/** Gives a dependent all that it made under its former id. */
async function carryOver(pass: ActivePass, { id, demands }: Dependent, formerly: string): Promise<void> {
  const { reader, writer, primaryWriter, controller, environment } = pass;
  const [from = '', to = ''] = [formerly, id].map((each) =>
    managerName(environment.operator, controller.name, each),
  );
  const rename = async (kind: Kind, objects: KubeObject[], old: string, next: string): Promise<void> => {
    for (const object of objects.filter((each) => hasManager(each, old)))
      await writer.change(kind, object.metadata, object, renaming(pass, kind, old, next));
  };

  for (const { kind, use } of demands) {
    const { uid, namespace } = pass.stored.metadata;
    const find = (lookup: ReturnType<typeof byQuery>): KubeObject[] =>
      reader.find(kind, lookup, { complete: false });
    if (use === 'owned') {
      await rename(kind, find(byQuery(namespace, uid)), from, to);
      await rename(
        kind,
        find(byQuery(undefined, undefined, { matchLabels: { [ownerLabel]: uid } })),
        from,
        to,
      );
    } else if (use === 'patched') {
      const [old, next] = [managerNameFor(pass.stored, from), managerNameFor(pass.stored, to)];
      await rename(kind, find(byManager(old)), old, next);
    }
  }
  if (hasManager(pass.stored, from)) await primaryWriter.change(renaming(pass, controller.kind, from, to));

  for (const field of recordFields) {
    const record = recordsOf(pass, field)[formerly];
    // If both ids have a record, the old one was written last: by an earlier version, after a rollback.
    if (record) await storeRecords(pass, field, { [id]: record, [formerly]: undefined });
  }
}

function renaming({ reader }: ActivePass, kind: Kind, from: string, to: string): DecideWrite<KubeObject> {
  return async (current) => {
    const whole = current && (await reader.live(kind, current.metadata));
    if (!whole || !hasManager(whole, from)) return undefined;
    return {
      type: 'merge',
      manager: to,
      body: { metadata: { managedFields: withManagerRenamed(whole, from, to) } },
    };
  };
}

/** Warns of each id that the primary, its status or its objects show, and that no dependent has. */
function warnOfUnknownDependents(pass: ActivePass, dependents: Dependent[]): void {
  const { stored, environment, controller } = pass;
  const prefix = managerName(environment.operator, controller.name, '');
  const found = new Set(recordFields.flatMap((field) => Object.keys(recordsOf(pass, field))));
  const lookup = byQuery(stored.metadata.namespace, stored.metadata.uid);
  const objects = environment.cache.owned.map((cache) => cache.find(lookup)).flat();
  for (const { metadata } of [stored, ...objects]) {
    for (const { manager } of metadata.managedFields ?? [])
      if (manager?.startsWith(prefix)) found.add(manager.slice(prefix.length).replace(/\/.*/, ''));
  }
  for (const { id } of dependents) found.delete(id);
  for (const id of found) warnOfUnknownDependent(pass, id);
}
