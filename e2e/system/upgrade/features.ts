/** The parts of the story that some recorded release lacks. */
export type Feature = 'further users and servers' | 'Orphan' | 'key filters' | 'cert-utils' | 'web-app';

/** What each release lacks. A release that is not listed has everything. */
const lacking: Record<string, Feature[]> = {
  '8e31271': ['further users and servers', 'Orphan', 'key filters', 'cert-utils', 'web-app'],
};

export function has(release: string, feature: Feature): boolean {
  return !lacking[release]?.includes(feature);
}
