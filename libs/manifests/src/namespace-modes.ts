/** What an operator needs in order to serve fewer namespaces. The overlays and the Helm chart both use this. */
import type { Operator, Permission } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import type { Manifest, Placement } from './manifest.ts';
import { grant, rulesFor } from './rbac.ts';

/** The right to watch namespaces, which `--namespace-selector` needs. */
export function selectorRbac(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  return grant(operator, namespace, { kind: 'ClusterRole', name: `${operator.name}-namespaces` }, [
    { apiGroups: [''], resources: ['namespaces'], verbs: ['list', 'watch'] },
  ]);
}

/** How an operator runs when it has only Roles, in the namespace that it serves. */
export interface SingleNamespace {
  /** A Role and its binding, in place of the ClusterRole. */
  rbac: Manifest[];
  /** Further variables for the container. */
  env: object[];
  /** What the operator cannot do in this mode, one sentence a line. */
  limits: string[];
}

/** Without a `namespace`, the objects name none, and go wherever they are applied. */
export function singleNamespace(operator: Operator, namespace?: string): SingleNamespace {
  const { webhooks } = requirementsOf(operator);
  const { permissions } = requirementsOf({ ...operator, webhooks: [] });
  const declared = operator.permissions ?? [];
  const controllersLoseRights = permissions.some(
    (each) => !each.namespaced && !each.resourceNames && !declared.includes(each),
  );
  const role = { kind: 'Role', name: operator.name, namespace } as const;
  return {
    rbac: grant(operator, namespace, role, rulesFor(permissions.map(inRole))),
    env: [
      { name: 'WINDLASS_NAMESPACES', valueFrom: { fieldRef: { fieldPath: 'metadata.namespace' } } },
      ...(webhooks ? [{ name: 'WINDLASS_WEBHOOK_BIND_ADDRESS', value: '0' }] : []),
    ],
    limits: [
      ...(controllersLoseRights
        ? [
            'Controllers that use cluster-scoped kinds do not run. Unless they are optional, the pods stay unready.',
          ]
        : []),
      ...declared.flatMap(describeLoss),
      ...(webhooks ? ['Webhooks are cluster-wide, so it serves none: see docs/webhooks.md.'] : []),
    ],
  };
}

/** The part of a permission that a Role can give. `bind` on a ClusterRole is checked in the RoleBinding's namespace. */
function inRole(permission: Permission): Permission {
  const { namespaced, group, resource, verbs } = permission;
  if (namespaced) return permission;
  const isClusterRole = group === 'rbac.authorization.k8s.io' && resource === 'clusterroles';
  return { ...permission, verbs: verbs.filter((verb) => isClusterRole && verb === 'bind') };
}

function describeLoss(permission: Permission): string[] {
  const lost = permission.verbs.filter((verb) => !inRole(permission).verbs.includes(verb));
  return lost.length > 0
    ? [`A Role cannot give ${lost.join(', ')} on ${permission.resource}, so that is left out.`]
    : [];
}
