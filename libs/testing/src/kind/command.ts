import { findProgram } from '../programs/find.ts';
import { cleanUp, type CleanUp } from '../system/clean-up.ts';
import { run } from '../system/command.ts';
import { messageOf } from '../system/errors.ts';

/** Keeps kind on Docker and on the network `kind`, whatever the user's variables say. */
const onDocker = { KIND_EXPERIMENTAL_PROVIDER: 'docker', KIND_EXPERIMENTAL_DOCKER_NETWORK: '' };

export async function kind(...args: string[]): Promise<string> {
  return run((await findProgram('kind')).path, args, { env: onDocker });
}

/** Returns a clean-up that deletes a kind cluster. Without `--kubeconfig`, kind would edit the user's file. */
export async function deletionOf(kindName: string, kubeconfig: string): Promise<CleanUp> {
  const script = 'KIND_EXPERIMENTAL_PROVIDER=docker "$1" delete cluster --name "$2" --kubeconfig "$3"';
  return cleanUp(script, (await findProgram('kind')).path, kindName, kubeconfig);
}

/**
 * Copies images to a cluster's node, in one go so that shared layers are copied once. `kind load docker-image` has
 * Docker save them in the temporary folder, which Docker from snap cannot see. A pipe needs no folder.
 */
export async function loadImages(kindName: string, images: string[]): Promise<void> {
  const script = 'docker save "$@" | "$KIND" load image-archive /dev/stdin --name "$NAME"';
  const { path, version } = await findProgram('kind');
  const env = { ...onDocker, KIND: path, NAME: kindName };
  await run('/bin/sh', ['-c', script, 'windlass-load', ...images], { env }).catch((cause: unknown) => {
    if (!messageOf(cause).includes('unknown containerd config version')) throw cause;
    const advice = 'Put the kind that published it on PATH: 0.32 or later. Or unset WINDLASS_KIND_IMAGE';
    throw new Error(`The node's image is too new for kind ${version}. ${advice}.`, { cause });
  });
}

/** Writes the logs of a cluster's node and of every pod into a folder. */
export async function exportLogs(kindName: string, folder: string): Promise<void> {
  await kind('export', 'logs', folder, '--name', kindName);
}

/** Runs a command on the node of a kind cluster. */
export function onNode(kindName: string, ...command: string[]): Promise<string> {
  return run('docker', ['exec', `${kindName}-control-plane`, ...command]);
}
