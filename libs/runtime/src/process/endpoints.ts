import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { collectDefaultMetrics } from 'prom-client';
import { describeError } from '../errors.ts';
import { SettingsError } from '../settings/setting.ts';
import type { Log } from '../telemetry/log.ts';
import type { Metrics } from '../telemetry/metrics.ts';
import type { Flags } from '../operator/flags.ts';

interface Answer {
  code: number;
  text: string;
  contentType?: string;
}

type Routes = Map<string, () => Answer | Promise<Answer>>;

const ok: Answer = { code: 200, text: 'ok\n' };

/** For the path of each readiness probe, a function that says why the operator is not ready. */
export type Readiness = Record<'/readyz' | (string & {}), () => string[]>;

/** Serves `/healthz`, the readiness probes and `/metrics`. */
export async function serveEndpoints(
  flags: Flags,
  { registry, ready }: Metrics,
  readiness: Readiness,
  log: Log,
): Promise<void> {
  // The default samples the event loop a hundred times a second, which is most of an idle operator's CPU.
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 1000 });
  const metrics = async (): Promise<Answer> => {
    ready.set(readiness['/readyz']().length === 0 ? 1 : 0);
    return { code: 200, text: await registry.metrics(), contentType: registry.contentType };
  };

  // Liveness must not depend on the API server: a restart would not bring that back.
  const probes: Routes = new Map([['/healthz', () => ok]]);
  for (const [path, obstacles] of Object.entries(readiness)) {
    probes.set(path, () => {
      const reasons = obstacles();
      return reasons.length === 0 ? ok : { code: 503, text: `${reasons.join('\n')}\n` };
    });
  }
  await serve('probes', '--health-probe-bind-address', flags.probeAddress, probes, log);
  await serve(
    'metrics',
    '--metrics-bind-address',
    flags.metricsAddress,
    new Map([['/metrics', metrics]]),
    log,
  );
}

async function serve(
  what: string,
  flag: string,
  address: Flags['probeAddress'],
  routes: Routes,
  log: Log,
): Promise<void> {
  if (address === 'off') return;
  const answer = async (url = ''): Promise<Answer> =>
    routes.get(url.replace(/\?.*/, ''))?.() ?? { code: 404, text: 'not found\n' };
  const server = createServer((request, response) => {
    void answer(request.url)
      .catch((error: unknown): Answer => ({ code: 500, text: describeError(error) }))
      .then(({ code, text, contentType = 'text/plain; charset=utf-8' }) =>
        response.writeHead(code, { 'content-type': contentType }).end(text),
      );
  });
  await once(server.listen(address), 'listening').catch((error: unknown) => {
    throw new SettingsError(`${flag}: ${describeError(error)}`);
  });
  log.info(`Serving ${what}`, { port: (server.address() as AddressInfo).port });
}
