import { findProgram } from '../programs/find.ts';
import { run } from '../system/command.ts';

/** Runs kind on Docker and on the network `kind`, whatever the user's variables say. */
export async function kind(...args: string[]): Promise<string> {
  const env = { KIND_EXPERIMENTAL_PROVIDER: 'docker', KIND_EXPERIMENTAL_DOCKER_NETWORK: '' };
  return run((await findProgram('kind')).path, args, { env });
}

/** Runs a command on the node of a kind cluster. */
export function onNode(kindName: string, ...command: string[]): Promise<string> {
  return run('docker', ['exec', `${kindName}-control-plane`, ...command]);
}
