import { defineKind, type Kind, type KubeObject, type NamespacedMetadata } from '@windlass/runtime';

/** An object as it is written in a file. */
export interface Manifest {
  apiVersion?: string;
  kind?: string;
  metadata?: { name?: string; namespace?: string };
}

/** A stored Event. */
export interface KubeEvent extends KubeObject<NamespacedMetadata> {
  type: 'Normal' | 'Warning';
  reason: string;
  message: string;
  count?: number;
  involvedObject: { kind: string; name: string; namespace?: string; uid?: string };
}

/** The kind `v1` Event. */
export const KubeEvent: Kind<KubeEvent> = defineKind({ group: '', version: 'v1', kind: 'Event' });

/** One rule of a Role or ClusterRole. */
export interface PolicyRule {
  apiGroups: string[];
  resources: string[];
  verbs: string[];
  resourceNames?: string[];
}

type Role = KubeObject & { rules: PolicyRule[] };
type Binding = KubeObject & {
  roleRef: { apiGroup: string; kind: string; name: string };
  subjects: { kind: string; name: string; namespace: string }[];
};

const rbac = { group: 'rbac.authorization.k8s.io', version: 'v1' };

export const ClusterRole = defineKind<Role>({ ...rbac, kind: 'ClusterRole', scope: 'Cluster' });
export const RoleBinding = defineKind<Binding>({ ...rbac, kind: 'RoleBinding' });
export const ClusterRoleBinding = defineKind<Binding>({
  ...rbac,
  kind: 'ClusterRoleBinding',
  scope: 'Cluster',
});
