import { requirementsOf, type Operator } from '@windlass/runtime';
import { stringify } from 'yaml';
import type { Manifest } from './manifest.ts';
import { grant, rulesFor } from './rbac.ts';

/** A change to the installation in `deploy/`. */
export interface Overlay {
  name: string;
  /** One sentence a line. */
  purpose: string[];
  rbac: Manifest[];
  patches?: object[];
}

export function overlays(operator: Operator): Overlay[] {
  return [namespaceSelector(operator), singleNamespace(operator)];
}

function namespaceSelector(operator: Operator): Overlay {
  return {
    name: 'namespace-selector',
    purpose: ['Adds the right to follow namespaces, which WINDLASS_NAMESPACE_SELECTOR needs.'],
    rbac: grant(operator, operator.name, { kind: 'ClusterRole', name: `${operator.name}-namespaces` }, [
      { apiGroups: [''], resources: ['namespaces'], verbs: ['list', 'watch'] },
    ]),
  };
}

function singleNamespace(operator: Operator): Overlay {
  const { name } = operator;
  const { permissions } = requirementsOf(operator);
  const granted = permissions.filter(({ namespaced }) => namespaced);
  const caveat =
    'Controllers that use cluster-scoped kinds do not run. Unless they are optional, the pods stay unready.';
  const patch = (kind: string, change: object): object => ({ target: { kind }, patch: stringify(change) });
  const ownNamespace = { fieldRef: { fieldPath: 'metadata.namespace' } };
  return {
    name: 'single-namespace',
    purpose: [
      'Runs in, and watches, the namespace that "kubectl apply --namespace" names. It needs only Roles.',
      ...(granted.length < permissions.length ? [caveat] : []),
    ],
    rbac: grant(operator, undefined, { kind: 'Role', name }, rulesFor(granted)),
    patches: [
      patch('Namespace|CustomResourceDefinition|ClusterRole|ClusterRoleBinding', {
        $patch: 'delete',
        kind: 'any',
        metadata: { name: 'any' },
      }),
      {
        target: { kind: 'RoleBinding', namespace: name },
        patch: stringify([{ op: 'remove', path: '/subjects/0/namespace' }]),
      },
      { target: { namespace: name }, patch: stringify([{ op: 'remove', path: '/metadata/namespace' }]) },
      patch('Deployment', [
        {
          op: 'add',
          path: '/spec/template/spec/containers/0/env/-',
          value: { name: 'WINDLASS_NAMESPACES', valueFrom: ownNamespace },
        },
      ]),
    ],
  };
}
