import { withProgress } from '../programs/cache.ts';
import type { MySQLFlavor } from '../servers/mysql.ts';
import { run } from '../system/command.ts';

const mysqlImages = { mysql: 'mysql:9', mariadb: 'mariadb:10.11' };

/** OpenLDAP has no official image. */
const slapdDockerfile = `
FROM debian:bookworm-slim
RUN apt-get update && DEBIAN_FRONTEND=noninteractive apt-get install --yes --no-install-recommends slapd
`;

/** Pulls the server's official image unless the engine has it, and gives its name. */
export async function mysqlImage(flavor: MySQLFlavor): Promise<string> {
  const image = mysqlImages[flavor];
  if (!(await hasImage(image))) await withProgress(`Pulling ${image}`, () => run('docker', ['pull', image]));
  return image;
}

/** Builds an image with OpenLDAP unless the engine has it, and gives its name. */
export async function slapdImage(): Promise<string> {
  const image = 'windlass/test-slapd:bookworm';
  if (!(await hasImage(image))) {
    await withProgress(`Building ${image}`, () =>
      run('docker', ['build', '--tag', image, '-'], { input: slapdDockerfile }),
    );
  }
  return image;
}

async function hasImage(image: string): Promise<boolean> {
  return (await run('docker', ['images', '--quiet', image])) !== '';
}
