import { isOrphan, syncPasswords, type PasswordStore } from '@windlass/credentials';
import type { Handle, Secret, Workflow } from '@windlass/runtime';
import type { Identity } from './identity.ts';
import type { LDAPServiceAccount } from './resource.ts';
import { accountDn } from './server/accounts.ts';
import { hasPassword, readOurs, removePasswords, StoredPasswords } from './server/passwords.ts';

/** The account's password. It ends with the resource, unless the deletion policy is `Orphan`. */
export function declarePassword(
  workflow: Workflow<LDAPServiceAccount>,
  needs: { account: Handle<Identity>; secret: Handle<Secret> },
): Handle<void> {
  return workflow.external('Password', {
    needs,
    retain: isOrphan,
    observe: async (pass) => readOurs(pass, await accountDn(pass)),
    async apply(pass, { account, secret }) {
      const stored = new StoredPasswords(pass, account.dn, secret);
      const store: PasswordStore = {
        holds: (passwords) => stored.holds(passwords, { saveSeal: true }),
        set: (passwords) => stored.set(passwords),
        wasUsable: hasPassword(pass.current),
      };
      await syncPasswords(pass, secret, store, { status: pass.primary.status });
    },
    delete: (pass) => removePasswords(pass, pass.current),
  });
}
