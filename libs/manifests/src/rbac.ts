import type { Operator, Permission } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { labelsOf, type Manifest, type Placement } from './manifest.ts';

export interface PolicyRule {
  apiGroups: string[];
  resources: string[];
  resourceNames?: string[];
  verbs: string[];
}

const group = 'rbac.authorization.k8s.io';
const verbOrder = ['get', 'list', 'watch', 'create', 'update', 'patch', 'delete'];

/** A ServiceAccount with the rights that the operator's controllers use, and Roles for its Lease and its own Secrets. */
export function rbac(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  const { name } = operator;
  const { permissions, webhooks, digestKeySecret } = requirementsOf(operator);
  const ownSecret = (secret: string | undefined, verbs: string[]): Manifest[] =>
    secret
      ? grant(operator, namespace, { kind: 'Role', name: secret, namespace }, [
          { apiGroups: [''], resources: ['secrets'], resourceNames: [secret], verbs },
        ])
      : [];
  return [
    { apiVersion: 'v1', kind: 'ServiceAccount', metadata: { name, namespace, labels: labelsOf(operator) } },
    ...grant(operator, namespace, { kind: 'ClusterRole', name }, rulesFor(permissions)),
    ...grant(operator, namespace, { kind: 'Role', name: `${name}-leader-election`, namespace }, [
      { apiGroups: ['coordination.k8s.io'], resources: ['leases'], verbs: ['get', 'create', 'patch'] },
    ]),
    ...ownSecret(webhooks?.name, ['get', 'list', 'watch', 'create', 'patch']),
    ...ownSecret(digestKeySecret, ['get', 'create', 'patch']),
  ];
}

/** A role, and its binding to the operator's ServiceAccount. Without `accountNamespace`, that is the binding's own. */
export function grant(
  operator: Operator,
  accountNamespace: string | undefined,
  role: { kind: 'Role' | 'ClusterRole'; name: string; namespace?: string },
  rules: PolicyRule[],
): Manifest[] {
  const { kind, ...address } = role;
  const metadata = { ...address, labels: labelsOf(operator) };
  return [
    { apiVersion: `${group}/v1`, kind, metadata, rules },
    {
      apiVersion: `${group}/v1`,
      kind: `${kind}Binding`,
      metadata,
      roleRef: { apiGroup: group, kind, name: role.name },
      subjects: [{ kind: 'ServiceAccount', name: operator.name, namespace: accountNamespace }],
    },
  ];
}

/** One rule for each permission that has a verb. */
export function rulesFor(permissions: Permission[]): PolicyRule[] {
  return permissions.filter(({ verbs }) => verbs.length > 0).map(ruleFor);
}

function ruleFor({ group, resource, resourceNames, verbs }: Permission): PolicyRule {
  if (resourceNames?.length === 0)
    throw new Error(
      `The permission on ${resource} has empty resourceNames, which Kubernetes reads as every object: name one, or leave the option out`,
    );
  const usual = verbOrder.filter((verb) => verbs.includes(verb));
  return {
    apiGroups: [group],
    resources: [resource],
    ...(resourceNames && { resourceNames }),
    verbs: [...new Set([...usual, ...verbs])],
  };
}
