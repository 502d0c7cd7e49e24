import { beforeAll, describe } from '@jest/globals';
import type { Cluster } from '../cluster/cluster.ts';
import { Rig } from './rig.ts';
import { crashes } from './scenarios/crashes.ts';
import { deletion } from './scenarios/deletion.ts';
import { moves } from './scenarios/moves.ts';
import { owners } from './scenarios/owners.ts';
import { passwords } from './scenarios/passwords.ts';
import { restores } from './scenarios/restores.ts';
import { revoking } from './scenarios/revoking.ts';
import { rotation } from './scenarios/rotation.ts';
import type { AccountSubject } from './subject.ts';

const scenarios = { crashes, deletion, owners, passwords, rotation, revoking, restores, moves };

/**
 * Starts the operator, and declares the tests that every driver has to pass. Await it at the top of a spec file.
 * `only` picks some groups, for a second run on a server that is set up differently.
 */
export async function verifyAccounts(
  cluster: Cluster,
  subject: AccountSubject,
  { only }: { only?: (keyof typeof scenarios)[] } = {},
): Promise<void> {
  const rig = await Rig.start(cluster, subject);
  // If the driver cannot make one account, every test would wait for its timeout, and say the same.
  beforeAll(async () => (await rig.tenant()).provision());
  for (const name of only ?? (Object.keys(scenarios) as (keyof typeof scenarios)[]))
    describe(name, () => scenarios[name](rig));
}
