import { backend, podCommand } from '@windlass/testing';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import type { Chapter } from './chapter.ts';

/** On a local control plane, a stand-in for the kubelet says that the pods are ready. */
export const chapter: Chapter = async (stage) => {
  await stage.startOperator();
  const demo = await stage.applyExample('hello.yaml');

  // The example's image may be missing from the node of a kind cluster, and this one has Node.js too.
  const [first, next] = [await stage.cluster.podImage('1'), await stage.cluster.podImage('2')];
  if (backend() === 'kind') await demo.patch(WebApp, 'hello', { spec: { image: first } });

  await stage.step('The WebApp gets its objects, and becomes Ready', async () => {
    await demo.waitForReady(WebApp, 'hello');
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
    return `${(await demo.waitForReady(WebApp, 'hello')).status?.replicas} pods are ready`;
  });

  await stage.step('Release an image whose migration fails: the servers keep the old one', async () => {
    await demo.patch(WebApp, 'hello', {
      spec: { image: next, migration: { command: podCommand('failed') } },
    });
    const { status } = await demo.waitForCondition(WebApp, 'hello', {
      type: 'Migration',
      reason: 'RunFailed',
    });
    if (status?.image === next) throw new Error('The image was rolled out before its migration.');
    return `the Deployment has ${status?.image}`;
  });

  await stage.step('Correct the migration, and retry: the image rolls out', async () => {
    const metadata = { annotations: { 'windlass.dev/retry': '1' } };
    await demo.patch(WebApp, 'hello', { metadata, spec: { migration: { command: podCommand('complete') } } });
    return `the Deployment has ${(await demo.waitForReady(WebApp, 'hello')).status?.image}`;
  });

  return ['kubectl -n demo describe webapp hello'];
};
