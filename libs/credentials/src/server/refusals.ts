/**
 * These checks keep an application from being switched to other data without anybody noticing, as could happen after a
 * restore, and a resource from getting what is not its own. Status and a restored Secret can only stop the operator.
 */
import { reject } from '@windlass/runtime';
import { namespaceOf } from '../claims/notes.ts';
import { hasOurClaim, isUnderItsClaim } from '../claims/rules.ts';
import { isAccount, verbsFor } from '../claims/write.ts';
import type { Found } from '../driver/verbs.ts';
import { looksDerived } from '../resource/names.ts';
import type { Named } from '../resource/users.ts';
import { capitalised, type Site } from './site.ts';

export const guide = "The steps are in Windlass's docs/backup.md";

/** Rejects with `Conflict` if `source`, such as `status.userName`, records another name than `field` now gives. */
export function assertSameName(
  source: string,
  recorded: string | undefined,
  { name, field }: Pick<Named, 'name' | 'field'>,
): void {
  if (recorded === undefined || recorded === name) return;
  const move = field.startsWith('spec.')
    ? `, or give the earlier name in ${field} and have its claim handed over`
    : '';
  reject(
    'Conflict',
    `${source} is ${recorded}, but the operator would now use ${name}, so nothing is changed. ` +
      `Go back to the earlier namespace, name and --installation${move}. ${guide}`,
  );
}

export function rejectOtherServer(source: string): never {
  return reject(
    'Conflict',
    `${source} names another server, and this one lacks what the resource has, or the claim on it, so nothing is changed. ` +
      `Aim the operator at the earlier server, or copy the data and its claims to this one. ` +
      `To delete the resource without cleanup, set spec.deletionPolicy to Orphan. ${guide}`,
  );
}

/** Rejects with `Conflict` unless the thing is ours, is about to be `takenOver`, or is free and may be made. */
export async function assertAvailable(
  site: Site,
  thing: Found,
  { field, isDerived, recorded, wanted, takenOver }: Named & { wanted: unknown; takenOver: Found[] },
): Promise<void> {
  const { options, owner, pass } = site;
  const { claim } = thing;
  const { namespace, name } = pass.primary.metadata;
  // To start again means to delete the resource, and with one that has been in use, that may drop its data.
  const alternative = recorded.name === undefined ? `, or start again with another ${field}` : '';
  const conflict = (problem: string): never => reject('Conflict', problem + alternative);
  // The message does not name the owner, who may be in another namespace.
  const taken = (problem: string, from: string): never =>
    conflict(
      `${capitalised(thing.title)} is not this resource's: it ${problem}. Ask an administrator to hand it over with "hand-over ${namespace}/${name} --from ${from}"`,
    );

  if (claim && claim.owner !== owner) taken('belongs to another resource', '<its owner>');
  if (claim && !hasOurClaim(thing, site) && !takenOver.includes(thing)) {
    const doubt = namespaceOf(thing)
      ? 'belongs to a resource of the same name in another cluster, or in an earlier namespace of this name'
      : 'has a claim that does not say which cluster it is for';
    taken(`${doubt}, and no Secret here has its current password`, owner);
  }
  if (!isUnderItsClaim(thing)) taken('was made by somebody else', 'none');
  const naming = (isAccount(thing) ? undefined : options.data) ?? options.account;
  if (!claim && !isDerived && looksDerived(thing.name, naming))
    taken('has the form of a name that is derived for another resource', 'none');
  const problem = await verbsFor(site, thing).whyUnavailable?.(thing, { wanted, isDerived });
  if (problem) conflict(problem);
}
