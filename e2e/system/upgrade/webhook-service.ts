/**
 * Runs web-app with certificates of its own, as in a cluster. The test kit would give it one from a file, and then
 * there would be no Secret and no caBundle to record.
 */
import { once } from 'node:events';
import { connect, createServer, type AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import type { Cluster, Manifest, OperatorPackage, RunningOperator } from '@windlass/testing';

/** A loopback port that stands in for the webhooks' Service, because a Service cannot lead to a local process. */
export interface WebhookService {
  url: string;
  /** Sends connections on to this port. Those that came earlier have been waiting for it. */
  forwardTo: (port: number) => void;
}

export async function startWebhookService(): Promise<WebhookService> {
  const { promise: target, resolve: forwardTo } = Promise.withResolvers<number>();
  const server = createServer((socket) => {
    socket.on('error', () => socket.destroy());
    void target.then((port) => pipeline(socket, connect(port, '127.0.0.1'), socket, () => socket.destroy()));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `https://127.0.0.1:${(server.address() as AddressInfo).port}`, forwardTo };
}

/** Returns an operator's CRDs and webhook configurations, with the stand-in's URL in place of its Service. */
export function manifestsFor({ crds, webhooks = [] }: OperatorPackage, { url }: WebhookService): Manifest[] {
  const withUrl = (key: string, value: { service?: { path: string } }): unknown =>
    key === 'clientConfig' ? { url: url + (value.service?.path ?? '') } : value;
  const shipped = [...crds, ...webhooks.filter(({ kind }) => kind !== 'Service')];
  return JSON.parse(JSON.stringify(shipped), withUrl) as Manifest[];
}

/** Applies an operator's manifests, and starts it behind the stand-in. */
export async function startBehind(
  service: WebhookService,
  cluster: Cluster,
  operator: OperatorPackage,
  namespace: string,
): Promise<RunningOperator> {
  await cluster.install(manifestsFor(operator, service));
  const env = { WINDLASS_WEBHOOK_BIND_ADDRESS: '127.0.0.1:0', WINDLASS_WEBHOOK_SHUTDOWN_DELAY: '0s' };
  const running = await cluster
    .in(namespace)
    .startOperator({ ...operator, crds: [], webhooks: [] }, { env, ready: false });
  service.forwardTo((await running.waitForLog({ msg: 'Serving webhooks' })).port as number);
  await running.waitUntilReady();
  return running;
}
