import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { verifyAccountOperator } from '@windlass/testing/accounts';
import { subject } from './subject.ts';

// `WINDLASS_VERIFY=all` tries every fault at every write, and every mishap after every step.
test('it survives a crash at any write, and an administrator', async () => {
  const { struck } = await verifyAccountOperator(await sharedCluster(), await subject(), { sample: 3 });
  expect(struck).toBeGreaterThan(0);
}, 3_600_000);
