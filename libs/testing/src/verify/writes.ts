import type { ProxiedRequest } from '../proxy/request.ts';

/** True for a request that changes something that a story's state can show. */
export function isWrite({ method, resource, query }: ProxiedRequest): boolean {
  return method !== 'GET' && resource !== 'events' && resource !== 'leases' && !query.dryRun;
}

/** Returns a write's verb and resource, such as `patch webapps/status`. It omits the name, which can differ by run. */
export function sortOf({ verb, resource = '', subresource }: ProxiedRequest): string {
  return `${verb} ${resource}${subresource ? `/${subresource}` : ''}`;
}

/** How a failure names a write: `patch secrets shop`. */
export function describeWrite(write: ProxiedRequest): string {
  return [sortOf(write), write.name].filter(Boolean).join(' ');
}

/** Finds the same write in another run: the `nth` of its `sort` in a step, counted from 0. */
export interface StepWrite {
  step: string;
  sort: string;
  nth: number;
}

export function nthOf(write: ProxiedRequest, writes: ProxiedRequest[]): number {
  return writes.filter((other) => sortOf(other) === sortOf(write)).indexOf(write);
}
