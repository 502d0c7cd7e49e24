/** A spec file for `jest.local.spec.ts` to run. It starts a server, and then never gets to its test. */
import { expect, test } from '@jest/globals';
import { startLDAP } from '@windlass/testing';

const ldap = await startLDAP();
if (process.env.HAS_TYPO) throw new Error('A typo in the set-up');

test('the directory has an address', () => expect(ldap.url).toContain('ldap://'));
