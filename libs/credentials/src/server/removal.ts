/** How an account is taken out of use: when the spec drops it, and when its resource goes. */
import { shutOutSeal, withFlag } from '../claims/notes.ts';
import { hasOurClaim, isMovingIn, isOurs } from '../claims/rules.ts';
import { dropAndRelease, editClaim, writeClaim } from '../claims/write.ts';
import type { FoundAccount } from '../driver/verbs.ts';
import { capitalised, type Site } from './site.ts';
import type { Survey } from './survey.ts';

/** Removes the accounts that the spec no longer lists. They are found by their claims, because status can be lost. */
export async function removeFormer({ site, former, users, data }: Survey): Promise<void> {
  const claimed = former.filter((account) => hasOurClaim(account, site) && !isMovingIn(account));
  const Noun = capitalised(site.options.account.noun);
  await lockOut(site, claimed, { staying: users.map(({ name }) => name), data: data?.name });
  for (const account of claimed) {
    const need = account.exists && isOurs(account, site) && (await site.driver.accounts.whyNeeded?.(account));
    if (need) site.pass.warn(`${Noun}Kept`, `${capitalised(account.title)} is shut out, but stays ${need}`);
    else if (await dropAccount(site, account))
      site.pass.note(`${Noun}Dropped`, `Dropped ${account.title}, which the spec no longer asks for`);
  }
}

/**
 * Locks the accounts that are ours, ends their sessions and removes their passwords. One whose claim is pending was never
 * unlocked, or is being dropped.
 */
export async function lockOut(
  site: Site,
  all: FoundAccount[],
  others: { staying: string[]; data: string | undefined },
): Promise<void> {
  const { accounts } = site.driver;
  const open = all.filter(
    ({ claim, isLocked }) => claim?.state === 'active' && !(isLocked && claim.seals.includes(shutOutSeal)),
  );
  if (open.length === 0) return;
  const titles = open.map(({ title }) => title).join(', ');
  await site.pass.effect(`Lock out ${titles}, and end their sessions and passwords`, async () => {
    const existing = open.filter(({ exists }) => exists);
    // A lock that is there already stays its setter's, so that a later resource does not lift it.
    for (const account of accounts.setLocked ? existing.filter(({ isLocked }) => !isLocked) : []) {
      await editClaim(site, account, (claim) => withFlag(claim, 'locked'));
      await accounts.setLocked?.(account, true);
    }
    await accounts.endSessions?.(open, others);
    for (const account of existing) {
      await accounts.removePasswords(account);
      await editClaim(site, account, (claim) => ({
        ...claim,
        seals: accounts.setLocked ? [shutOutSeal] : [],
      }));
    }
  });
}

/** Drops a locked-out account, and returns whether it did. If it is not ours, we only give up our claim. */
export async function dropAccount(site: Site, account: FoundAccount): Promise<boolean> {
  if (!isOurs(account, site)) return writeClaim(site, account, undefined).then(() => false);
  const reason = await dropAndRelease(site, account, `Delete ${account.title}`);
  if (reason)
    site.pass.warn(
      `${capitalised(site.options.account.noun)}Kept`,
      `${capitalised(account.title)} stays, locked, ${reason}`,
    );
  return !reason;
}
