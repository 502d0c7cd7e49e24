import { join } from 'node:path';
import { Deployment } from '@windlass/runtime';
import type { Cluster } from '../cluster/cluster.ts';
import { parseManifests } from '../cluster/manifests.ts';
import { withProgress } from '../programs/cache.ts';
import { run } from '../system/command.ts';
import { kind } from './command.ts';

/** The Deployment that `kubectl apply -k` makes from an operator's folder. */
export async function shippedDeployment(cluster: Cluster, folder: string): Promise<Deployment> {
  const source = join(folder, 'deploy');
  const manifests = parseManifests(await cluster.kubectl(['kustomize', source]), source);
  const deployment = manifests.find((manifest) => manifest.kind === Deployment.kind);
  if (!deployment) throw new Error(`${source} has no Deployment.`);
  return deployment as Deployment;
}

/** Builds and loads an operator's image, and installs it as its users do. It has no pods until it is started. */
export async function deploy(cluster: Cluster, kindName: string, folder: string): Promise<void> {
  const { metadata, spec } = await shippedDeployment(cluster, folder);
  const image = spec?.template.spec?.containers[0]?.image;
  if (!image) throw new Error(`The Deployment ${metadata.name} names no image.`);
  await withProgress(`Building, loading and installing ${image}`, async () => {
    await run('docker', ['build', '--tag', image, folder]);
    await kind('load', 'docker-image', image, '--name', kindName);
    await cluster.kubectl(['apply', '--kustomize', join(folder, 'deploy')]);
    await cluster.in(metadata.namespace).patch(Deployment, metadata.name, { spec: { replicas: 0 } });
  });
}
