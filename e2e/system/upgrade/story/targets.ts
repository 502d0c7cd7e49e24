import {
  APIService,
  ConfigMap,
  CustomResourceDefinition,
  MutatingWebhookConfiguration,
  Secret,
  ValidatingWebhookConfiguration,
  type KubeObject,
} from '@windlass/runtime';
import { createAuthority, type Cluster } from '@windlass/testing';
import {
  certUtils,
  crdSpec,
  fromConfigMap,
  fromSecret,
  idle,
  ledger,
  overlap,
  setSource,
} from '../../../ca-injector/objects.ts';
import { dumpObjects } from '../stores/kubernetes.ts';
import { always } from './certificates.ts';
import { later, soon } from './deadlines.ts';

/** Creates a target of each kind. Those of the source `replaced` are left in a long overlap. */
export async function createTargets(cluster: Cluster): Promise<void> {
  const namespace = cluster.in('ca');
  for (const source of ['steady', 'replaced', 'ending'])
    await setSource(namespace, source, await newCa(source));
  await namespace.create(ConfigMap, 'public', { data: { 'ca.crt': await newCa('public') } });

  const from = (source: string, length = later): { annotations: Record<string, string> } => ({
    annotations: { [fromSecret]: `ca/${source}`, [overlap]: length },
  });
  const own = { own: 'kept' };
  const webhooks = [idle('first'), idle('second')];
  const service = { namespace: 'ca', name: 'absent', port: 443 };
  const conversion = {
    strategy: 'Webhook',
    webhook: { conversionReviewVersions: ['v1'], clientConfig: { url: 'https://127.0.0.1:1/' } },
  };
  const targets = [
    await namespace.create(ConfigMap, 'two-sources', {
      metadata: { annotations: { [fromSecret]: 'steady', [fromConfigMap]: 'public' } },
      data: own,
    }),
    await namespace.create(Secret, 'cert-utils', {
      metadata: { annotations: { [certUtils]: 'ca/steady' } },
      stringData: own,
    }),
    await cluster.create(MutatingWebhookConfiguration, 'steady', { metadata: from('steady'), webhooks }),
    await cluster.create(CustomResourceDefinition, 'widgets.example.com', {
      metadata: from('steady'),
      spec: { ...crdSpec('example.com'), conversion },
    }),
    await cluster.create(APIService, 'v1.metrics.example.com', {
      metadata: from('steady'),
      spec: {
        group: 'metrics.example.com',
        version: 'v1',
        groupPriorityMinimum: 100,
        versionPriority: 100,
        service,
      },
    }),
    await namespace.create(Secret, 'overlap', { metadata: from('replaced'), stringData: own }),
    await cluster.create(ValidatingWebhookConfiguration, 'overlap', { metadata: from('replaced'), webhooks }),
    await namespace.create(ConfigMap, 'ending-overlap', { metadata: from('ending', soon), data: own }),
    await cluster.create(ValidatingWebhookConfiguration, 'ending-overlap', {
      metadata: from('ending', soon),
      webhooks,
    }),
  ];
  await cluster.eventually(async () => (await injected(cluster)).length === targets.length);
  await replaceCa(cluster, 'replaced');
}

/** Leaves the targets of the source `ending` in a short overlap. */
export function beginCaOverlap(cluster: Cluster): Promise<void> {
  return replaceCa(cluster, 'ending');
}

async function replaceCa(cluster: Cluster, source: string): Promise<void> {
  await setSource(cluster.in('ca'), source, await newCa(`${source}, second`));
  await cluster.eventually(async () =>
    (await injected(cluster))
      .map(({ metadata }) => metadata.annotations ?? {})
      .every(
        (annotations) => annotations[fromSecret] !== `ca/${source}` || annotations[ledger]?.includes('until'),
      ),
  );
}

async function injected(cluster: Cluster): Promise<KubeObject[]> {
  return (await dumpObjects(cluster)).filter(({ metadata }) => metadata.annotations?.[ledger]);
}

async function newCa(name: string): Promise<string> {
  return (await createAuthority({ name, ...always })).cert;
}
