import type { ActivePass } from '../pass/active-pass.ts';

/** Says that another version of the operator had a dependent which this one lacks. */
export function warnOfUnknownDependent(pass: ActivePass, id: string): void {
  if (pass.controller.formerIds.includes(id)) return;
  pass.warn(
    'UnknownDependent',
    `Another version of the operator had the dependent ${id}, and whatever that made stays as it is. If it was renamed, the new one needs formerly: '${id}'`,
  );
}
