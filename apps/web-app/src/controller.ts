import { ConfigMap, controller, PodDisruptionBudget, Service } from '@windlass/runtime';
import { ownDeployment, rolloutOf } from './deployment.ts';
import { ownCertificate, ownIngress } from './ingress.ts';
import { runMigration } from './migration.ts';
import { configNameOf, nameOf, serverLabel, serverLabels } from './names.ts';
import { chooseRelease, recordRelease } from './release.ts';
import { WebApp } from './resource.ts';
import { readVariables } from './variables.ts';

export const webApps = controller(WebApp, (workflow) => {
  // While a new image's migration runs or has failed, `release` is still the earlier one. So the servers are scaled and
  // repaired in the meantime, and stay as they were.
  const release = chooseRelease(workflow, runMigration(workflow));
  const record = recordRelease(workflow, release);
  const config = workflow.owns('Config', ConfigMap, {
    // The servers get nothing of a release before it is recorded.
    needs: { release, record: record.optional() },
    name: configNameOf,
    desired: (_, { release }) => ConfigMap.of({ data: release.config }),
  });
  const variables = readVariables(workflow, { release, config });
  const deployment = ownDeployment(workflow, { release, config, variables: variables.optional() });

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
  workflow.status({ variables }, { firstVariables: ({ variables }) => variables.firstDigest });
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
