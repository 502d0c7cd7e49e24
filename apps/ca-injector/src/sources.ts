import type { Certificate } from '@windlass/certificates';
import { reject, type KubeObject, type Pass } from '@windlass/runtime';
import { annotations, defaultKey, sourcesOf, describeSource, type Source } from './annotations.ts';
import { rejectCycles } from './cycles.ts';
import { limits } from './limits.ts';
import { readOffer, type Readers } from './offers.ts';

/** What one of a target's sources gives: its certificates, or why it cannot be used. */
export type Reading = { title: string } & (
  { certificates: Certificate[]; problem?: undefined } | { certificates?: undefined; problem: string }
);

export async function readSources(pass: Pass<KubeObject>, readers: Readers): Promise<Reading[]> {
  const sources = sourcesOf(pass.primary.metadata);
  await rejectCycles(pass, readers, sources);

  const readings: Reading[] = [];
  const ids = new Set<string>();
  for (const source of sources) {
    const reading = await readSource(pass, readers, source);
    readings.push(reading);
    for (const { id } of reading.certificates ?? []) ids.add(id);
    if (ids.size > limits.certificates)
      reject(
        'InvalidSpec',
        `Its sources hold more than ${limits.certificates} certificates. Name fewer sources`,
      );
  }
  return readings;
}

/** Says why the first sources that cannot be used cannot. Returns `undefined` if all can. */
export function problemsIn(readings: Reading[]): string | undefined {
  const problems = readings.flatMap(({ problem }) => problem ?? []);
  return problems.length > 0 ? problems.slice(0, 3).join('. ') : undefined;
}

async function readSource(pass: Pass<KubeObject>, readers: Readers, source: Source): Promise<Reading> {
  const { namespace } = pass.primary.metadata;
  const title = describeSource(source);
  const unusable = (problem: string): Reading => ({ title, problem });

  const offer = await readOffer(pass, readers, source, namespace);
  if (offer === 'unwatched') return unusable(`${title} is in a namespace that the injector does not watch`);
  if (offer === 'missing') return unusable(`${title} does not exist. Create it`);
  if (offer === 'refused')
    return unusable(
      `${title} does not exist, or does not list ${namespace ?? ''} in its annotation ${annotations.consent}`,
    );

  const { contents } = offer;
  const { key } = source;
  if (!contents)
    return unusable(
      `${title} has no key ${key}${key === defaultKey ? '' : ' with a PEM certificate'}. Add it`,
    );
  if (contents.problem) return unusable(`The ${key} of ${title} cannot be injected: ${contents.problem}`);
  return { title, certificates: contents.certificates };
}
