import { customResource } from '@windlass/runtime';
import { z } from 'zod';

export const WebApp = customResource({
  group: 'starter.windlass.dev',
  version: 'v1',
  kind: 'WebApp',
  description: 'A web server with an address inside the cluster.',
  spec: z.object({
    image: z.string().min(1).describe('The container image to run.'),
    port: z.int().min(1).max(65535).default(8080).describe('The port on which the container listens.'),
    replicas: z.int().min(0).max(100).default(1).describe('How many pods to run.'),
  }),
  status: z.object({
    url: z.string().describe('Where other pods reach it.'),
  }),
  columns: [{ name: 'URL', jsonPath: '.status.url' }],
});
