import { X509Certificate } from 'node:crypto';
import type { CacheOptions } from '../cache/kind-cache.ts';
import { describeError } from '../errors.ts';
import { SettingsError } from '../settings/setting.ts';
import type { Log } from '../telemetry/log.ts';
import type { Environment } from '../pass/environment.ts';
import type { Client } from '../client/client.ts';
import { sleep } from '../time/clock.ts';
import { admissionHandler } from '../webhooks/admission.ts';
import { mountedCertificate } from '../webhooks/certificates/mounted.ts';
import type { KeyPair } from '../webhooks/certificates/key-pair.ts';
import { SharedCertificate } from '../webhooks/certificates/shared.ts';
import { conversionHandler } from '../webhooks/conversion.ts';
import { webhookMetrics } from '../webhooks/metrics.ts';
import { callersOf, type WebhookRequirements } from '../webhooks/requirements.ts';
import { WebhookServer } from '../webhooks/server.ts';
import type { WebhookFlags } from '../operator/flags.ts';
import type { Part } from './part.ts';
import { isCustom } from '../kinds/custom-resource.ts';
import type { Webhook } from '../webhooks/hook.ts';
import type { Handler } from '../webhooks/review.ts';
import { guardHandler } from '../webhooks/version-guard.ts';

/** The part that serves webhooks. */
export interface WebhooksPart extends Part {
  /** True from its first certificate until it is told to stop. */
  isServing: () => boolean;
}

export interface WebhooksOptions extends Omit<Environment, 'client'>, Pick<CacheOptions, 'history'> {
  client: Client;
  flags: WebhookFlags;
  /** The operator's own namespace. */
  namespace: string;
  log: Log;
}

export function webhooksPart(webhooks: WebhookRequirements, options: WebhooksOptions): WebhooksPart {
  const { flags, namespace, clock, log } = options;
  const { address, certificateFolder, overlap, shutdownDelay } = flags;
  if (address === 'off')
    return {
      isServing: () => false,
      start: () => log.info('Webhooks are off, so this replica checks and converts nothing'),
    };

  const { hooks, convertedKinds, conversionPath } = webhooks;
  const paths = [...hooks.map(({ path }) => path), ...(convertedKinds.length > 0 ? [conversionPath] : [])];
  const metrics = webhookMetrics(options.metrics.registry, paths);
  const failed = (): void => metrics.failedHooks.inc();
  const handlerOf = (hook: Webhook): Handler =>
    hook.subresources && isCustom(hook.kind)
      ? guardHandler(hook.kind, options.client)
      : admissionHandler(hook, { ...options, failed });
  const handlers = new Map(hooks.map((hook) => [hook.path, handlerOf(hook)]));
  if (convertedKinds.length > 0)
    handlers.set(
      conversionPath,
      conversionHandler(convertedKinds, log, () => metrics.failedConversions.inc()),
    );

  const server = new WebhookServer(handlers, metrics);
  const secret = { name: webhooks.name, namespace };
  const source = certificateFolder
    ? mountedCertificate(certificateFolder, clock, log)
    : new SharedCertificate({ ...options, secret, callers: callersOf(options.operator, webhooks), overlap });

  let served: string | undefined;
  let drained: Promise<void> | undefined;
  function serve(pair: KeyPair): void {
    if (pair.cert === served) return;
    server.useCertificate(pair);
    served = pair.cert;
    const { serialNumber, validToDate } = new X509Certificate(pair.cert);
    metrics.certificateExpiry.set(validToDate.getTime() / 1000);
    log.info('The webhooks have a certificate', { serialNumber, expires: validToDate });
  }

  return {
    isServing: () => served !== undefined && !drained,
    async start() {
      const port = await server.listen(address).catch((error: unknown) => {
        throw new SettingsError(`--webhook-bind-address: ${describeError(error)}`);
      });
      log.info('Serving webhooks', { port });
      await source.start(serve);
    },
    // A Service sends requests to a pod for some seconds after that was told to stop.
    stopping() {
      server.drain();
      drained = sleep(clock, served ? shutdownDelay : 0);
    },
    async stop() {
      await drained;
      source.stop();
      await server.close();
    },
    obstacles: () =>
      served || source.problems.length > 0 ? source.problems : ["Waiting for the webhooks' certificate"],
  };
}
