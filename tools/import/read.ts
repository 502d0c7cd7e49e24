/** Finds the CRDs in a YAML or JSON file, and checks the parts of them that the import uses. */
import { objectsIn } from '@windlass/runtime/tooling';
import { z } from 'zod';

const schema = z.object({
  type: z.enum(['', 'string', 'integer', 'number', 'boolean', 'array', 'object']).optional(),
  description: z.string().optional(),
  default: z.unknown().optional(),
  enum: z.array(z.unknown()).optional(),
  nullable: z.boolean().optional(),
  required: z.array(z.string()).optional(),
  get properties() {
    return z.record(z.string(), schema).optional();
  },
  get additionalProperties() {
    return z.union([z.boolean(), schema]).optional();
  },
  get items() {
    return schema.optional();
  },
  $ref: z.never('a CRD cannot have references').optional(),
  'x-kubernetes-int-or-string': z.boolean().optional(),
  'x-kubernetes-embedded-resource': z.boolean().optional(),
  'x-kubernetes-preserve-unknown-fields': z.boolean().optional(),
});

const label = z.string().regex(/^[a-z][a-z0-9-]*$/i, 'must be a letter and then letters, digits and dashes');

const crd = z.object({
  apiVersion: z.literal(
    'apiextensions.k8s.io/v1',
    'must be apiextensions.k8s.io/v1, as Kubernetes has demanded since 1.22',
  ),
  spec: z.object({
    group: z.string().regex(/^[a-z0-9.-]+$/, 'must be a domain name'),
    scope: z.enum(['Namespaced', 'Cluster']),
    names: z.object({ kind: label, plural: label }),
    versions: z.array(
      z.object({
        name: label,
        served: z.boolean(),
        storage: z.boolean(),
        schema: z.object({ openAPIV3Schema: schema }),
      }),
    ),
  }),
});

/** The part of a CRD's OpenAPI schema that decides a type. */
export type Schema = z.infer<typeof schema>;

/** The `spec` of a CustomResourceDefinition. */
export type Crd = z.infer<typeof crd>['spec'];

export type Version = Crd['versions'][number];

const named = z.object({ metadata: z.object({ name: z.string() }) });

/** The CRDs in a file, and the kinds of its other documents. Throws if it has no CRD, or a broken one. */
export function crdsIn(bytes: Uint8Array): { crds: Crd[]; others: string[] } {
  const objects = objectsIn(bytes).map(({ object }) => object);
  const crds = objects.filter(isCrd).map(checked);
  const others = objects.filter((object) => !isCrd(object)).map(kindOf);
  if (crds.length > 0) return { crds, others };
  const found = others.length > 0 ? `only: ${[...new Set(others)].join(', ')}` : 'and nothing else';
  throw new Error(
    `It holds no CustomResourceDefinition, ${found}. "kubectl get crd <name> -o yaml" prints one.`,
  );
}

function kindOf(object: unknown): string {
  return z.object({ kind: z.string() }).safeParse(object).data?.kind ?? 'a document without a kind';
}

function isCrd(object: unknown): boolean {
  return kindOf(object) === 'CustomResourceDefinition';
}

function checked(object: unknown): Crd {
  const [issue] = crd.safeParse(object).error?.issues ?? [];
  // zod's copy would lack a field named `__proto__`.
  if (!issue) return (object as { spec: Crd }).spec;
  const name = named.safeParse(object).data?.metadata.name ?? 'without a name';
  throw new Error(`The CRD ${name} has an invalid ${z.core.toDotPath(issue.path)}: ${issue.message}`);
}

/** The name that Kubernetes demands of a CRD: `certificates.cert-manager.io`. */
export function nameOf({ names, group }: Crd): string {
  return `${names.plural}.${group}`;
}
