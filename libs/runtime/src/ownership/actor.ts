import type { ActivePass } from '../pass/active-pass.ts';

/** A dependent at work: the pass that it is in, and the field manager under which it writes. */
export interface Actor {
  pass: ActivePass;
  manager: string;
  /** Set if its patches go to an object's status. */
  subresource?: 'status';
}
