import type { Deployment } from '@windlass/runtime';
import type { Draft } from '../cluster/objects.ts';

/** Where a pod finds the files of its variables. */
export const filesFolder = '/var/run/windlass-test';

/** The labels of the pods of the Deployment `name`. Those of a copy match no selector of the original. */
export function podLabels({ metadata, spec }: Deployment, name: string): Record<string, string> {
  const ending = name.slice(metadata.name.length);
  const labels = Object.entries(spec?.selector.matchLabels ?? {});
  return Object.fromEntries(labels.map(([label, value]) => [label, value + ending]));
}

/** The shipped Deployment with a test's flags, and with the Secrets `<name>-test-env` and `<name>-test-files`. */
export function variantOf(shipped: Deployment, name: string, flags: string[]): Draft<Deployment> {
  const { template } = shipped.spec ?? {};
  const [container] = template?.spec?.containers ?? [];
  if (!template?.spec || !container)
    throw new Error(`The Deployment ${shipped.metadata.name} has no container.`);
  const matchLabels = podLabels(shipped, name);
  const { args = [], envFrom = [], volumeMounts = [] } = container;
  return {
    metadata: { labels: shipped.metadata.labels },
    spec: {
      ...shipped.spec,
      selector: { matchLabels },
      template: {
        metadata: { ...template.metadata, labels: { ...template.metadata?.labels, ...matchLabels } },
        spec: {
          ...template.spec,
          volumes: [
            ...(template.spec.volumes ?? []),
            { name: 'test-files', secret: { secretName: `${name}-test-files` } },
          ],
          containers: [
            {
              ...container,
              args: [...args, ...flags],
              envFrom: [...envFrom, { secretRef: { name: `${name}-test-env` } }],
              volumeMounts: [...volumeMounts, { name: 'test-files', mountPath: filesFolder, readOnly: true }],
            },
          ],
        },
      },
    },
  };
}
