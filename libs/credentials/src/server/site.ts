import {
  reject,
  standAside,
  wait,
  type Attempt,
  type Need,
  type NeedValues,
  type Secret,
} from '@windlass/runtime';
import type { Claimant } from '../claims/rules.ts';
import { Problem } from '../driver/errors.ts';
import type { Driver, FoundAccount } from '../driver/verbs.ts';
import type { Options } from '../options.ts';
import { ownerOf } from '../resource/names.ts';
import type { AnyPass } from '../resource/spec.ts';
import { statusOf } from '../resource/status.ts';
import { usersOf } from '../resource/users.ts';

/** What the library needs from the runtime, in cleanup too. */
export type Reads = Record<'namespaceUid', Need<() => Promise<string>>> &
  Record<'secrets', Need<{ getOwned: (name: string) => Promise<Secret | undefined> }>>;

/** One resource and its server, for one pass. */
export interface Site extends Claimant {
  options: Options;
  pass: AnyPass;
  driver: Driver;
  /** Returns the Secret of that name, whoever owns it. */
  findSecret: (name: string) => Promise<Secret | undefined>;
}

export async function openSite(options: Options, pass: AnyPass, needs: NeedValues<Reads>): Promise<Site> {
  const { installation, namespace, name } = ownerOf(pass);
  const owner = `${installation}/${namespace}/${name}`;
  const { signal, dryRun, effect, warn } = pass;
  const driver = options.driver(pass, { owner, signal, dryRun, effect, warn });
  return {
    options,
    pass,
    driver,
    owner,
    namespaceUid: await needs.namespaceUid(),
    findSecret: needs.secrets.getOwned,
  };
}

export function checkConditionOf(options: Options): string {
  return options.checkCondition ?? 'Checked';
}

/** Finds these accounts, in this order, and then any others that have the owner's claim. */
export async function findAccounts(
  { driver, owner: own }: Site,
  names: string[],
  owner = own,
): Promise<FoundAccount[]> {
  const found: FoundAccount[] = [];
  for (const name of new Set([...names, ...((await driver.accounts.claimedBy?.(owner)) ?? [])]))
    found.push(await driver.accounts.find(name));
  return found;
}

/** Runs work that calls the driver, and turns the driver's `Problem` into the runtime's wait or rejection. */
export async function withProblems<T>(work: () => T | Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Problem)) throw error;
    // No watch tells of a change on the server.
    const { reason, message } = error;
    return reason === 'Waiting' ? wait(message, { poll: true }) : reject(reason, message, { poll: true });
  }
}

export function attempt<T>(pass: AnyPass, work: () => T | Promise<T>): Promise<Attempt<T>> {
  return pass.attempt(() => withProblems(work));
}

/**
 * Two installs can watch one namespace. If the status was written for this very object by the other, we leave the
 * resource to that, unless an administrator has handed its account to us.
 */
export async function leaveToItsInstall(
  options: Options,
  pass: AnyPass,
  needs: NeedValues<Reads>,
): Promise<void> {
  const { installation, uid } = statusOf(pass).owner ?? {};
  if (!installation || uid !== pass.primary.metadata.uid || installation === ownerOf(pass).installation)
    return;
  const isHandedOver = await attempt(pass, async () => {
    const { driver, owner } = await openSite(options, pass, needs);
    return (await driver.accounts.find(usersOf(options, pass)[0].name)).claim?.owner === owner;
  });
  if (!isHandedOver.value) standAsideFor(installation, pass);
}

export function standAsideFor(installation: string, pass: AnyPass): never {
  const own = ownerOf(pass).installation;
  return standAside(
    `The installation ${installation} looks after this resource, so ${own} leaves it alone. Give the two different namespaces, or set --installation back`,
  );
}

export function capitalised(text: string): string {
  // An LDAP name such as `uid=shop` keeps its spelling.
  return text.replace(/^[a-z](?=[a-z]*( |$))/, (letter) => letter.toUpperCase());
}
