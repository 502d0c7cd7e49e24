import { z } from 'zod';
import type { Demand } from '../dependents/dependent.ts';
import { Event } from '../kinds/built-in.ts';
import { isCustom, type CustomKind } from '../kinds/custom-resource.ts';
import { kindId } from '../kinds/kind.ts';
import { digestKeySecret } from '../kinds/stored-names.ts';
import type { OperatorService } from '../settings/service.ts';
import type { Setting } from '../settings/setting.ts';
import type { Caller } from '../webhooks/certificates/callers.ts';
import type { Webhook } from '../webhooks/hook.ts';
import { callersOf, webhookRequirementsOf, type WebhookRequirements } from '../webhooks/requirements.ts';
import type { Controller } from '../controller/controller.ts';
import type { Alert } from '../workflow/alert.ts';

/** A process that runs controllers, as plain data: `runOperator` runs it, and its manifests are made from it. */
export interface Operator {
  /** Stored in labels, finalizers and field managers, so it must never change. */
  name: string;
  controllers: Controller[];
  /** Made by `validates` and `mutates`. Conversion needs no entry here. Default: none. */
  webhooks?: Webhook[];
  /** All that passes `use`. Their settings become the operator's. Default: none. */
  services?: OperatorService[];
  /** Further kinds of our own whose CRDs it ships, such as one that is only read. Default: none. */
  kinds?: CustomKind[];
  /** Rights beyond those that follow from the controllers, such as `get` on `pods/log`. Default: none. */
  permissions?: Permission[];
}

/** Some verbs on one resource, such as `secrets` or `mysqlschemas/status`. */
export interface Permission {
  group: string;
  resource: string;
  namespaced: boolean;
  verbs: string[];
  /** Default: every object of the resource. */
  resourceNames?: string[];
}

/** What an operator needs from a cluster and from whoever starts it. */
export interface Requirements {
  /** The kinds whose CRDs it ships: those on which it writes status, and those in its `kinds`. */
  customKinds: CustomKind[];
  /** Those of `customKinds` on which no controller writes status. */
  kindsWithoutStatus: CustomKind[];
  /** The rights that its controllers and webhooks use, and those in its `permissions`. Leader election and `--namespace-selector` need more. */
  permissions: Permission[];
  /** The settings of its services. */
  settings: Setting[];
  /** Those that its workflows declare. */
  alerts: Alert[];
  /** The name of the Secret, in its own namespace, with its key for digests. Left out if nothing needs `digestKey`. */
  digestKeySecret?: string;
  /** Left out if it has neither an admission webhook nor a version with converters. */
  webhooks?: WebhookRequirements;
}

/** Derives an operator's requirements from its declarations. Throws if they contradict each other. */
export function requirementsOf(operator: Operator): Requirements {
  checkNames(operator);
  const definitions = operator.controllers.map(({ definition }) => definition);
  const customKinds = definitions.flatMap(({ kind, writesStatus, statusFields }) =>
    writesStatus && isCustom(kind) ? [withStatusFields(kind, statusFields)] : [],
  );
  const shared = repeatIn(customKinds.map(kindId));
  if (shared)
    throw new Error(`Two controllers write the status of ${shared}: give one "writesStatus: false"`);

  const demands = definitions.flatMap(({ demands }) => demands);
  const { name, webhooks: hooks = [] } = operator;
  const reads = hooks.flatMap(({ reads }) =>
    Object.values(reads).map((kind) => ({ kind, verbs: ['get', 'list'] })),
  );
  const permissions = permissionsFor([
    ...demands,
    ...reads,
    { kind: Event, verbs: ['get', 'create', 'patch'] },
  ]);
  const settings = new Set(operator.services?.flatMap((service) => Object.values(service.settings)));
  const kindsWithoutStatus = [...new Set(operator.kinds)].filter(
    (kind) => !customKinds.some((other) => kindId(other) === kindId(kind)),
  );
  const webhooks = webhookRequirementsOf(name, hooks, [...customKinds, ...kindsWithoutStatus]);
  const needsDigestKey = definitions
    .flatMap(({ dependents }) => dependents.flatMap(({ needs }) => Object.values(needs)))
    .some(({ source }) => source.type === 'digestKey');
  return {
    customKinds: [...customKinds, ...kindsWithoutStatus],
    kindsWithoutStatus,
    permissions: [
      ...permissions,
      ...(webhooks ? callersOf(name, webhooks).map(permissionOn) : []),
      ...(operator.permissions ?? []),
    ],
    settings: [...settings],
    alerts: [
      ...new Map(definitions.flatMap(({ alerts }) => alerts).map((each) => [each.alert, each])).values(),
    ],
    ...(needsDigestKey && { digestKeySecret: digestKeySecret(name) }),
    ...(webhooks && { webhooks }),
  };
}

function withStatusFields(kind: CustomKind, fields: z.ZodRawShape): CustomKind {
  if (Object.keys(fields).length === 0) return kind;
  const { status = z.object({}) } = kind.schema;
  return { ...kind, schema: { ...kind.schema, status: status.safeExtend(fields).meta(status.meta() ?? {}) } };
}

function permissionsFor(demands: Demand[]): Permission[] {
  const permissions = new Map<string, Permission>();
  for (const { kind, use, subresource, verbs } of demands) {
    const { group, plural, namespaced } = kind;
    const resource = subresource ? `${plural}/${subresource}` : plural;
    const key = `${group} ${resource}`;
    const all = new Set([
      ...(use ? ['get', 'list', 'watch'] : []),
      ...(permissions.get(key)?.verbs ?? []),
      ...verbs,
    ]);
    // `namespaceUid` counts as namespaced, because a Role can give it. Any other use of namespaces does not.
    const isNamespaced = namespaced && permissions.get(key)?.namespaced !== false;
    permissions.set(key, { group, resource, namespaced: isNamespaced, verbs: [...all] });
  }
  return [...permissions.values()];
}

/** The permission to update the `caBundle` of this one object. */
function permissionOn({ kind: { group, plural }, name }: Caller): Permission {
  return {
    group,
    resource: plural,
    namespaced: false,
    resourceNames: [name],
    verbs: ['get', 'list', 'watch', 'patch'],
  };
}

function checkNames({ name, controllers }: Operator): void {
  const names = controllers.map((controller) => controller.name);
  const malformed = [name, ...names].find((text) => !/^[a-z]([a-z0-9-]*[a-z0-9])?$/.test(text));
  if (malformed !== undefined)
    throw new Error(
      `"${malformed}" cannot name an operator or controller: use lower-case letters, digits and dashes`,
    );
  const long = names.find((controller) => name.length + controller.length > 62);
  if (long)
    throw new Error(
      `"${name}.${long}" is too long for a finalizer: the two names may have 62 characters together`,
    );
  const repeated = repeatIn(names);
  if (repeated) throw new Error(`Two controllers are named "${repeated}": give one a "name"`);
}

function repeatIn(names: string[]): string | undefined {
  return names.find((name, index) => names.indexOf(name) < index);
}
