/** The chart's values, as one JSON Schema. values.yaml is made from its descriptions and defaults. */
import type { Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { deployment, heapShare, secretFolder, webhookPort } from '../deployment.ts';
import { labelsOf } from '../manifest.ts';
import { singleNamespace } from '../namespace-modes.ts';
import { teamRoles } from '../team-roles.ts';

export interface Schema {
  description?: string;
  /** A value without a default is a group of further values. */
  default?: unknown;
  properties?: Record<string, Schema | boolean>;
  [keyword: string]: unknown;
}

const modes = ['all', 'list', 'selector', 'single'] as const;
type Mode = (typeof modes)[number];

/** Template code that is true in this mode. */
export function modeIs(mode: Mode): string {
  return `eq .Values.watch.mode "${mode}"`;
}

const dnsLabel = '[a-z0-9]([a-z0-9-]*[a-z0-9])?';
const optionalName = { type: 'string', pattern: `^(${dnsLabel}(\\.${dnsLabel})*)?$`, default: '' };
const stringMap = { type: 'object', additionalProperties: { type: 'string' }, default: {} };
const objectList = { type: 'array', items: { type: 'object' }, default: [] };

export function valuesSchema(operator: Operator): Schema {
  const { customKinds, settings, webhooks } = requirementsOf(operator);
  const values = group(`The values of the chart ${operator.name}.`, {
    ...containerSchemas(operator),
    watch: watchSchema(operator),
    ...settingsSchemas(operator),
    ...(customKinds.length > 0 && {
      crds: group('Uninstalling never deletes a CRD.', {
        install: toggle('Install and upgrade the CRDs. Has no effect if watch.mode is single.', true),
      }),
    }),
    ...(teamRoles(operator).length > 0 && {
      teamRoles: group("ClusterRoles that extend Kubernetes' own admin, edit and view.", {
        enabled: toggle("Let those roles use the operator's resources. They cannot write status.", false),
      }),
    }),
    monitoring: group('Needs the CRDs of prometheus-operator.', {
      enabled: toggle('Add a PodMonitor and a PrometheusRule.', false),
      labels: extraLabels('Further labels on both, for the selectors of your Prometheus.', operator),
    }),
    ...(webhooks && {
      webhooks: group('Where the pods serve them.', {
        port: {
          description: "A private GKE cluster's control plane reaches only 443 and 10250.",
          type: 'integer',
          minimum: 1024,
          maximum: 65_535,
          // The metrics and the probes have these.
          not: { enum: [8080, 8081] },
          default: webhookPort,
        },
      }),
    }),
    commonLabels: extraLabels('Further labels on every object, and on the pods.', operator),
    serviceAccount: group("The operator's own.", {
      annotations: { description: "Such as a cloud's workload identity.", ...stringMap },
    }),
    ...podSchemas(operator),
  });
  const required = settings.filter(({ type, required }) => required && type !== 'secret');
  return {
    $schema: 'http://json-schema.org/draft-07/schema#',
    ...values,
    // Helm gives every subchart its parent's `global`, and the value that the parent's `condition` names.
    properties: { ...values.properties, global: true, enabled: true },
    // If the settings are given only as values, we can tell that one is missing before any pod starts.
    if: {
      required: ['settings'],
      properties: { settings: { minProperties: 1 }, existingConfigMap: { const: '' } },
    },
    then: {
      properties: {
        settings: {
          required: required.map(({ variable }) => variable),
          properties: Object.fromEntries(required.map(({ variable }) => [variable, { minLength: 1 }])),
        },
      },
    },
  };
}

function containerSchemas(operator: Operator): Record<string, Schema> {
  const { replicas, template } = deployment(operator)[0].spec;
  const [{ image, resources }] = template.spec.containers;
  const [repository, tag] = image.split(':');
  const quantities = { type: 'object', additionalProperties: { type: ['string', 'number'] } };
  // The template that computes the heap size knows these units.
  const memory = { type: 'string', pattern: '^([1-9][0-9]*(\\.[0-9]+)?|0\\.[1-9][0-9]*)(Mi|Gi|M|G)$' };
  return {
    image: group(
      'No image is published. Build one, and push it to a registry that your cluster can pull from.',
      {
        repository: {
          description: 'Its name, without a tag.',
          type: 'string',
          pattern: '^([^\\s@]*/)?[^\\s@:/]+$',
          default: repository,
        },
        tag: {
          description: 'Quote a tag that looks like a number.',
          type: 'string',
          pattern: '^\\w[\\w.-]*$',
          default: tag,
        },
        digest: {
          description: 'Pins the image, as in "sha256:...".',
          type: 'string',
          pattern: '^(\\w+:[0-9a-f]{32,})?$',
          default: '',
        },
        pullPolicy: {
          description: 'Always, IfNotPresent or Never. If empty, Kubernetes chooses.',
          enum: ['', 'Always', 'IfNotPresent', 'Never'],
          default: '',
        },
      },
    ),
    imagePullSecrets: { description: 'Such as [{ name: registry }].', ...objectList },
    replicas: {
      description: 'One pod leads, and the others stand by.',
      type: 'integer',
      minimum: 0,
      default: replicas,
    },
    resources: {
      description: `The memory limit is required, in Mi, Gi, M or G. The heap gets ${heapShare * 100}% of it.`,
      type: 'object',
      additionalProperties: false,
      required: ['limits'],
      properties: {
        requests: quantities,
        limits: { ...quantities, required: ['memory'], properties: { memory } },
      },
      default: resources,
    },
    nodeOptions: { description: 'Added to NODE_OPTIONS, after the heap size.', type: 'string', default: '' },
  };
}

function watchSchema(operator: Operator): Schema {
  const mode = [
    'all: every namespace.',
    'list: those in watch.namespaces.',
    'selector: those whose labels match watch.selector.',
    "single: the release's namespace, with Roles only. An administrator installs any CRD.",
    ...singleNamespace(operator).limits.map((line) => `  ${line}`),
  ];
  const onlyIn = (wanted: Mode, name: string, size: 'Items' | 'Length'): Schema => ({
    if: { properties: { mode: { const: wanted } } },
    then: { required: [name], properties: { [name]: { [`min${size}`]: 1 } } },
    else: { properties: { [name]: { [`max${size}`]: 0 } } },
  });
  return {
    ...group('Which namespaces the operator serves.', {
      mode: { description: mode.join('\n'), enum: modes, default: 'all' },
      namespaces: {
        description: 'Only for the mode list, such as [team-a, team-b].',
        type: 'array',
        items: { type: 'string', pattern: `^${dnsLabel}$`, maxLength: 63 },
        default: [],
      },
      selector: {
        description: 'Only for the mode selector, such as "databases=true".',
        type: 'string',
        pattern: '^$|\\S',
        default: '',
      },
    }),
    allOf: [onlyIn('list', 'namespaces', 'Items'), onlyIn('selector', 'selector', 'Length')],
  };
}

function settingsSchemas(operator: Operator): Record<string, Schema> {
  const { settings } = requirementsOf(operator);
  const list = (secret: boolean): string[] =>
    settings
      .filter(({ type }) => (type === 'secret') === secret)
      .map(({ variable, description, required, default: fallback }) => {
        const note = required ? ' (required)' : fallback ? ` (default ${fallback})` : '';
        return `  ${variable}${note}: ${description}`;
      });
  const fallback = `If empty, the one named "${operator.name}" is used if it exists.`;
  return {
    settings: {
      description: [
        'Environment variables, each a string or a whole number. Quote "true" and "off". Put no password here.',
        'A flag of --help can stand here as WINDLASS_<FLAG>, unless the chart sets it.',
        ...list(false),
      ].join('\n'),
      type: 'object',
      propertyNames: { pattern: '^[A-Za-z_]\\w*$' },
      additionalProperties: { type: ['string', 'integer'] },
      default: {},
    },
    existingConfigMap: {
      description: `A ConfigMap with such variables. Those in settings win.\n${fallback}`,
      ...optionalName,
    },
    existingSecret: {
      description: [
        `A Secret with passwords and CA files. Each key is a file in ${secretFolder}.`,
        fallback,
        ...list(true),
      ].join('\n'),
      ...optionalName,
    },
  };
}

function podSchemas(operator: Operator): Record<string, Schema> {
  const { topologySpreadConstraints } = deployment(operator)[0].spec.template.spec;
  return {
    podLabels: extraLabels('Further labels on the pods.', operator),
    extraEnv: { description: 'Further variables, as in a container.', ...objectList },
    extraVolumes: { description: 'As in a pod spec.', ...objectList },
    extraVolumeMounts: { description: 'As in a container.', ...objectList },
    podAnnotations: { description: 'Annotations on the pods.', ...stringMap },
    priorityClassName: { description: "The pods' PriorityClass.", ...optionalName },
    nodeSelector: { description: 'As in a pod spec.', ...stringMap },
    tolerations: { description: 'As in a pod spec.', ...objectList },
    affinity: { description: 'As in a pod spec.', type: 'object', default: {} },
    topologySpreadConstraints: {
      description: 'As in a pod spec. By default the pods prefer different nodes.',
      ...objectList,
      default: topologySpreadConstraints,
    },
  };
}

/** Helm removes a value that the user sets to null. We allow that for a list, and wherever the default is empty. */
function group(description: string, properties: Record<string, Schema>): Schema {
  const mayBeNull = ({ type, default: value }: Schema): boolean =>
    type === 'array' || ['""', '{}', 'false'].includes(JSON.stringify(value));
  const required = Object.entries(properties).flatMap(([name, schema]) => (mayBeNull(schema) ? [] : [name]));
  return { description, type: 'object', additionalProperties: false, required, properties };
}

function toggle(description: string, byDefault: boolean): Schema {
  return { description, type: 'boolean', default: byDefault };
}

/** The operator's own labels select its pods, so they cannot be changed. */
function extraLabels(description: string, operator: Operator): Schema {
  const fixed = Object.entries(labelsOf(operator)).map(([name, value]) => [name, { const: value }] as const);
  return { description, ...stringMap, properties: Object.fromEntries(fixed) };
}
