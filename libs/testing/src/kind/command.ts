import { findProgram } from '../programs/find.ts';
import { cleanUp, type CleanUp } from '../system/clean-up.ts';
import { run } from '../system/command.ts';

/** Runs kind on Docker and on the network `kind`, whatever the user's variables say. */
export async function kind(...args: string[]): Promise<string> {
  const env = { KIND_EXPERIMENTAL_PROVIDER: 'docker', KIND_EXPERIMENTAL_DOCKER_NETWORK: '' };
  return run((await findProgram('kind')).path, args, { env });
}

/** Deletes a kind cluster at the end. Without a kubeconfig of its own, kind would edit the user's. */
export async function deletionOf(kindName: string, kubeconfig: string): Promise<CleanUp> {
  const script = 'KIND_EXPERIMENTAL_PROVIDER=docker "$1" delete cluster --name "$2" --kubeconfig "$3"';
  return cleanUp(script, (await findProgram('kind')).path, kindName, kubeconfig);
}

/** Writes the logs of a cluster's node and of every pod into a folder. */
export async function exportLogs(kindName: string, folder: string): Promise<void> {
  await kind('export', 'logs', folder, '--name', kindName);
}

/** Runs a command on the node of a kind cluster. */
export function onNode(kindName: string, ...command: string[]): Promise<string> {
  return run('docker', ['exec', `${kindName}-control-plane`, ...command]);
}
