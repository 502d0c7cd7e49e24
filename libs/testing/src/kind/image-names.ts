import { newestKubernetes } from '../programs/kubernetes-version.ts';
import type { MySQLFlavor } from '../servers/mysql-client.ts';
import { run } from '../system/command.ts';

/** As published with kind 0.31.0. kind may push the same tag again for a later release of its own. */
const nodeDigest = 'sha256:08497ee19eace7b4b5348db5c6a1591d7752b164530a36f855cb0f2bdcbadd48';

/** The image of a kind cluster's node. */
export async function nodeImage(): Promise<string> {
  const tag = `kindest/node:v${newestKubernetes}`;
  return process.env.WINDLASS_KIND_IMAGE ?? (await localOrPinned(tag, `${tag}@${nodeDigest}`));
}

/** The official image of MySQL or MariaDB. */
export async function mysqlImage(flavor: MySQLFlavor): Promise<string> {
  return flavor === 'mysql' ? localOrPinned('mysql:9', 'mysql:9.6') : 'mariadb:10.11';
}

/** A tag can move, so we pull a pinned version. If the engine has an image with the tag, we use that and pull nothing. */
async function localOrPinned(tag: string, pinned: string): Promise<string> {
  return (await run('docker', ['images', '--quiet', tag])) ? tag : pinned;
}
