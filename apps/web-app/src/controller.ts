import { ConfigMap, controller, PodDisruptionBudget, Service } from '@windlass/runtime';
import { ownDeployment, rolloutOf } from './deployment.ts';
import { ownCertificate, ownIngress } from './ingress.ts';
import { runMigration } from './migration.ts';
import { nameOf, serverLabel, serverLabels } from './names.ts';
import { WebApp } from './resource.ts';

export const webApps = controller(WebApp, (workflow) => {
  const config = workflow.owns('Config', ConfigMap, {
    name: (primary) => `${nameOf(primary)}-config`,
    desired: ({ primary }) => ConfigMap.of({ data: primary.spec.config }),
  });
  const migration = runMigration(workflow, config);
  // `lastSucceeded()` gives the previous image while a new image's migration is running or has failed. So the
  // Deployment is still scaled and repaired in the meantime.
  const deployment = ownDeployment(workflow, { config, image: migration.lastSucceeded() });

  workflow.owns('DisruptionBudget', PodDisruptionBudget, {
    name: nameOf,
    desired: ({ primary }) =>
      PodDisruptionBudget.of({
        spec: {
          selector: { matchLabels: serverLabels(primary) },
          maxUnavailable: primary.spec.maxUnavailable,
          unhealthyPodEvictionPolicy: 'AlwaysAllow',
        },
      }),
  });
  const service = workflow.owns('Service', Service, {
    name: nameOf,
    desired: ({ primary }) =>
      Service.of({
        spec: { selector: serverLabels(primary), ports: [{ name: 'http', port: 80, targetPort: 'http' }] },
      }),
  });
  ownIngress(workflow, service);
  ownCertificate(workflow);

  workflow.condition('Rollout', { deployment }, ({ deployment }) => rolloutOf(deployment));
  workflow.status({ service }, { serviceName: ({ service }) => service.metadata.name });
  workflow.status(
    { deployment },
    {
      image: ({ deployment }) => deployment.spec?.template.spec?.containers[0]?.image,
      replicas: ({ deployment }) => deployment.status?.replicas ?? 0,
      selector: (_, { primary }) => `${serverLabel}=${nameOf(primary)}`,
    },
  );
});
