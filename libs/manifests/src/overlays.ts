import type { Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { stringify } from 'yaml';
import type { Manifest } from './manifest.ts';
import { monitoring } from './monitoring.ts';
import { selectorRbac, singleNamespace } from './namespace-modes.ts';
import { teamRoles } from './team-roles.ts';

/** A kustomization in `overlays/<name>`. */
export interface Overlay {
  name: string;
  /** The comment at its top, one sentence a line. */
  purpose: string[];
  /** True if users apply it instead of `deploy/`. The others only add objects, so they combine with any install. */
  includesDeploy: boolean;
  /** The file that holds `objects`. */
  file: string;
  objects: Manifest[];
  patches?: object[];
  /** Tells kustomize which further fields of `objects` hold their namespace. Default: none does. */
  references?: object;
}

const addOn =
  'Apply it as well as deploy/ or a namespace overlay, or list both in a kustomization of your own.';

/** An overlay that would add nothing is left out. */
export function overlays(operator: Operator): Overlay[] {
  const all: Overlay[] = [
    {
      name: 'namespace-selector',
      purpose: ['Adds the right to follow namespaces, which WINDLASS_NAMESPACE_SELECTOR needs.'],
      includesDeploy: true,
      file: 'rbac.yaml',
      objects: selectorRbac(operator),
    },
    singleNamespaceOverlay(operator),
    {
      name: 'team-roles',
      purpose: ["Lets a namespace's admin, edit and view roles use the operator's resources.", addOn],
      includesDeploy: false,
      file: 'rbac.yaml',
      objects: teamRoles(operator),
    },
    {
      name: 'monitoring',
      purpose: ['Adds a PodMonitor and alert rules, which need the CRDs of prometheus-operator.', addOn],
      includesDeploy: false,
      file: 'monitoring.yaml',
      objects: monitoring(operator),
      references: { namespace: [{ kind: 'PrometheusRule', path: 'spec/groups/rules/labels/namespace' }] },
    },
  ];
  return all.filter(({ objects }) => objects.length > 0);
}

function singleNamespaceOverlay(operator: Operator): Overlay {
  const { name } = operator;
  const { webhooks } = requirementsOf(operator);
  const { rbac, env, limits } = singleNamespace(operator);
  const remove = (target: object): object => ({
    target,
    patch: stringify({ $patch: 'delete', kind: 'any', metadata: { name: 'any' } }),
  });
  return {
    name: 'single-namespace',
    purpose: [
      'Runs in, and watches, the namespace that "kubectl apply --namespace" names. It needs only Roles.',
      ...limits,
    ],
    includesDeploy: true,
    file: 'rbac.yaml',
    objects: rbac,
    patches: [
      remove({ kind: 'Namespace|CustomResourceDefinition|ClusterRole|ClusterRoleBinding' }),
      ...(webhooks ? [remove({ kind: '.*WebhookConfiguration' }), remove({ name: webhooks.name })] : []),
      {
        target: { kind: 'RoleBinding', namespace: name },
        patch: stringify([{ op: 'remove', path: '/subjects/0/namespace' }]),
      },
      { target: { namespace: name }, patch: stringify([{ op: 'remove', path: '/metadata/namespace' }]) },
      {
        target: { kind: 'Deployment' },
        patch: stringify(
          env.map((value) => ({ op: 'add', path: '/spec/template/spec/containers/0/env/-', value })),
        ),
      },
    ],
  };
}
