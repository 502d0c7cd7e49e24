import { run } from '../system/command.ts';
import { loadImages, onNode } from './command.ts';

export const podImageName = 'localhost/windlass-pod';

let loaded: Promise<void> | undefined;

/** Gives a cluster's node an image of Node.js under this tag. All tags share one image. */
export async function tagPodImage(kindName: string, tag: string): Promise<void> {
  const images = (...args: string[]): Promise<string> =>
    onNode(kindName, 'ctr', '--namespace=k8s.io', 'images', ...args);
  const base = `${podImageName}:base`;
  await (loaded ??= images('list', '--quiet').then(async (present) => {
    if (present.split('\n').includes(base)) return;
    // On Docker's containerd image store, kind can fail to load an image that has attestations.
    const env = { BUILDX_NO_DEFAULT_ATTESTATIONS: '1' };
    await run('docker', ['build', '--tag', base, '-'], { env, input: 'FROM node:24-slim\nUSER 1000\n' });
    await loadImages(kindName, [base]);
  }));
  await images('tag', '--force', base, `${podImageName}:${tag}`);
}
