import { z } from 'zod';
import { defineKind, kindId, type Body, type Desired, type Kind, type KindNames } from './kind.ts';
import type { KubeObject, Metadata, NamespacedMetadata } from './wire.ts';

/** A standard Kubernetes condition. */
export interface Condition {
  type: string;
  status: 'True' | 'False' | 'Unknown';
  reason: string;
  message: string;
  lastTransitionTime: string;
  observedGeneration?: number;
}

/** The status fields that the runtime writes on every custom resource. */
export interface StandardStatus {
  observedGeneration?: number;
  conditions?: Condition[];
}

/** An object of one of our own kinds. */
export interface Resource<Spec, Status, M extends Metadata = NamespacedMetadata> extends KubeObject<M> {
  spec: Spec;
  status?: Partial<Status> & StandardStatus;
}

/** A column of `kubectl get`, shown between Ready and Age. */
export interface Column {
  name: string;
  /** For example `.status.userName`. The column's type comes from that field's schema. */
  jsonPath: string;
  /** Show the value as it is. Otherwise a time is shown as an age, which a future one lacks. Default `false`. */
  asText?: boolean;
  /** Show it only with `-o wide`. Default `false`. */
  wide?: boolean;
}

/** All that the CRD of one of our own kinds is made from, besides its names. */
export interface ResourceSchema<
  Spec extends z.ZodObject = z.ZodObject,
  Status extends z.ZodObject = z.ZodObject,
> {
  /** Shown by `kubectl explain`. */
  description?: string;
  spec: Spec;
  /** Default: only the standard fields. Every field is optional in the CRD. */
  status?: Status;
  shortNames?: string[];
  columns?: Column[];
  /** Groups for `kubectl get`, such as `all`. Default: none. */
  categories?: string[];
  /** Fields that `--field-selector` can pick by, such as `.spec.image`. Default: none. */
  selectableFields?: string[];
  /** Lets `kubectl scale` and autoscalers work on the resource. Default: they do not. */
  scale?: Scale;
  /** Other versions that the API serves, by name. Controllers and hooks see only the stored one. Default: none. */
  versions?: Record<string, Version>;
}

/**
 * A version besides the stored one. It has the same status, and by default those of the stored version's columns,
 * selectable fields and scale whose paths it has too.
 */
export interface Version<
  Spec extends z.ZodObject = z.ZodObject,
  Stored extends z.ZodObject = z.ZodObject,
> extends Pick<ResourceSchema, 'columns' | 'selectableFields' | 'scale'> {
  spec: Spec;
  /** A warning for everybody who uses this version, such as `Use v1`. Default: none. */
  deprecated?: string;
  /** `false` refuses requests for it, and still converts objects that are stored in it. Default `true`. */
  served?: boolean;
  /**
   * Converts a spec as the API server sends it, in which a field with a default can be missing. Give both converters or
   * neither. Default: only `apiVersion` changes, which takes no webhook.
   */
  toStorage?(this: void, spec: z.input<Spec>): z.input<Stored>;
  /** The way back. Leave out what this version cannot hold: that travels in an annotation. */
  fromStorage?(this: void, spec: z.input<Stored>): z.input<Spec>;
}

/** Where a resource keeps its number of replicas. Each is a path, such as `.spec.replicas`. */
export interface Scale {
  /** The number that is wanted. */
  spec: string;
  /** The number that exists. */
  status: string;
  /** The pods' label selector, as text. A HorizontalPodAutoscaler needs it. Default: none. */
  selector?: string;
}

/** One of our own kinds: the operator ships its CRD and writes its status. */
export interface CustomKind<
  O extends KubeObject = KubeObject,
  Name extends string = string,
  Input = O,
> extends Kind<O, Name> {
  readonly schema: ResourceSchema;
  /** Takes a spec as users write it, so fields with defaults can be left out. */
  of(body: Body<O> | Body<Input>): Desired<Name>;
}

/** Declares a custom resource. Its type, its CRD and the check of every spec all come from the schemas. */
export function customResource<
  const Name extends string,
  Spec extends z.ZodObject,
  // eslint-disable-next-line @typescript-eslint/no-generated-empty-object-type -- a status with no fields
  Status extends z.ZodObject = z.ZodObject<Record<never, never>>,
  Scope extends 'Namespaced' | 'Cluster' = 'Namespaced',
  Specs extends Record<string, z.ZodObject> = Record<string, z.ZodObject>,
>(
  definition: KindNames<Name> &
    Omit<ResourceSchema<Spec, Status>, 'versions'> & {
      scope?: Scope;
      versions?: { [Key in keyof Specs]: Version<Specs[Key], NoInfer<Spec>> };
    },
): CustomKind<
  Resource<z.output<Spec>, z.output<Status>, Scope extends 'Cluster' ? Metadata : NamespacedMetadata>,
  Name,
  Resource<z.input<Spec>, unknown>
> {
  for (const [name, version] of Object.entries<Version>(definition.versions ?? {})) {
    const subject = `The version ${name} of ${definition.kind}`;
    if (name === definition.version)
      throw new Error(`${subject} is the stored one: take it out of "versions"`);
    if (!version.toStorage !== !version.fromStorage)
      throw new Error(`${subject} needs both toStorage and fromStorage, or neither`);
  }
  return { ...defineKind(definition), schema: definition };
}

/** The names of the versions that need the conversion webhook: they have converters, or other fields than are stored. */
export function convertedVersionsOf({ schema: { spec: stored, versions = {} } }: CustomKind): string[] {
  const fieldsOf = (spec: z.ZodObject): string =>
    JSON.stringify(z.toJSONSchema(spec, { io: 'input', unrepresentable: 'any' }), (key, value: unknown) =>
      key === 'description' && typeof value === 'string' ? undefined : value,
    );
  return Object.entries(versions)
    .filter(([, { spec, toStorage }]) => !!toStorage || fieldsOf(spec) !== fieldsOf(stored))
    .map(([name]) => name);
}

/** The `kindId` of each version that the kind has. */
export function idsOfVersions(kind: Kind): string[] {
  const others = isCustom(kind) ? Object.keys(kind.schema.versions ?? {}) : [];
  return [kind.apiVersion, ...others.map((version) => `${kind.group}/${version}`)].map((apiVersion) =>
    kindId({ ...kind, apiVersion }),
  );
}

export function isCustom(kind: Kind): kind is CustomKind {
  return 'schema' in kind;
}

/** A CEL rule for the API server to check at `kubectl apply`. */
export interface Rule {
  rule: string;
  message: string;
}

/** Adds CEL rules to a field or object of a spec. */
export function withRules<S extends z.ZodType>(schema: S, ...rules: Rule[]): S {
  const meta = schema.meta();
  const earlier: unknown = meta?.['x-kubernetes-validations'];
  return schema.meta({ ...meta, 'x-kubernetes-validations': [earlier ?? [], rules].flat() });
}

/**
 * Marks a spec field that cannot be set, changed or unset once the object exists. `inUse` names a status field that
 * shows the default which is in use, and the spec field can then still be set to just that value.
 */
export function immutable<S extends z.ZodType>(schema: S, { inUse }: { inUse?: string } = {}): S {
  return schema.meta({ ...schema.meta(), 'x-windlass-immutable': inUse ?? true });
}

export function statusOf(primary: KubeObject): StandardStatus {
  return (primary as { status?: StandardStatus }).status ?? {};
}

/** A primary whose spec may no longer parse. Each field that does is there; the others are left out. */
export type Salvaged<P> = { [Key in keyof P]: Key extends 'spec' ? Partial<P[Key]> : P[Key] };

/** The status fields that the author of a kind declared. */
export type StatusFields<P> = P extends { status?: infer S }
  ? Omit<NonNullable<S>, keyof StandardStatus>
  : never;
