import { Deployment } from '@windlass/runtime';
import { conditionOf } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import type { Chapter } from './chapter.ts';

/** No step waits for a pod: a local control plane runs none, and kind would have to pull an image. */
export const chapter: Chapter = async (stage) => {
  await stage.startOperator();
  const demo = await stage.applyExample('hello.yaml');

  await stage.step('The WebApp gets its objects', async () => {
    for (const type of ['Service', 'DisruptionBudget', 'Ingress'])
      await demo.waitForCondition(WebApp, 'hello', { type, status: 'True' });
    await demo.waitFor(Deployment, 'hello');
    return demo.kubectl([
      'get',
      'deployment/hello',
      'service/hello',
      'ingress/hello',
      'pdb/hello',
      '--output=name',
    ]);
  });

  await stage.step('kubectl scale webapp/hello --replicas 2', async () => {
    await demo.kubectl(['scale', 'webapp/hello', '--replicas=2']);
    await demo.waitFor(Deployment, 'hello', ({ spec }) => spec?.replicas === 2);
    return 'the Deployment asks for 2 pods';
  });

  await stage.step(
    'Release an image whose migration cannot run: the Deployment keeps the old one',
    async () => {
      const spec = { image: 'localhost/hello:missing', migration: { command: ['migrate'] } };
      await demo.patch(WebApp, 'hello', { spec });
      const app = await demo.waitForCondition(WebApp, 'hello', { type: 'Migration', reason: 'Running' });
      const image = (await demo.get(Deployment, 'hello')).spec?.template.spec?.containers[0]?.image ?? '';
      if (image === spec.image) throw new Error('The image was rolled out before its migration.');
      return `${conditionOf(app, 'Migration')?.message ?? ''}, and the Deployment has ${image}`;
    },
  );

  return ['kubectl -n demo describe webapp hello'];
};
