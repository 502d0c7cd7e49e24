import { controller, Deployment, Service } from '@windlass/runtime';
import { WebApp } from './resource.ts';

const podLabels = (name: string): Record<string, string> => ({ 'starter.windlass.dev/name': name });

export const webApps = controller(WebApp, (workflow) => {
  workflow.owns('Deployment', Deployment, {
    desired: ({ primary: { metadata, spec } }) =>
      Deployment.of({
        spec: {
          replicas: spec.replicas,
          selector: { matchLabels: podLabels(metadata.name) },
          template: {
            metadata: { labels: podLabels(metadata.name) },
            spec: { containers: [{ name: 'web', image: spec.image }] },
          },
        },
      }),
  });

  const service = workflow.owns('Service', Service, {
    desired: ({ primary: { metadata, spec } }) =>
      Service.of({
        spec: { selector: podLabels(metadata.name), ports: [{ port: 80, targetPort: spec.port }] },
      }),
  });

  workflow.status(
    { service },
    { url: ({ service: { metadata } }) => `http://${metadata.name}.${metadata.namespace}.svc` },
  );
});
