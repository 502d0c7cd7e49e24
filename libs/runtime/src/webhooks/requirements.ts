import {
  CustomResourceDefinition,
  MutatingWebhookConfiguration,
  ValidatingWebhookConfiguration,
} from '../kinds/built-in.ts';
import { convertedVersionsOf, type CustomKind } from '../kinds/custom-resource.ts';
import { resourceName } from '../kinds/kind.ts';
import type { Caller } from './certificates/callers.ts';
import type { Webhook } from './hook.ts';
import { versionGuard } from './version-guard.ts';

/** Where an operator serves the conversions of all its kinds. */
export const conversionPath = '/convert';

/** What an operator serves to the API server. */
export interface WebhookRequirements {
  /** The name of its Service, and of the Secret with its certificate. Its configurations have the operator's name. */
  name: string;
  hooks: Webhook[];
  /** Its own kinds that have a version with converters. */
  convertedKinds: CustomKind[];
  /** Where it serves their conversions. */
  conversionPath: string;
}

/** Returns `undefined` for an operator that has no webhook. */
export function webhookRequirementsOf(
  operator: string,
  declared: Webhook[],
  ownKinds: CustomKind[],
): WebhookRequirements | undefined {
  const convertedKinds = ownKinds.filter((kind) => convertedVersionsOf(kind).length > 0);
  const hooks = [...declared, ...convertedKinds.map(versionGuard)];
  if (hooks.length === 0) return undefined;
  const repeated = hooks.find(({ path }, index) => hooks.findIndex((other) => other.path === path) < index);
  if (repeated)
    throw new Error(`Two ${repeated.type} webhooks are named "${repeated.name}": give one a "name"`);
  const name = `${operator}-webhooks`;
  if (name.length > 63) throw new Error(`"${name}" is too long for a Service: shorten the operator's name`);
  return { name, hooks, convertedKinds, conversionPath };
}

export function callersOf(operator: string, { hooks, convertedKinds }: WebhookRequirements): Caller[] {
  const configurations = {
    mutating: MutatingWebhookConfiguration,
    validating: ValidatingWebhookConfiguration,
  };
  return [
    ...[...new Set(hooks.map(({ type }) => type))].map((type) => ({
      kind: configurations[type],
      name: operator,
    })),
    ...convertedKinds.map((kind) => ({ kind: CustomResourceDefinition, name: resourceName(kind) })),
  ];
}
