import { customResource, withRules, type ObjectOf } from '@windlass/runtime';
import { z } from 'zod';
import { spec } from './spec.ts';
import { v1alpha1 } from './v1alpha1.ts';

export const WebApp = customResource({
  group: 'apps.windlass.dev',
  version: 'v1',
  kind: 'WebApp',
  description: 'An application that serves HTTP, and whose data is migrated before each new image runs.',
  spec: withRules(spec, { rule: '!has(self.tls) || has(self.ingress)', message: 'tls needs an ingress' }),
  status: z.object({
    image: z.string().describe('The image that the Deployment has.'),
    replicas: z.int().describe('How many pods there are, old and new.'),
    selector: z.string().describe('The label selector of those pods.'),
    firstVariables: z.string().describe('A digest of the variables from other objects, as first seen.'),
    serviceName: z.string().describe('The name of the Service and the Deployment.'),
  }),
  scale: { spec: '.spec.replicas', status: '.status.replicas', selector: '.status.selector' },
  selectableFields: ['.spec.ingress.host'],
  versions: { v1alpha1 },
  columns: [
    { name: 'Replicas', jsonPath: '.status.replicas' },
    { name: 'Image', jsonPath: '.status.image' },
    { name: 'Host', jsonPath: '.spec.ingress.host', wide: true },
  ],
});

export type WebApp = ObjectOf<typeof WebApp>;
