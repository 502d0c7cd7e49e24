/** web-app's two webhooks, timed as their caller sees them. */
import { loadOperator } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { appFolder, buildApp } from '../build/apps.ts';
import { growth, median, whole, type Figure } from './figures.ts';
import { inParallel, type Rig } from './rig.ts';

async function medianMilliseconds(times: number, request: () => Promise<unknown>): Promise<number> {
  const all: number[] = [];
  while (all.length < times) {
    const started = performance.now();
    await request();
    all.push(performance.now() - started);
  }
  return median(all);
}

export async function webhooks({ cluster }: Rig, count: number): Promise<Figure[]> {
  await buildApp('web-app');
  const namespace = await cluster.namespace();
  await using _ = await namespace.startOperator(await loadOperator(appFolder('web-app')));
  const pathIn = (version: string): string =>
    `/apis/${WebApp.group}/${version}/namespaces/${namespace.name}/${WebApp.plural}`;
  // Paused, so that no pass competes with the hooks.
  const draft = (name: string, files: number): object => {
    const config = Object.fromEntries(
      Array.from({ length: files }, (_, index) => [`file-${index}`, 'x'.repeat(1000)]),
    );
    const metadata = { name, annotations: { 'windlass.dev/paused': 'true' } };
    return { apiVersion: WebApp.apiVersion, kind: WebApp.kind, metadata, spec: { image: 'shop:1', config } };
  };

  const admitting = (files: number): Promise<number> =>
    medianMilliseconds(100, () =>
      cluster.api.json('POST', pathIn('v1'), { query: { dryRun: 'All' }, body: draft('shop', files) }),
    );
  const admission = growth(
    'A validated create, with 3 and with 30 files of 1 KB',
    [await admitting(3), await admitting(30)],
    'ms',
  );

  await inParallel(count, (index) =>
    cluster.api.json('POST', pathIn('v1'), { body: draft(`shop-${index}`, 3) }),
  );
  const converting = (limit: number): Promise<number> =>
    medianMilliseconds(10, () =>
      cluster.api.json('GET', pathIn('v1alpha1'), { query: { limit: String(limit) } }),
    );
  const work = `A list of ${whole(count / 10)} and of ${whole(count)} resources in an older version`;
  return [admission, growth(work, [await converting(count / 10), await converting(count)], 'ms')];
}
