import { hash } from 'node:crypto';
import { Deployment, wait } from '@windlass/runtime';
import type { ConditionState, ConfigMap, Handle, Need, Outcome, Workflow } from '@windlass/runtime';
import { nameOf, serverLabels } from './names.ts';
import { podSpec } from './pod.ts';
import type { WebApp } from './resource.ts';
import type { Release } from './spec.ts';
import { annotationFor, variablesAnnotation, type Variables } from './variables.ts';

/** Runs the servers. */
export function ownDeployment(
  workflow: Workflow<WebApp>,
  needs: { release: Need<Release>; config: Need<ConfigMap>; variables: Need<Outcome<Variables>> },
): Handle<Deployment> {
  return workflow.owns('Deployment', Deployment, {
    needs,
    name: nameOf,
    // A Deployment that a user hands over to us may have another selector, and a selector is immutable.
    onImmutable: 'recreate',
    showInPlan: (path) => !path.includes(variablesAnnotation),
    desired({ primary, current }, { release, config, variables }) {
      const { command, port, readinessPath: path } = release;
      const spec = podSpec(release, config.metadata.name, {
        command,
        ports: [{ name: 'http', containerPort: port }],
        readinessProbe: path ? { httpGet: { port: 'http', path } } : { tcpSocket: { port: 'http' } },
      });
      // Kubernetes replaces the pods when their template changes, so that holds digests of the files and variables.
      const digest = annotationFor(variables.value, current);
      const annotations = {
        'apps.windlass.dev/config': hash('sha256', JSON.stringify(config.data ?? {})),
        ...(digest && { [variablesAnnotation]: digest }),
      };
      const labels = serverLabels(primary);
      const template = { metadata: { labels, annotations }, spec };
      const { replicas } = primary.spec;
      return Deployment.of({ spec: { replicas, selector: { matchLabels: labels }, template } });
    },
    ready(deployment) {
      const { status, reason, message } = rolloutOf(deployment);
      return status === true || wait(message, { reason });
    },
  });
}

/** Says whether every pod is up to date and available. The Deployment's next status starts a new pass. */
export function rolloutOf({ metadata, spec, status = {} }: Deployment): ConditionState & { message: string } {
  const { observedGeneration, replicas = 0, updatedReplicas = 0, availableReplicas = 0 } = status;
  if (observedGeneration !== metadata.generation)
    return {
      status: false,
      reason: 'RollingOut',
      message: `Kubernetes has yet to act on Deployment ${metadata.name}`,
    };
  if ([replicas, updatedReplicas, availableReplicas].every((count) => count === spec?.replicas))
    return { status: true, reason: 'Reconciled', message: '' };

  const isStuck = status.conditions?.some(({ reason }) => reason === 'ProgressDeadlineExceeded');
  return {
    status: false,
    reason: isStuck ? 'ProgressDeadlineExceeded' : 'RollingOut',
    message: `Deployment ${metadata.name} has ${replicas} pods, of which ${updatedReplicas} are up to date and ${availableReplicas} available`,
  };
}
