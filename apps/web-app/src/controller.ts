import { ConfigMap, controller, PodDisruptionBudget, Service } from '@windlass/runtime';
import { ownDeployment, rolloutOf } from './deployment.ts';
import { awaitCertificate, ownIngress } from './ingress.ts';
import { runMigration } from './migration.ts';
import { configNameOf, nameOf, serverLabel, serverLabels } from './names.ts';
import { chooseRelease, recordRelease } from './release.ts';
import { WebApp } from './resource.ts';
import { readVariables } from './variables.ts';

export const webApps = controller(WebApp, (workflow) => {
  const migration = runMigration(workflow);
  // While a new image's migration runs or has failed, `release` is still the earlier one. So the servers are scaled and
  // repaired in the meantime, and stay as they were.
  const release = chooseRelease(workflow, migration);
  const config = workflow.owns('Config', ConfigMap, {
    needs: { release },
    name: configNameOf,
    desired: (_, { release }) => ConfigMap.of({ data: release.config }),
  });
  const variables = readVariables(workflow, { release, config });
  // A dependent waits until all that it needs is ready. With `outcome()` it does not wait for that one, and with
  // `output()` it waits only until the object is stored.
  const deployment = ownDeployment(workflow, { release, config, variables: variables.outcome() });
  recordRelease(workflow, { release, deployment: deployment.output() });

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
  awaitCertificate(workflow);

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
