/** Cleanup runs no workflow, so an external dependent repeats the reads that it needs by itself. */
import { grantAccess } from '../dependents/access.ts';
import type { DependentContext } from '../dependents/dependent.ts';
import { dependentsIn, type Needs, type Values } from '../dependents/need.ts';
import type { Kind } from '../kinds/kind.ts';
import type { Dependent } from './declared.ts';

/** True if these needs can be met at any time, whatever has become of the other dependents. */
export function areRepeatable(needs: Needs, dependents: Dependent[]): boolean {
  return Object.values(needs).every(({ source }) => {
    if (source.type !== 'dependent') return true;
    const read = dependents.find(({ id }) => id === source.dependent);
    return read?.onlyReads && !source.weaken && !read.when && areRepeatable(read.needs, dependents);
  });
}

/** The kinds that the dependents in these needs read, directly or not. */
export function kindsReadBy(needs: Needs, dependents: Dependent[]): Kind[] {
  return dependents
    .filter(({ id }) => dependentsIn(needs).includes(id))
    .flatMap((read) => [...(read.onlyReads ? [read.onlyReads] : []), ...kindsReadBy(read.needs, dependents)]);
}

/** One at a time, and without their `ready` checks: cleanup needs the objects, whatever state they are in. */
export async function readAgain(
  context: DependentContext,
  reads: Needs,
  dependents: Dependent[],
): Promise<Values> {
  const values: Values = {};
  for (const [name, { source }] of Object.entries(reads)) {
    const read = dependents.find(({ id }) => source.type === 'dependent' && id === source.dependent);
    if (!read) continue;
    const needs = await readAgain(context, read.needs, dependents);
    values[name] = await read.converge({ ...context, needs, when: true });
  }
  return grantAccess(context, reads, values);
}
