import type { ActivePass } from '../pass/active-pass.ts';

/** Says that another version of the operator had a dependent which this one lacks. */
export function warnOfUnknownDependent(pass: ActivePass, id: string): void {
  if (pass.controller.formerIds.includes(id)) return;
  const message = `Another version of the operator had the dependent ${id}. If that made anything, it stays, even after a deletion. If it was renamed, the new one needs formerly: '${id}'`;
  pass.warn('UnknownDependent', message);
  if (pass.memory.isFirstMention(`unknown ${id}`)) pass.log.warn(message);
}
