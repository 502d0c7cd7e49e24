/** The Deployment of `deploy/`, with the chart's values in place of its constants. */
import type { Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { deployment, heapShare, webhookPort } from '../deployment.ts';
import type { Placement } from '../manifest.ts';
import { singleNamespace } from '../namespace-modes.ts';
import { block, expression, ifSet, withLabelsFrom } from './template.ts';
import { modeIs } from './values.ts';

/** Named templates are shared with a parent chart and its other subcharts, so ours start with the operator's name. */
export function helpers({ name }: Operator): string {
  return `{{- define "${name}.image" -}}
{{ .Values.image.repository }}:{{ .Values.image.tag }}{{ with .Values.image.digest }}@{{ . }}{{ end }}
{{- end }}

{{/* The heap gets a fixed share of the memory limit, in MiB. */}}
{{- define "${name}.nodeOptions" -}}
{{- $limit := .Values.resources.limits.memory -}}
{{- $unit := regexFind "[A-Za-z]+" $limit -}}
{{- $bytes := mulf (trimSuffix $unit $limit) (get (dict "M" 1000000 "G" 1000000000 "Mi" 1048576 "Gi" 1073741824) $unit) -}}
--max-old-space-size={{ divf (mulf $bytes ${heapShare}) 1048576 | int }}{{ with .Values.nodeOptions }} {{ . }}{{ end }}
{{- end }}
`;
}

/** The fields that say where a pod runs, and how it pulls its image. */
export const podPlacement = {
  imagePullSecrets: ifSet('.Values.imagePullSecrets'),
  priorityClassName: ifSet('.Values.priorityClassName'),
  nodeSelector: ifSet('.Values.nodeSelector'),
  tolerations: ifSet('.Values.tolerations'),
  affinity: ifSet('.Values.affinity'),
};

/** The fields that say what a container runs, and with how much memory. */
export function containerValues({ name }: Operator): { env: object[]; [field: string]: unknown } {
  return {
    image: expression(`include "${name}.image" .`),
    imagePullPolicy: ifSet('.Values.image.pullPolicy'),
    resources: expression('.Values.resources'),
    env: [{ name: 'NODE_OPTIONS', value: expression(`include "${name}.nodeOptions" .`) }],
  };
}

export function workload(operator: Operator, placement: Placement): object[] {
  const [shipped, budget] = deployment(operator, placement);
  const { metadata, spec: pod } = shipped.spec.template;
  const [container] = pod.containers;
  const values = containerValues(operator);
  const configMap = existing('.Values.existingConfigMap', operator);
  const secret = existing('.Values.existingSecret', operator);
  const hasWebhooks = !!requirementsOf(operator).webhooks;
  const port = '.Values.webhooks.port';
  const env = [
    ...values.env,
    ...container.env.filter(({ name }) => name !== 'NODE_OPTIONS'),
    ...namespaceVariables(operator),
    ...(hasWebhooks
      ? block(`if ne (int ${port}) ${webhookPort}`, [
          { name: 'WINDLASS_WEBHOOK_BIND_ADDRESS', value: `:${expression(`int ${port}`)}` },
        ])
      : []),
    ...settingVariables,
    ...each('.Values.extraEnv'),
  ];
  const ports = container.ports.map((one) =>
    one.name === 'webhooks' ? { ...one, containerPort: expression(port) } : one,
  );
  const volumeMounts = [...container.volumeMounts, ...each('.Values.extraVolumeMounts')];
  const template = {
    metadata: {
      labels: withLabelsFrom(metadata.labels, '.Values.podLabels'),
      annotations: ifSet('.Values.podAnnotations'),
    },
    spec: {
      ...pod,
      ...podPlacement,
      topologySpreadConstraints: ifSet('.Values.topologySpreadConstraints'),
      containers: [
        { ...container, ...values, env, ports, volumeMounts, envFrom: [{ configMapRef: configMap }] },
      ],
      volumes: [
        { name: 'secret', secret: { secretName: secret.name, optional: secret.optional } },
        ...each('.Values.extraVolumes'),
      ],
    },
  };
  return [
    { ...shipped, spec: { ...shipped.spec, replicas: expression('.Values.replicas'), template } },
    budget,
  ];
}

/** Stands for the entries of a list in the values. */
function each(list: string): string[] {
  return block(`range ${list}`, [expression('.')]);
}

/** An object that the user names must exist. The default one, with the operator's name, is optional as in `deploy/`. */
function existing(value: string, { name }: Operator): { name: string; optional: string } {
  return { name: expression(`${value} | default "${name}"`), optional: expression(`empty ${value}`) };
}

function namespaceVariables(operator: Operator): (object | string)[] {
  return [
    ...block(`if ${modeIs('list')}`, [
      { name: 'WINDLASS_NAMESPACES', value: expression('join "," .Values.watch.namespaces') },
    ]),
    ...block(`if ${modeIs('selector')}`, [
      { name: 'WINDLASS_NAMESPACE_SELECTOR', value: expression('.Values.watch.selector') },
    ]),
    ...block(`if ${modeIs('single')}`, singleNamespace(operator).env),
  ];
}

/**
 * Settings are part of the pod template, so a change or a rollback replaces the pods. `toString` would turn 1000000
 * into "1e+06", so numbers go through `toJson`. The kubelet expands `$(NAME)` in a value, and reads `$$` as `$`.
 */
const settingVariables = block('range $name, $value := .Values.settings', [
  {
    name: expression('$name'),
    value: expression(
      'kindIs "string" $value | ternary (toString $value) (toJson $value) | replace "$" "$$"',
    ),
  },
]);
