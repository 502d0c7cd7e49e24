import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ImageName } from 'testcontainers';
import { withProgress } from '../system/progress.ts';
import { temporaryFolder } from '../system/folder.ts';
import { messageOf } from '../system/errors.ts';
import { engine } from './engine.ts';

/** An image that the engine has. */
export interface Image {
  name: string;
  id: string;
}

/** Pulls an image, unless the engine has it. */
export function pull(name: string): Promise<Image> {
  return unlessPresent(name, 'pull', async (image) => (await engine()).image.pull(image));
}

/** Builds an image of OpenLDAP, which has no official one, unless the engine has it. */
export function buildSlapd(): Promise<Image> {
  return unlessPresent('windlass/test-slapd:bookworm', 'build', async (image) => {
    const base = ImageName.fromString((await pull('debian:bookworm-slim')).name).string;
    const install = 'DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends slapd';
    await using lifetime = new AsyncDisposableStack();
    const context = await temporaryFolder(lifetime, 'slapd-image');
    await writeFile(join(context, 'Dockerfile'), `FROM ${base}\nRUN apt-get update && ${install}\n`);
    const { HTTP_PROXY = '', http_proxy = HTTP_PROXY } = process.env;
    // `GenericContainer.fromDockerfile` makes the same call, but always starts Testcontainers' reaper first.
    await (await engine()).image.build(context, { t: image.string, buildargs: { http_proxy } });
  });
}

async function unlessPresent(
  name: string,
  verb: 'pull' | 'build',
  get: (image: ImageName) => Promise<void>,
): Promise<Image> {
  const { image } = await engine();
  const imageName = ImageName.fromString(name);
  if (!(await image.exists(imageName))) {
    await withProgress(`${verb === 'pull' ? 'Pulling' : 'Building'} ${name}`, async () => {
      await get(imageName);
      // Testcontainers does not throw when a pull or a build fails half-way.
      if (!(await image.exists(imageName))) throw new Error(`DEBUG=testcontainers:${verb} shows why.`);
    }).catch((error: unknown) => {
      throw new Error(`Cannot ${verb} the image ${name}: ${messageOf(error)}`, { cause: error });
    });
  }
  return { name, id: (await image.inspect(imageName)).Id };
}
