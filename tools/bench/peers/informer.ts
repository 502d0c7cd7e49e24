// client-node's informers and typed clients, with one dispatcher for all requests.
import * as k8s from '@kubernetes/client-node';
import { greetingOf, managedBy, secretOf, statusOf, widgetKind, type Widget } from '../contenders/bodies.ts';
import { keyedQueue, keyOf } from './keyed-queue.ts';

const config = new k8s.KubeConfig();
config.loadFromDefault();

// Left alone, client-node makes a dispatcher, and so a TLS connection, for every request.
const authenticate = config.applySecurityAuthentication.bind(config);
let dispatcher: ReturnType<k8s.RequestContext['getDispatcher']>;
config.applySecurityAuthentication = async (context) => {
  if (dispatcher) return context.setDispatcher(dispatcher);
  await authenticate(context);
  dispatcher = context.getDispatcher();
};

const core = config.makeApiClient(k8s.CoreV1Api);
const custom = config.makeApiClient(k8s.CustomObjectsApi);
const labelSelector = `${managedBy.key}=${managedBy.value}`;
const widgets = k8s.makeInformer<Widget>(config, '/apis/bench.windlass.dev/v1/widgets', () =>
  custom.listCustomObjectForAllNamespaces({ ...widgetKind, resourcePlural: widgetKind.plural }),
);
const secrets = k8s.makeInformer(
  config,
  '/api/v1/secrets',
  () => core.listSecretForAllNamespaces({ labelSelector }),
  labelSelector,
);

async function reconcile(key: string): Promise<void> {
  const [namespace = '', name = ''] = key.split('/');
  const widget = widgets.get(name, namespace);
  if (!widget) return;
  if (secrets.get(name, namespace)?.data?.greeting !== greetingOf(widget)) {
    await core.patchNamespacedSecret(
      { name, namespace, body: secretOf(widget), fieldManager: 'bench', force: true },
      k8s.setHeaderOptions('Content-Type', k8s.PatchStrategy.ServerSideApply),
    );
  }
  if (widget.status?.observedGeneration !== widget.metadata.generation) {
    await custom.patchNamespacedCustomObjectStatus(
      { ...widgetKind, name, namespace, body: { status: statusOf(widget) } },
      k8s.setHeaderOptions('Content-Type', k8s.PatchStrategy.MergePatch),
    );
  }
}

const add = keyedQueue(reconcile);
for (const informer of [secrets, widgets] as k8s.Informer<k8s.KubernetesObject>[]) {
  for (const verb of ['add', 'update', 'delete'] as const)
    informer.on(verb, (object: k8s.KubernetesObject) => add(keyOf(object)));
  informer.on('error', () => setTimeout(() => void informer.start(), 1000));
  await informer.start();
}
