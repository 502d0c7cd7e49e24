import type { CustomKind, Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { labelsOf, type Manifest, type Placement } from '../manifest.ts';
import { versionsOf } from './versions.ts';

/** To delete a CRD deletes every tenant's resources, so Argo CD and Flux must not do that by themselves. */
const neverPruned = {
  'argocd.argoproj.io/sync-options': 'Prune=false,Delete=false',
  'kustomize.toolkit.fluxcd.io/prune': 'disabled',
};

/** The CRDs of an operator's own kinds. Throws, with the field's path, for a schema that a CRD cannot hold. */
export function crds(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  const { customKinds, kindsWithoutStatus, webhooks } = requirementsOf(operator);
  const clientConfig = webhooks && {
    service: { name: webhooks.name, namespace, path: webhooks.conversionPath },
  };
  const conversion = { strategy: 'Webhook', webhook: { clientConfig, conversionReviewVersions: ['v1'] } };
  return customKinds.map((kind) => {
    try {
      const metadata = {
        name: `${kind.plural}.${kind.group}`,
        labels: labelsOf(operator),
        annotations: neverPruned,
      };
      return {
        apiVersion: 'apiextensions.k8s.io/v1',
        kind: 'CustomResourceDefinition',
        metadata,
        spec: {
          ...specOf(kind, !kindsWithoutStatus.includes(kind)),
          ...(webhooks?.convertedKinds.includes(kind) && { conversion }),
        },
      };
    } catch (cause) {
      throw new Error(`${kind.kind}: ${cause instanceof Error ? cause.message : String(cause)}`, { cause });
    }
  });
}

/** `reconciled` says whether one of the operator's controllers writes the kind's status. */
function specOf(custom: CustomKind, reconciled: boolean): object {
  const { group, kind, plural, namespaced, schema } = custom;
  if (!/^[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)+$/.test(group))
    throw new Error(`the group "${group}" must be a domain name with a dot, such as shop.example.com`);
  if (/(^|\.)(k8s|kubernetes)\.io$/.test(group))
    throw new Error(`the group "${group}" belongs to the Kubernetes project: use a domain of your own`);
  const { shortNames, categories } = schema;
  const malformed = categories?.find((name) => !/^[a-z]([a-z0-9-]{0,61}[a-z0-9])?$/.test(name));
  if (malformed !== undefined)
    throw new Error(
      `the category "${malformed}" must start with a letter, and have up to 63 lower-case letters, digits and dashes`,
    );
  return {
    group,
    scope: namespaced ? 'Namespaced' : 'Cluster',
    names: {
      kind,
      listKind: `${kind}List`,
      plural,
      singular: kind.toLowerCase(),
      ...(shortNames && { shortNames }),
      ...(categories && { categories }),
    },
    versions: versionsOf(custom, reconciled),
  };
}
