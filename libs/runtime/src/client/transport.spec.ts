import { expect, test } from '@jest/globals';
import { Metrics } from '../telemetry/metrics.ts';
import { systemClock as clock } from '../time/clock.ts';
import { Transport } from './transport.ts';

test.each([
  [true, "is still waiting for the kubeconfig's credential plugin"],
  [false, 'timed out before its token or certificate was read. The process may be short of CPU'],
])(
  'a request whose credentials are late blames a plugin only if there is one: %s',
  async (usesPlugin, message) => {
    const connection = {
      server: new URL('https://127.0.0.1:1'),
      namespace: 'default',
      ca: () => Promise.resolve(undefined),
      identity: () => new Promise<never>(() => undefined),
      usesPlugin,
    };
    const { requests } = new Metrics();
    const transport = new Transport({ connection, clock, requests, userAgent: 'test', log: console });

    await expect(transport.json({ method: 'GET', path: '/api', timeout: 10 })).rejects.toThrow(message);
  },
);
