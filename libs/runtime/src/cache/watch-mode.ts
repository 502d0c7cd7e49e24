import type { Kind } from '../kinds/kind.ts';
import { managedByLabel } from '../kinds/stored-names.ts';
import type { LabelSelector } from '../kinds/wire.ts';

/** What a controller does with a kind. `selected` is a primary that is picked by its metadata. */
export type Use = 'primary' | 'selected' | 'owned' | 'read' | 'patched' | 'patchedPrimary';

/** How a kind is watched. */
export interface WatchMode {
  filter: LabelSelector | undefined;
  /** Watch just the object of this name, which takes no right on any other. Default: any name. */
  name?: string;
  /** Watch metadata only, and fetch the bodies that passes use. */
  metadataOnly: boolean;
  /** Keep other people's managedFields, which a patch needs. Default: only the operator's are kept. */
  keepsOtherManagers?: boolean;
  /** Whether the operator owns `all` the objects that it uses, or `some`. Default: none. */
  owns?: 'all' | 'some';
}

/** A cluster holds many large objects of these kinds that the operator never uses, so only metadata is watched. */
const bulky = ['Secret', 'ConfigMap'];

/**
 * The cheapest single watch that serves every use of a kind. With one watch for each kind there is one order of
 * events, so no two readers can disagree about an object.
 */
export function watchModeFor(
  kind: Kind,
  uses: Use[],
  operator: string,
  primarySelector: LabelSelector | undefined,
): WatchMode {
  if (uses.every((use) => use === 'owned')) {
    return { filter: { matchLabels: { [managedByLabel]: operator } }, metadataOnly: false, owns: 'all' };
  }
  const onlyPrimary = uses.every((use) => ['primary', 'selected', 'patchedPrimary'].includes(use));
  const readWhole = uses.includes('read') && !(kind.group === '' && bulky.includes(kind.kind));
  return {
    filter: onlyPrimary ? primarySelector : undefined,
    metadataOnly: !uses.includes('primary') && !readWhole,
    ...(uses.includes('owned') && { owns: 'some' }),
    ...((uses.includes('patched') || uses.includes('patchedPrimary')) && { keepsOtherManagers: true }),
  };
}
