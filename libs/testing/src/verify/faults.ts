import { setTimeout as sleep } from 'node:timers/promises';
import type { RunningOperator } from '../cluster/cluster.ts';
import type { FaultProxy } from '../proxy/fault-proxy.ts';
import type { Fault, FaultMatch } from '../proxy/fault.ts';

/** What can happen to a write to the API server, or after a `pass.effect`. */
export type WriteFault =
  'killed before' | 'killed after' | 'response lost' | 'watch held back' | 'killed after an effect';

export const effectFault = 'killed after an effect';

type RequestFault = Exclude<WriteFault, typeof effectFault>;

/** A fault that is set up, and waits for one particular moment. */
export interface Trap {
  hasStruck: () => boolean;
  /** Call it once it has struck. It completes the fault, for example by a kill and a restart, and removes it. */
  spring: () => Promise<void>;
}

type SetTrap = (write: FaultMatch, proxy: FaultProxy, operator: RunningOperator) => Trap;

/** Long enough for the operator to go on without the events. */
const heldFor = 1000;

export function trapOf(fault: Fault, spring: Trap['spring']): Trap {
  return { hasStruck: () => fault.hits.length > 0, spring };
}

async function crash(operator: RunningOperator, fault: Fault): Promise<void> {
  await operator.kill();
  fault.remove();
  await operator.start();
}

export const traps: Record<RequestFault, SetTrap> = {
  'killed before'(write, proxy, operator) {
    const fault = proxy.hold(write);
    // Removing the hold would send the request on to the API server. This second fault drops it instead.
    const dropped = proxy.reset(write);
    return trapOf(fault, () => crash(operator, fault).finally(() => dropped.remove()));
  },
  'killed after'(write, proxy, operator) {
    const fault = proxy.holdResponse(write);
    return trapOf(fault, () => crash(operator, fault));
  },
  'response lost': (write, proxy) => trapOf(proxy.loseResponse(write), () => Promise.resolve()),
  'watch held back'(write, proxy) {
    // A delay of 0 changes nothing. It only records the write, so that we know which resource's events to hold.
    const fault = proxy.delay(write, 0);
    const held = proxy.holdEvents({ where: ({ resource }) => resource === fault.hits[0]?.resource });
    return trapOf(fault, () => sleep(heldFor).then(() => held.remove()));
  },
};

/** How a failure names each fault. */
export const faultTexts: Record<RequestFault, string> = {
  'killed before': 'the operator was killed before',
  'killed after': 'the operator was killed after',
  'response lost': 'the response was lost to',
  'watch held back': 'the watch was held back after',
};
