import { Deployment, Secret } from '@windlass/runtime';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import type { Chapter } from './chapter.ts';

export const chapter: Chapter = async (stage) => {
  await stage.startOperator();
  const demo = await stage.applyExample('api.yaml');

  await stage.step('The SecretWatch finds its Secret, and restarts nothing', async () => {
    await demo.waitForReady(SecretWatch, 'api');
    if (stampOn(await demo.get(Deployment, 'api')))
      throw new Error('The Deployment was restarted for no change.');
    return demo.kubectl(['get', 'secretwatch', 'api']);
  });

  await stage.step('Change the Secret: the Deployment rolls', async () => {
    await demo.patch(Secret, 'api-token', { stringData: { token: 'second' } });
    const deployment = await demo.waitFor(Deployment, 'api', stampOn);
    return `its pod template now has ${annotation}: ${stampOn(deployment) ?? ''}`;
  });

  return [
    `kubectl -n demo patch secret api-token -p '{"stringData":{"token":"third"}}'`,
    'kubectl -n demo describe secretwatch api',
  ];
};

const annotation = 'secrets.windlass.dev/api';

function stampOn({ spec }: Deployment): string | undefined {
  return spec?.template.metadata?.annotations?.[annotation];
}
