/** Owned objects of every sort: a workload with a readiness check, a Secret and a set of pages. */
import { ConfigMap, controller, customResource, Deployment, Secret, type Operator } from '@windlass/runtime';
import { z } from 'zod';

export const Site = customResource({
  group: 'test.windlass.dev',
  version: 'v1',
  kind: 'Site',
  spec: z.object({
    pages: z.array(z.string()).default([]).describe('Each becomes a ConfigMap.'),
    keys: z.record(z.string(), z.string()).default({}).describe("The Secret's content."),
    secretName: z.string().optional().describe("The Secret's name."),
    approval: z.boolean().default(false).describe('Wait until the Deployment is annotated as approved.'),
  }),
});

const sites = controller(Site, (workflow) => {
  workflow.owns('Secret', Secret, {
    name: ({ metadata, spec }) => spec.secretName ?? metadata.name,
    desired: ({ primary }) => Secret.of({ stringData: { motto: 'onward', ...primary.spec.keys } }),
  });
  const server = workflow.owns('Server', Deployment, {
    desired({ primary: { metadata, spec } }) {
      const labels = { site: metadata.name };
      // The server stores neither of these as it is written.
      const quirks = { env: [{ name: 'EMPTY', value: '' }], resources: { limits: { cpu: '1000m' } } };
      return Deployment.of({
        metadata: { annotations: spec.approval ? { approval: 'needed' } : undefined },
        spec: {
          replicas: 0,
          selector: { matchLabels: labels },
          template: {
            metadata: { labels },
            spec: { containers: [{ name: 'web', image: 'web', ...quirks }] },
          },
        },
      });
    },
    ready: ({ metadata: { annotations } }) =>
      !annotations?.approval || !!annotations.approved || 'Approve the Deployment',
  });
  workflow.ownsEach('Pages', ConfigMap, {
    needs: { server },
    items: ({ primary }) => primary.spec.pages,
    name: (page, { metadata }) => `${metadata.name}-${page}`,
    desired: ({ item }) => ConfigMap.of({ data: { title: item } }),
  });
});

export const operator: Operator = { name: 'test-sites', controllers: [sites] };
