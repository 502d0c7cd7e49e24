import { access, ConfigMap, Secret, type NeedValues } from '@windlass/runtime';

/** The needs of a dependent that reads single Secrets and ConfigMaps. */
export const readers = { secretReader: access(Secret, 'get'), configMapReader: access(ConfigMap, 'get') };
export type Readers = NeedValues<typeof readers>;

/** A Secret has the shape of a ConfigMap, so one type serves for both. */
export function readerOf(
  kind: string,
  { secretReader, configMapReader }: Readers,
): Readers['configMapReader'] {
  return kind === 'Secret' ? secretReader : configMapReader;
}
