import type { Operator, Webhook } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { labelsOf, type Manifest, type Placement } from './manifest.ts';

const configurationKinds = {
  mutating: 'MutatingWebhookConfiguration',
  validating: 'ValidatingWebhookConfiguration',
};

/**
 * The API server skips a webhook for an update that changes only metadata or status, or that removes a finalizer from
 * an object being deleted. It evaluates these conditions itself, so such updates succeed while the operator is down.
 */
const matchConditions = [
  {
    name: 'more-than-metadata-changes',
    expression: [
      "request.operation != 'UPDATE'",
      "object.exists(key, !(key in ['metadata', 'status']) && (!(key in oldObject) || object[key] != oldObject[key]))",
      "oldObject.exists(key, !(key in ['metadata', 'status']) && !(key in object))",
    ].join(' || '),
  },
  {
    name: 'no-finalizer-is-removed',
    expression: [
      "request.operation != 'UPDATE'",
      '!has(oldObject.metadata.deletionTimestamp)',
      'size(object.metadata.?finalizers.orValue([])) >= size(oldObject.metadata.?finalizers.orValue([]))',
    ].join(' || '),
  },
];

/** Keeps AKS from editing a `namespaceSelector`, which would make the next upgrade a conflict. */
const leaveSelectors = { 'admissions.enforcer/disabled': 'true' };

/** The Service and the configurations of an operator's webhooks, if it has any. The operator fills in each `caBundle`. */
export function webhooks(operator: Operator, { namespace = operator.name }: Placement = {}): Manifest[] {
  const { webhooks: required } = requirementsOf(operator);
  if (!required) return [];
  const labels = labelsOf(operator);
  const service = { name: required.name, namespace };
  return [
    {
      apiVersion: 'v1',
      kind: 'Service',
      metadata: { ...service, labels },
      spec: { selector: labels, ports: [{ name: 'https', port: 443, targetPort: 'webhooks' }] },
    },
    ...[...Map.groupBy(required.hooks, ({ type }) => type)].map(([type, hooks]) => ({
      apiVersion: 'admissionregistration.k8s.io/v1',
      kind: configurationKinds[type],
      metadata: {
        name: operator.name,
        labels,
        ...(hooks.some(selectsNamespaces) && { annotations: leaveSelectors }),
      },
      webhooks: hooks.map((hook) => entryFor(operator, hook, service)),
    })),
  ];
}

/** Tells kustomize that a webhook's `namespaceSelector` names the operator's namespace, so that `namespace:` rewrites it too. */
export function namespaceReferences(operator: Operator): object | undefined {
  if (!operator.webhooks?.some(excludesSystemNamespaces)) return undefined;
  const path = 'webhooks/namespaceSelector/matchExpressions/values';
  const fieldSpecs = Object.values(configurationKinds).map((kind) => ({ kind, path }));
  return { nameReference: [{ kind: 'Namespace', fieldSpecs }] };
}

function entryFor(operator: Operator, hook: Webhook, service: { name: string; namespace: string }): object {
  const { kind, selector, namespaceSelector } = hook;
  const excluded = {
    key: 'kubernetes.io/metadata.name',
    operator: 'NotIn',
    values: ['kube-system', service.namespace],
  };
  const matchExpressions = [...(namespaceSelector.matchExpressions ?? []), excluded];
  return {
    name: `${hook.name}.${operator.name}.windlass.dev`,
    clientConfig: { service: { ...service, path: hook.path } },
    admissionReviewVersions: ['v1'],
    rules: [
      {
        apiGroups: [kind.group],
        apiVersions: [kind.version],
        resources: [kind.plural, ...(hook.subresources ?? []).map((name) => `${kind.plural}/${name}`)],
        operations: hook.operations.map((operation) => operation.toUpperCase()),
      },
    ],
    objectSelector: selector,
    // An empty one is left out, so that we do not own it: AKS adds terms of its own.
    ...(selectsNamespaces(hook) && {
      namespaceSelector: excludesSystemNamespaces(hook)
        ? { ...namespaceSelector, matchExpressions }
        : namespaceSelector,
    }),
    matchConditions: hook.condition
      ? [{ name: 'is-picked', expression: hook.condition }, matchConditions[1]]
      : matchConditions,
    // A request for another version is converted first.
    matchPolicy: 'Equivalent',
    sideEffects: 'None',
    failurePolicy: hook.failurePolicy,
    // One second more than the hook's timeout, so that the client gets the operator's error and not the API server's.
    timeoutSeconds: Math.ceil(hook.timeout / 1000) + 1,
    ...(hook.type === 'mutating' && { reinvocationPolicy: 'IfNeeded' }),
  };
}

function selectsNamespaces(hook: Webhook): boolean {
  return excludesSystemNamespaces(hook) || Object.keys(hook.namespaceSelector).length > 0;
}

/**
 * A hook on a kind that the operator does not define, such as Pod, skips kube-system and the operator's namespace.
 * Otherwise a webhook that is down could keep its own pods, or the cluster's, from starting.
 */
function excludesSystemNamespaces({ kind }: Webhook): boolean {
  return !('schema' in kind);
}
