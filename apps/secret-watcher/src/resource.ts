import { customResource, duration, type ObjectOf } from '@windlass/runtime';
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';

/** The most entries in `status.missing` and `status.changed`. */
export const mostListed = 20;

const shortText = z.string().max(253);
const namePattern = /^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/;
export const objectName = shortText.regex(namePattern, 'must be the name of an object in this namespace');

const keys = z.array(shortText.regex(/^[\w.-]+$/, 'must be the name of a key')).max(256);
const texts = z.array(z.string());

/** An entry of `spec.secrets` or `spec.configMaps`. */
const source = z.object({
  name: objectName.describe("The object's name."),
  keys: keys.min(1).optional().describe('Only these keys count as a change. Default: all.'),
  requiredKeys: keys.default([]).describe('Keys that it must have, if it exists.'),
  optional: z.boolean().default(false).describe('Whether the application can do without it.'),
});

const workload = z.object({
  kind: z.enum(['Deployment', 'StatefulSet', 'DaemonSet']).describe("The workload's kind."),
  name: objectName.describe("The workload's name."),
});

/** Which keys of an object count as a change. If neither list is set, all keys count. */
const filter = z.object({ keys: texts.optional(), ignoreKeys: texts.optional() });
/** What each object contributes to the fingerprint. Its `id` is the kind and name, such as `Secret db`. */
const parts = z.array(filter.extend({ id: z.string(), digest: z.string() }));

// The status holds a copy of the selector, without the spec's size limits. The first release had no such limits, and a
// large selector that it stored must not make the API server refuse every status write.
const expressions = z.array(z.object({ key: z.string(), operator: z.string(), values: texts.optional() }));
const selector = z.object({ matchLabels: z.record(z.string(), z.string()), matchExpressions: expressions });
const watched = z.object({ names: texts, configMaps: texts, selector: selector.partial(), parts });

export const SecretWatch = customResource({
  group: 'secrets.windlass.dev',
  version: 'v1',
  kind: 'SecretWatch',
  description: "Tells whether an application's Secrets and ConfigMaps exist, and restarts it on a change.",
  spec: z.object({
    secrets: z.array(source).max(256).default([]).describe('Secrets in this namespace, by name.'),
    configMaps: z.array(source).max(256).optional().describe('ConfigMaps in this namespace, by name.'),
    selector: schemas.boundedSelector.optional().describe('Further Secrets, by label. {} picks all.'),
    restart: z.array(workload).max(256).default([]).describe('What to restart when one of them changes.'),
    debounce: duration.default('5s').describe('How long they must stay unchanged before a restart.'),
  }),
  status: z.object({
    secretCount: z.int().describe('How many Secrets were found.'),
    missing: texts.describe('The first 20 missing objects and keys, as name or name/key.'),
    fingerprint: z.string().describe('A digest of the content. A missing object counts as it last was.'),
    watched: watched.partial().describe('Which objects and keys the fingerprint covers.'),
    lastChangeTime: z.iso.datetime().describe('When the content was first seen, or last seen to change.'),
    changed: texts.describe('The first 20 objects that made up that change.'),
    restartPending: z.boolean().describe('Whether a workload has yet to be restarted for that change.'),
    rolling: texts.describe('The workloads that were restarted, and have yet to replace all their pods.'),
  }),
  columns: [
    { name: 'Secrets', jsonPath: '.status.secretCount' },
    { name: 'Changed', jsonPath: '.status.lastChangeTime' },
    { name: 'Fingerprint', jsonPath: '.status.fingerprint', wide: true },
  ],
});

export type SecretWatch = ObjectOf<typeof SecretWatch>;
export type Filter = z.output<typeof filter>;
export type Part = z.output<typeof parts>[number];
