import type { Secret } from '@windlass/runtime';
import { isInUse } from '../claims/rules.ts';
import { editClaim } from '../claims/write.ts';
import { OnePasswordOnly, PasswordRefused } from '../driver/errors.ts';
import type { FoundAccount, Passwords } from '../driver/verbs.ts';
import { scheduleOf } from '../resource/spec.ts';
import { hasWorked } from '../resource/status.ts';
import { forgetRefusals, recordRefusal } from '../secret/refused-passwords.ts';
import { dueAt, type Rotation } from '../secret/rotation.ts';
import { rotatedAt, wasGenerated } from '../secret/stored-rotation.ts';
import { forgetFailedLogin, hasHiddenHash, hashOf, holds, logsIn, sealsFor } from './hashes.ts';
import type { Site } from './site.ts';
import type { SurveyedUser } from './survey.ts';

/** Our clock and the server's may differ, so a password that should have expired is looked at again for this long. */
const expiryMargin = 60_000;

/** Makes the server accept one Secret's passwords. */
export class PasswordSync {
  readonly #site: Site;
  readonly #user: SurveyedUser;
  readonly #secret: Secret;
  readonly #state: Rotation;
  #account: FoundAccount;
  #justSet: string | undefined;

  constructor(site: Site, user: SurveyedUser, secret: Secret, state: Rotation) {
    this.#site = site;
    this.#user = user;
    this.#secret = secret;
    this.#state = state;
    this.#account = user.account;
  }

  /** Unless the Secret `isCurrent`, it cannot be written, and so no rotation can go on. */
  async run(isCurrent: boolean): Promise<void> {
    const { pass } = this.#site;
    const [secret, state] = [this.#secret, this.#state];
    if (rotatedAt(secret) === pass.now)
      pass.note('Rotated', `Secret ${secret.metadata.name} has a new password`);
    const due = dueAt(state, scheduleOf(pass.primary, this.#user.rotation, { checked: false }));
    const isEdited =
      state.phase !== 'steady' &&
      state.password !== (state.phase === 'staged' ? state.oldPassword : state.newPassword);

    if (state.phase === 'steady' || isEdited) await this.#ensure([state.password]);
    else if (state.phase === 'staged')
      await (isCurrent ? this.#stage(state.oldPassword, state.newPassword) : undefined);
    // The old password may stay until it is due, but one that has ended never comes back.
    else if (pass.now >= due || !(await this.#holds([state.password, state.oldPassword])))
      await this.#ensure([state.password]);
    else await this.#seal([state.password, state.oldPassword]);

    forgetRefusals(secret);
    if (isCurrent || due > pass.now) pass.wakeAt(due);
    const { at = Infinity } = this.#account.expiry ?? {};
    if (pass.now < at + expiryMargin) pass.wakeAt(Math.max(at, pass.now + 2000));
  }

  /** Where hashes are hidden, only a login shows that a password has been set. Call it once the account is unlocked. */
  async assertLogsIn(): Promise<void> {
    const [account, password] = [this.#account, this.#justSet];
    if (password === undefined || !hasHiddenHash(account)) return;
    if (!(await logsIn(this.#site, account, password)))
      throw new Error(`The server refuses the password that was just set for ${account.title}`);
  }

  async #stage(old: string, next: string): Promise<void> {
    if (await this.#holds([next])) return this.#seal([next]);
    try {
      await this.#ensure([old, next]).catch((error: unknown) => {
        if (error instanceof OnePasswordOnly) return this.#ensure([next]);
        throw error;
      });
    } catch (error) {
      // The server may refuse the new password for ever, and meanwhile the Secret's must work. After any other error,
      // it may have taken the new one and ended the old.
      if (error instanceof PasswordRefused) await this.#readAgain().then(() => this.#ensure([old]));
      throw error;
    }
  }

  async #ensure(passwords: Passwords): Promise<void> {
    if (await this.#holds(passwords)) return this.#seal(passwords);
    const { pass, driver } = this.#site;
    const [secret, account] = [this.#secret, this.#account];
    await pass.confirm(secret);
    const isNewest =
      account.hashes.length > 0 && hashOf(account, secret, passwords[0]) === account.hashes.at(-1);
    await pass.effect(`Set the password of Secret ${secret.metadata.name} on the server`, async () => {
      await driver.accounts.setPasswords(account, passwords, isNewest).catch((error: unknown) => {
        if (!(error instanceof PasswordRefused)) throw error;
        const newest = passwords[1] ?? passwords[0];
        if (this.#isReplaceable(newest) && recordRefusal(secret, newest)) pass.wakeAt(pass.now);
        throw new PasswordRefused(`${error.message}, for Secret ${secret.metadata.name}`);
      });
      await this.#readAgain();
      this.#justSet = passwords[0];
      forgetFailedLogin(this.#account, passwords[0]);
      await this.#seal(passwords);
    });
    this.#report();
  }

  #holds(passwords: Passwords): Promise<boolean> {
    return holds(this.#site, this.#account, this.#secret, passwords);
  }

  async #readAgain(): Promise<void> {
    this.#account = await this.#site.driver.accounts.find(this.#user.name);
  }

  async #seal(passwords: Passwords): Promise<void> {
    const seals = sealsFor(this.#account, this.#secret, passwords);
    const { account } = this.#user;
    if (seals.toSorted().join() !== account.claim?.seals.toSorted().join())
      await editClaim(this.#site, account, (claim) => ({ ...claim, seals }));
  }

  get #hasWorked(): boolean {
    return hasWorked(this.#state, this.#user.recorded);
  }

  get #isUntried(): boolean {
    return !this.#hasWorked && wasGenerated(this.#secret, this.#site.pass.primary);
  }

  /** True for a generated password that has never worked: no application depends on it, and no user chose it. */
  #isReplaceable(password: string): boolean {
    return password === this.#state.password ? this.#isUntried : this.#state.phase === 'staged';
  }

  #report(): void {
    const { pass } = this.#site;
    const { account, recorded } = this.#user;
    const { phase } = this.#state;
    const { name } = this.#secret.metadata;
    pass.log.info('Set the password on the server', { secret: name, phase });
    const isRotationStep = phase === 'staged' || (!!recorded.overlapEndTime && account.hashes.length > 1);
    if (this.#isUntried && isInUse(account) && phase === 'steady') {
      const loss = `Secret ${name} was missing or had no password, so its existing account got a new one`;
      pass.warn('PasswordReplaced', `${loss}. Applications that have the earlier one cannot log in`);
    } else if (!this.#isUntried && !isRotationStep && (this.#hasWorked || isInUse(account))) {
      pass.note(
        'PasswordSet',
        `Set the password on the server to that in Secret ${name}: one had been changed`,
      );
    }
  }
}
