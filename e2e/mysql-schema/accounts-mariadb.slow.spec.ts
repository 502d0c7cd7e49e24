import { sharedCluster } from '@windlass/testing';
import { verifyAccounts } from '@windlass/testing/accounts';
import { subjectOn } from './subject.ts';

await verifyAccounts(await sharedCluster(), await subjectOn('mariadb'));
