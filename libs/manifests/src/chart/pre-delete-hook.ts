import type { CustomKind, Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { deployment } from '../deployment.ts';
import { labelsOf, type Manifest } from '../manifest.ts';
import { grant, type PolicyRule } from '../rbac.ts';
import { ifSet, withLabelsFrom } from './template.ts';
import { containerValues, podPlacement } from './workload.ts';

const annotations = {
  'helm.sh/hook': 'pre-delete',
  'helm.sh/hook-delete-policy': 'before-hook-creation,hook-succeeded',
};

/**
 * `helm uninstall` keeps the CRDs but deletes the operator. A CRD whose conversion webhook is gone can make its objects
 * unreadable, and stall the cluster's garbage collector. So Helm first runs `migrate --remove-conversion` in a Job,
 * while the operator still converts. Returns nothing for an operator without a conversion webhook.
 */
export function preDeleteHook(operator: Operator, namespace: string): object[] {
  const { customKinds, webhooks } = requirementsOf(operator);
  if (!webhooks?.convertedKinds.length) return [];
  // A Job's name becomes a label value, so this suffix is no longer than that of the webhooks' Service.
  const name = `${operator.name}-migrate`;
  const metadata = { name, namespace, labels: labelsOf(operator) };
  const template = {
    // The pod lacks the operator's label, so the webhooks' Service and the PodDisruptionBudget do not select it.
    metadata: {
      labels: withLabelsFrom({}, '.Values.podLabels'),
      annotations: ifSet('.Values.podAnnotations'),
    },
    spec: migrationPod(operator),
  };
  const objects: Manifest[] = [
    ...grant(operator, namespace, { kind: 'ClusterRole', name }, customKinds.flatMap(migrationRules)),
    { apiVersion: 'batch/v1', kind: 'Job', metadata, spec: { backoffLimit: 2, template } },
  ];
  // Helm runs hooks of the same weight in the order of their names and kinds. The Job must come after its rights.
  return objects.map((object, index) => ({
    ...object,
    metadata: { ...object.metadata, annotations: { ...annotations, 'helm.sh/hook-weight': String(index) } },
  }));
}

function migrationPod(operator: Operator): object {
  const { serviceAccountName, enableServiceLinks, securityContext, containers } =
    deployment(operator)[0].spec.template.spec;
  const container = {
    name: 'migrate',
    args: ['migrate', '--remove-conversion'],
    ...containerValues(operator),
    securityContext: containers[0].securityContext,
    terminationMessagePolicy: containers[0].terminationMessagePolicy,
  };
  return {
    restartPolicy: 'Never',
    serviceAccountName,
    enableServiceLinks,
    securityContext,
    ...podPlacement,
    containers: [container],
  };
}

function migrationRules({ group, plural }: CustomKind): PolicyRule[] {
  return [
    { apiGroups: [group], resources: [plural], verbs: ['list', 'patch'] },
    {
      apiGroups: ['apiextensions.k8s.io'],
      resources: ['customresourcedefinitions', 'customresourcedefinitions/status'],
      resourceNames: [`${plural}.${group}`],
      verbs: ['get', 'patch'],
    },
  ];
}
