import { customResource, duration, withRules, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';

const name = z
  .string()
  .max(253)
  .regex(/^[a-z0-9]([a-z0-9.-]*[a-z0-9])?$/, 'must be the name of an object in this namespace');

const key = z
  .string()
  .max(253)
  .regex(/^[\w.-]+$/, 'must be the name of a key');

const secret = z.object({
  name: name.describe("The Secret's name."),
  requiredKeys: z.array(key).max(256).default([]).describe('Keys that it must have, if it exists.'),
  optional: z.boolean().default(false).describe('Whether the application can do without it.'),
});

const expression = withRules(
  z.object({
    key: z.string().min(1).describe("The label's key."),
    operator: z.enum(['In', 'NotIn', 'Exists', 'DoesNotExist']).describe('How the label is tested.'),
    values: z.array(z.string()).optional().describe('The values for In and NotIn.'),
  }),
  {
    rule: "(self.operator in ['In', 'NotIn']) == (has(self.values) && size(self.values) > 0)",
    message: 'values must be given for In and NotIn, and only for those',
  },
);

const selector = z.object({
  matchLabels: z.record(z.string(), z.string()).optional().describe('Labels that a Secret must have.'),
  matchExpressions: z.array(expression).max(64).optional().describe('Tests that its labels must pass.'),
});

const workload = z.object({
  kind: z.enum(['Deployment', 'StatefulSet', 'DaemonSet']).describe("The workload's kind."),
  name: name.describe("The workload's name."),
});

export const SecretWatch = customResource({
  group: 'secrets.windlass.dev',
  version: 'v1',
  kind: 'SecretWatch',
  description: 'Tells whether the Secrets of an application are there, and restarts it when they change.',
  spec: z.object({
    secrets: z.array(secret).max(256).default([]).describe('Secrets in this namespace, by name.'),
    selector: selector.optional().describe('Further Secrets in this namespace, by label. {} picks all.'),
    restart: z.array(workload).max(256).default([]).describe('What to restart when a Secret changes.'),
    debounce: duration.default('5s').describe('How long the Secrets must stay unchanged before a restart.'),
  }),
  status: z.object({
    secretCount: z.int().describe('How many Secrets were found.'),
    missing: z.array(z.string()).describe('The first 20 missing Secrets and keys, as name or name/key.'),
    fingerprint: z.string().describe("A digest of the Secrets' content, as of when nothing was missing."),
    watched: z
      .object({ names: z.array(z.string()), selector: selector.optional() })
      .describe('Which Secrets the fingerprint covers.'),
    lastChangeTime: z.iso.datetime().describe('When the content was first seen, or last seen to change.'),
    restartPending: z.boolean().describe('Whether a workload has yet to be restarted for that change.'),
  }),
  columns: [
    { name: 'Secrets', jsonPath: '.status.secretCount' },
    { name: 'Changed', jsonPath: '.status.lastChangeTime' },
    { name: 'Fingerprint', jsonPath: '.status.fingerprint', wide: true },
  ],
});

export type SecretWatch = ObjectOf<typeof SecretWatch>;
