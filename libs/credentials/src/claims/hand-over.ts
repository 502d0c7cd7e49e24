/** The command with which an administrator gives accounts and data to a resource. It changes only claims. */
import { keyOf, type Address, type Command, type Workflow } from '@windlass/runtime';
import type { Claim, Found } from '../driver/verbs.ts';
import type { Options } from '../options.ts';
import type { AccountResource } from '../resource/spec.ts';
import { dataOf, usersOf } from '../resource/users.ts';
import { isPasswordOf } from '../server/hashes.ts';
import { findAccounts, openSite, type Reads, type Site } from '../server/site.ts';
import { withFlag } from './notes.ts';
import { hasOurClaim, isInUse } from './rules.ts';
import { isAccount, newClaim, takenOver, writeClaim } from './write.ts';

const usage = '(--all | <namespace>/<name> --from <owner|none>) [--yes] [flags]';

export function declareHandOver(workflow: Workflow<AccountResource>, options: Options, needs: Reads): void {
  workflow.command('hand-over', {
    usage: `${usage}   give resources their claims on the server`,
    flags: { all: { type: 'boolean' }, from: { type: 'string' }, yes: { type: 'boolean' } },
    needs,
    run: (command) => handOver(options, command),
  });
}

async function handOver(options: Options, command: Command<AccountResource, Reads>): Promise<number> {
  const { all, yes, from: given } = command.flags;
  const from = typeof given === 'string' ? given.trim().toLowerCase() : undefined;
  const [target = '', ...surplus] = command.positionals;
  const [, namespace, name] = /^([^/]+)\/([^/]+)$/.exec(target) ?? [];
  const isOne = !all && name && surplus.length === 0 && /^(none|[^/]+\/[^/]+\/[^/]+)$/.test(from ?? '');
  if (!isOne && !(all && !target && from === undefined))
    throw new Error(`Usage: hand-over ${usage}\nAn owner is <installation>/<namespace>/<name>.`);

  const primaries: Address[] = isOne ? [{ namespace, name }] : command.primaries;
  const counts = { changed: 0, failed: 0 };
  for (const primary of primaries) {
    await command.withPass(primary, { dryRun: !yes }, async (pass, needs) => {
      // One server that is down must not hold up the resources of the others.
      const outcome = await pass.attempt(async () => {
        const site = await openSite(options, pass, needs);
        const changes = await changesFor(site, from);
        if (yes && changes.length > 0) await site.driver.assertWritable();
        for (const { thing, claim } of changes) {
          const story = `${thing.title}, ${sourceOf(site, thing)}${await outlookFor(site, thing)}`;
          await writeClaim(site, thing, claim);
          console.log(`${site.owner} ${yes ? 'now has' : 'would get'} ${story}`);
          counts.changed++;
        }
      });
      if (outcome.state === 'ready') return;
      console.error(`${keyOf(primary)}: ${outcome.message}`);
      counts.failed++;
    });
  }

  if (counts.changed === 0 && counts.failed === 0) console.log('There is nothing to hand over.');
  if (counts.changed > 0 && !yes) console.log('Nothing was changed. To go ahead, add --yes.');
  return counts.failed > 0 ? 1 : 0;
}

function sourceOf({ owner }: Site, { claim }: Found): string {
  if (!claim) return 'which had no claim';
  return claim.owner === owner
    ? 'from an earlier namespace of that name, or another cluster'
    : `from ${claim.owner}`;
}

/** What the operator will then do to it, if that could be a surprise. */
async function outlookFor({ options, pass, findSecret }: Site, thing: Found): Promise<string> {
  if (!thing.exists) return '. The server has NOTHING of that name, so check the spelling';
  if (!isAccount(thing) || !isInUse(thing)) return '';
  const user = usersOf(options, pass).find(({ name }) => name === thing.name);
  if (!user) return '. The spec does not list it, so it will be DROPPED';
  const secret = await findSecret(user.secretName);
  if (!secret) return `. There is no Secret ${user.secretName}, so its password will be REPLACED`;
  return isPasswordOf(thing, secret) ? '' : `. Secret ${user.secretName} may not have its password`;
}

/** Returns the claims to write. Without `from`, those are only the ones that name this owner already. */
async function changesFor(site: Site, from: string | undefined): Promise<{ thing: Found; claim: Claim }[]> {
  const { options, pass, driver, owner } = site;
  const data = options.data && (await driver.data?.find(dataOf(options, options.data, pass).name));
  const wanted = usersOf(options, pass).map(({ name }) => name);
  const accounts = await findAccounts(site, wanted);
  // The earlier owner's other accounts have rights on the data. The resource will remove those that it does not list.
  if (from && data?.claim?.owner === from && (await driver.data?.claimedBy?.(from))?.length === 1)
    accounts.push(...(await findAccounts(site, [], from)).filter(({ name }) => !wanted.includes(name)));

  const changes = [...accounts.toReversed(), ...(data ? [data] : [])].flatMap((thing) => {
    const { claim, exists, title } = thing;
    if (hasOurClaim(thing, site) && (claim?.state === 'active' || !exists || thing.isMarked)) return [];
    if (claim && claim.owner !== owner && claim.owner !== from) return from ? refuse(thing, from) : [];
    const isFresh = !claim || (hasOurClaim(thing, site) && exists);
    if (!isFresh) return { thing, claim: takenOver(site, thing, claim, false) };

    if (from !== 'none') {
      if (from && exists) throw new Error(`No claim covers ${title}. Hand it over with --from none first`);
      return [];
    }
    if (exists) return { thing, claim: withFlag({ ...newClaim(site), state: 'active' }, 'moving-in') };
    return isAccount(thing) && driver.accounts.holdsItsClaim ? [] : { thing, claim: newClaim(site) };
  });

  // A claim that names this owner may be another cluster's, so it does not go along with just any `from`.
  const holderOf = (thing: Found): string | undefined =>
    hasOurClaim(thing, site) ? undefined : thing.claim?.owner;
  const [first] = changes;
  if (from && first && !changes.some(({ thing }) => (holderOf(thing) ?? 'none') === from))
    refuse(first.thing, from);
  return changes;
}

function refuse({ title, claim }: Found, from: string): never {
  throw new Error(`The claim on ${title} names ${claim?.owner}, not ${from}. Nothing was changed`);
}
