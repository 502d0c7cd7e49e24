import type { CustomKind, Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { labelsOf, type Manifest } from './manifest.ts';
import type { PolicyRule } from './rbac.ts';

const group = 'rbac.authorization.k8s.io';

/**
 * Two ClusterRoles that Kubernetes aggregates into its own `view`, `edit` and `admin`. Those roles are meant for one
 * namespace, so cluster-scoped kinds are left out. Nobody gets to write status, because the operator trusts it.
 */
export function teamRoles(operator: Operator): Manifest[] {
  const kinds = requirementsOf(operator).customKinds.filter(({ namespaced }) => namespaced);
  if (kinds.length === 0) return [];
  const role = (name: string, aggregateTo: string[], rules: PolicyRule[]): Manifest => {
    const labels = Object.fromEntries(aggregateTo.map((each) => [`${group}/aggregate-to-${each}`, 'true']));
    const metadata = { name: `${operator.name}-${name}`, labels: { ...labelsOf(operator), ...labels } };
    return { apiVersion: `${group}/v1`, kind: 'ClusterRole', metadata, rules };
  };
  return [
    role('view', ['view', 'edit', 'admin'], kinds.map(readRule)),
    role('edit', ['edit', 'admin'], kinds.map(writeRule)),
  ];
}

function readRule(kind: CustomKind): PolicyRule {
  const resources = [...withScale(kind), `${kind.plural}/status`];
  return { apiGroups: [kind.group], resources, verbs: ['get', 'list', 'watch'] };
}

function writeRule(kind: CustomKind): PolicyRule {
  const verbs = ['create', 'update', 'patch', 'delete', 'deletecollection'];
  return { apiGroups: [kind.group], resources: withScale(kind), verbs };
}

/** The kind's resource, and its `scale` subresource if any version has one. */
function withScale({ plural, schema }: CustomKind): string[] {
  const scales = [schema, ...Object.values(schema.versions ?? {})].some(({ scale }) => scale);
  return scales ? [plural, `${plural}/scale`] : [plural];
}
