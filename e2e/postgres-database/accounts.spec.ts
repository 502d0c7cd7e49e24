import { sharedCluster } from '@windlass/testing';
import { verifyAccounts } from '@windlass/testing/accounts';
import { subject } from './subject.ts';

await verifyAccounts(await sharedCluster(), await subject());
