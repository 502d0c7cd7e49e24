import { matchesLabels } from '../kinds/selector.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { Environment } from '../pass/environment.ts';
import { finalizerName, managerName } from '../kinds/stored-names.ts';
import type { Definition } from './definition.ts';

/** Whether an object gets passes. One that drops out of `select` does for as long as it carries something of ours. */
export function concerns(
  { name, options, patchesOnPrimary }: Definition,
  { operator, selector, use }: Environment,
  { metadata }: KubeObject,
): boolean {
  if (selector && !matchesLabels(selector, metadata.labels)) return false;
  if (!options.select || metadata.finalizers?.includes(finalizerName(operator, name))) return true;
  const managers = metadata.managedFields?.map(({ manager }) => manager);
  if (patchesOnPrimary.some((dependent) => managers?.includes(managerName(operator, name, dependent))))
    return true;
  try {
    return options.select(metadata, use);
  } catch {
    // The pass asks again, and there the error is reported on the object instead of breaking a watch.
    return true;
  }
}
