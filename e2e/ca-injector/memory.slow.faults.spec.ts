import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { createAuthority, startControlPlane } from '@windlass/testing';
import { app } from '../support/app.ts';
import { fromSecret, setSource } from './objects.ts';

// A control plane of its own, because these Secrets would slow down everybody who shared it.
const cluster = await startControlPlane();
const injector = await app('ca-injector');
const authority = await createAuthority();

test('312 targets that each hold 900 KiB of other data are served within the shipped heap', async () => {
  const namespace = await cluster.namespace();
  await setSource(namespace, 'ca', authority.cert);
  const data = { blob: Buffer.alloc(900 * 1024, 'x').toString('base64') };
  const metadata = { annotations: { [fromSecret]: 'ca' } };
  const names = Array.from({ length: 312 }, (_, index) => `large-${index}`);
  for (const name of names) await namespace.create(Secret, name, { metadata, data });

  const env = { NODE_OPTIONS: '--max-old-space-size=192' };
  await using operator = await namespace.startOperator(injector, { env });
  const served = () => new Set(operator.logs({ result: 'Reconciled' }).map(({ object }) => object)).size;
  await namespace.eventually(() => served() === names.length, { timeout: 480_000 });

  expect((await namespace.get(Secret, names.at(-1)!)).data).toEqual({
    ...data,
    'ca.crt': btoa(authority.cert),
  });
  expect((await operator.probe('/readyz')).status).toBe(200);
}, 900_000);
