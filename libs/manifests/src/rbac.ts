import { requirementsOf, type Operator, type Permission } from '@windlass/runtime';
import { labelsOf, type Manifest } from './manifest.ts';

/** Where an operator is installed. */
export interface Placement {
  /** The namespace of its pods, ServiceAccount and Lease. Default: the operator's name. */
  namespace?: string;
}

export interface PolicyRule {
  apiGroups: string[];
  resources: string[];
  resourceNames?: string[];
  verbs: string[];
}

const group = 'rbac.authorization.k8s.io';
const verbOrder = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete'];

/** A ServiceAccount with the rights that the operator's controllers use, and a Role for its Lease. */
export function rbac(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  const { name } = operator;
  const leases = { apiGroups: ['coordination.k8s.io'], resources: ['leases'] };
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace, labels: labelsOf(operator) } },
    ...grant(operator, namespace, { name }, rulesFor(requirementsOf(operator).permissions)),
    ...grant(operator, namespace, { name: `${name}-leader-election`, namespace }, [
      // The right to create cannot be limited to a name.
      { ...leases, verbs: ['create'] },
      { ...leases, resourceNames: [name], verbs: ['get', 'patch'] },
    ]),
  ];
}

/** A role and its binding to the operator's ServiceAccount in `home`. Without a namespace, both are cluster-wide. */
export function grant(
  operator: Operator,
  home: string,
  role: { name: string; namespace?: string },
  rules: PolicyRule[],
): Manifest[] {
  const kind = role.namespace ? 'Role' : 'ClusterRole';
  const metadata = { ...role, labels: labelsOf(operator) };
  return [
    { apiVersion: `${group}/v1`, kind, metadata, rules },
    {
      apiVersion: `${group}/v1`,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: group, kind, name: role.name },
      subjects: [{ kind: 'ServiceAccount', name: operator.name, namespace: home }],
    },
  ];
}

/** One rule a resource, sorted, so that reordering a workflow changes no file. */
export function rulesFor(permissions: Permission[]): PolicyRule[] {
  const key = ({ group, resource }: Permission): string => `${group} ${resource}`;
  return permissions
    .filter(({ verbs }) => verbs.length > 0)
    .toSorted((a, b) => (key(a) < key(b) ? -1 : 1))
    .map(({ group, resource, verbs }) => ({
      apiGroups: [group],
      resources: [resource],
      verbs: verbs.toSorted((a, b) => verbOrder.indexOf(a) - verbOrder.indexOf(b)),
    }));
}
