import { sharedCluster } from '@windlass/testing';
import { verifyAccounts } from '@windlass/testing/accounts';
import { subject } from './subject.ts';

const only = ['crashes', 'passwords', 'rotation', 'revoking'] as const;
await verifyAccounts(await sharedCluster(), await subject({ hasPolicy: true }), { only: [...only] });
