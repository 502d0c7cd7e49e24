import type { Operator } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { labelsOf, type Manifest, type Placement } from './manifest.ts';

/** Where the pods see the keys of the operator's Secret. */
export const secretFolder = '/etc/windlass';

/** The share of the memory limit that is heap. The rest is for buffers, code and the young generation. */
export const heapShare = 0.75;

export const webhookPort = 9443;

const memoryLimitMiB = 512;

/** The fields of a Deployment that the Helm chart reads. */
export interface OperatorDeployment extends Manifest {
  spec: {
    replicas: number;
    selector: object;
    template: { metadata: { labels: Record<string, string> }; spec: PodSpec };
  };
}

interface PodSpec {
  topologySpreadConstraints: object[];
  containers: [Container];
  [field: string]: unknown;
}

interface Container {
  image: string;
  env: { name: string; value: string }[];
  ports: { name: string; containerPort: number }[];
  volumeMounts: object[];
  resources: Record<'requests' | 'limits', { cpu: string; memory: string }>;
  [field: string]: unknown;
}

/** The operator's own namespace, which admits only restricted pods. */
export function namespace(operator: Operator): Manifest {
  const labels = { ...labelsOf(operator), 'pod-security.kubernetes.io/enforce': 'restricted' };
  return { apiVersion: 'v1', kind: 'Namespace', metadata: { name: operator.name, labels } };
}

/** A Deployment with a leader and a standby, and a PodDisruptionBudget that keeps one of them up during a node drain. */
export function deployment(
  operator: Operator,
  { namespace = operator.name }: Placement = {},
): [OperatorDeployment, Manifest] {
  const labels = labelsOf(operator);
  const metadata = { name: operator.name, namespace, labels };
  const selector = { matchLabels: labels };
  return [
    {
      apiVersion: 'apps/v1',
      kind: 'Deployment',
      metadata,
      spec: { replicas: 2, selector, template: { metadata: { labels }, spec: pod(operator) } },
    },
    {
      apiVersion: 'policy/v1',
      kind: 'PodDisruptionBudget',
      metadata,
      spec: { maxUnavailable: 1, unhealthyPodEvictionPolicy: 'AlwaysAllow', selector },
    },
  ];
}

function pod(operator: Operator): PodSpec {
  return {
    serviceAccountName: operator.name,
    // A Service named "mysql" would otherwise set MYSQL_PORT.
    enableServiceLinks: false,
    securityContext: { runAsNonRoot: true, seccompProfile: { type: 'RuntimeDefault' } },
    topologySpreadConstraints: [
      {
        topologyKey: 'kubernetes.io/hostname',
        maxSkew: 1,
        whenUnsatisfiable: 'ScheduleAnyway',
        labelSelector: { matchLabels: labelsOf(operator) },
      },
    ],
    containers: [container(operator)],
    volumes: [{ name: 'secret', secret: { secretName: operator.name, optional: true } }],
  };
}

function container(operator: Operator): Container {
  const { settings, webhooks } = requirementsOf(operator);
  const secrets = settings.filter(({ type }) => type === 'secret');
  const probe = (path: string): object => ({ httpGet: { path, port: 'probes' }, timeoutSeconds: 5 });
  return {
    name: 'operator',
    // Without a host this would name an image on Docker Hub, which anybody could have put there.
    image: `localhost/${operator.name}:dev`,
    args: ['--leader-elect'],
    // The user creates the ConfigMap and the Secret. We do not ship them, so no upgrade overwrites them.
    envFrom: [{ configMapRef: { name: operator.name, optional: true } }],
    env: [
      { name: 'NODE_OPTIONS', value: `--max-old-space-size=${memoryLimitMiB * heapShare}` },
      ...secrets.map(({ variable }) => ({ name: `${variable}_FILE`, value: `${secretFolder}/${variable}` })),
    ],
    volumeMounts: [{ name: 'secret', mountPath: secretFolder, readOnly: true }],
    ports: [
      { name: 'metrics', containerPort: 8080 },
      { name: 'probes', containerPort: 8081 },
      ...(webhooks ? [{ name: 'webhooks', containerPort: webhookPort }] : []),
    ],
    livenessProbe: { ...probe('/healthz'), periodSeconds: 10, failureThreshold: 6 },
    readinessProbe: { ...probe(webhooks ? '/readyz/webhooks' : '/readyz'), periodSeconds: 2 },
    resources: {
      requests: { cpu: '50m', memory: '128Mi' },
      limits: { cpu: '1', memory: `${memoryLimitMiB}Mi` },
    },
    securityContext: {
      allowPrivilegeEscalation: false,
      readOnlyRootFilesystem: true,
      capabilities: { drop: ['ALL'] },
    },
    // A bad setting then shows in "kubectl describe pod".
    terminationMessagePolicy: 'FallbackToLogsOnError',
  };
}
