import { isDeepStrictEqual } from 'node:util';
import { externalTitle, isOwned, isPrimary, type State } from './state.ts';

/** Lists what is left after a story has deleted all its primaries. Returns an empty list if a primary still exists. */
export function leaksIn(last: State, initial: State, primaryKinds: string[]): string[] {
  if (last.keys().some((title) => isPrimary(title, primaryKinds))) return [];

  const owned = [...last].filter(([, fields]) => isOwned(fields));
  const outside = last.get(externalTitle);
  return [
    ...owned.map(([title]) => `${title} still exists`),
    ...(isDeepStrictEqual(outside, initial.get(externalTitle))
      ? []
      : [`${externalTitle} still has ${[...(outside?.keys() ?? [])].join(', ')}`]),
  ];
}
