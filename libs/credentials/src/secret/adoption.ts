/** The checks on a Secret that was restored, left by an earlier resource or brought by a user. */
import { reject, secretText, type KubeObject, type Secret } from '@windlass/runtime';
import { ownerOf } from '../resource/names.ts';
import type { AnyPass } from '../resource/spec.ts';
import { hashOf, logsIn, passwordsIn } from '../server/hashes.ts';
import {
  assertMayStartEmpty,
  isAskedToStartEmpty,
  isNotedMissing,
  noteMissing,
  retryAnnotation,
} from '../server/missing.ts';
import { assertSameName, rejectOtherServer } from '../server/refusals.ts';
import { capitalised } from '../server/site.ts';
import { holdsItsData, isClaimed, rightsOf, type Survey, type SurveyedUser } from '../server/survey.ts';
import {
  installationAnnotation,
  serverIdAnnotation,
  wasGenerated,
  wasWrittenByOperator,
} from './stored-rotation.ts';

/** The standard keys that say where the server is. */
const addressKeys = ['host', 'port', 'url'];

/** Whether the Secret is not yet this resource's. */
export function isBeingAdopted({ metadata }: Secret, { metadata: { uid } }: KubeObject): boolean {
  const isReferenced = metadata.ownerReferences?.some((owner) => owner.uid === uid);
  return !isReferenced && metadata.labels?.['windlass.dev/owner-uid'] !== uid;
}

/** Whether the operator wrote the Secret for this resource, and it has no owner: it was orphaned, or has just been restored. */
export function outlivesResource(
  secret: Secret,
  { kind, metadata: { namespace, name } }: KubeObject,
): boolean {
  const { ownerReferences, labels, annotations } = secret.metadata;
  const owner = annotations?.['windlass.dev/owner'];
  const isForIt = !owner || (owner.startsWith(`${kind}.`) && owner.endsWith(`/${namespace}/${name}`));
  return (
    isForIt && wasWrittenByOperator(secret) && !ownerReferences?.length && !labels?.['windlass.dev/owner-uid']
  );
}

/** Of two installs that see a new resource, the one that creates its Secret has it. Returns that one, if it is not us. */
export function otherInstallationOf(secret: Secret, pass: AnyPass): string | undefined {
  const installation = secret.metadata.annotations?.[installationAnnotation];
  return installation === ownerOf(pass).installation || isBeingAdopted(secret, pass.primary)
    ? undefined
    : installation;
}

/** The first release wrote no owner annotation, so we recognise its Secrets by their `username`. */
export function isFromFirstRelease(survey: Survey, secret: Secret): boolean {
  return (
    secretText(secret).username === survey.main.name &&
    holdsItsData(survey) &&
    isClaimed(survey, survey.main.account)
  );
}

/** Rejects with `Conflict` if the Secret names another account or server than `keys` do, or data that is gone. */
export async function assertAdoptable(
  survey: Survey,
  user: SurveyedUser,
  secret: Secret,
  keys: Record<string, string>,
): Promise<void> {
  const { site, data, serverId } = survey;
  const { account } = user;
  const title = `Secret ${secret.metadata.name}`;
  const values = secretText(secret);
  // A key that was made from a file often has a byte order mark or a final newline.
  const recorded = (key: string): string | undefined => values[key]?.trim();
  for (const [naming, field] of [
    [site.options.data, data?.field],
    [site.options.account, user.field],
  ] as const)
    for (const key of naming?.keys ?? [])
      assertSameName(`The ${key} in ${title}`, recorded(key), { name: keys[key] ?? '', field: field ?? '' });

  // A restore may have brought no status, and then only the Secret knows of the earlier server.
  const earlier = secret.metadata.annotations?.[serverIdAnnotation];
  const hasOtherId = earlier !== undefined && serverId !== undefined ? earlier !== serverId : undefined;
  // If the main Secret was not restored, the data may be new and empty. So a further user also needs its own claim.
  if (holdsItsData(survey) && (user === survey.main || isClaimed(survey, account))) {
    if (hasOtherId)
      site.pass.warn(
        'ServerChanged',
        `${title} was for another server. This one has the resource's claim, so its copy is used`,
      );
    return;
  }
  if (hasOtherId ?? addressKeys.some((key) => key in keys && ![undefined, keys[key]].includes(recorded(key))))
    rejectOtherServer(title);
  if (!wasWrittenByOperator(secret)) return;

  if (data && !isAskedToStartEmpty(site, data.found)) {
    const advice = "Restore the server's data if it is missing, and have the account's claim handed over";
    const problem = `${title} is for an account that the server does not have for this resource, so nothing is changed. ${advice}`;
    await assertMayStartEmpty(site, user === survey.main ? data.found : account, problem);
  }
  site.pass.warn(
    'Recreated',
    `The account of ${title} is no longer on the server. It is made again, with the same password`,
  );
}

/** Moving in takes nothing away. Rejects with `Conflict`, and says what differs. */
export async function assertMovesInWhole(
  survey: Survey,
  user: SurveyedUser,
  secret: Secret | undefined,
): Promise<void> {
  const { site } = survey;
  const { account } = user;
  const differences: string[] = [];
  const brought = secret && !wasGenerated(secret, site.pass.primary) ? passwordsIn(secret) : [];
  const [password] = brought;
  // Somebody who deletes a refused Secret, to create it again, does not want a new password.
  if (!password && isNotedMissing(site, account) && !isAskedToStartEmpty(site, account))
    reject(
      'Conflict',
      `Secret ${user.secretName} no longer brings a password for ${account.title}. Bring it again. To get a new one instead, give the annotation ${retryAnnotation} a new value`,
    );
  if (secret && password && account.hashes.length > 0) {
    const known = brought.flatMap((each) => hashOf(account, secret, each) ?? []);
    const isUnknown = account.hashes.some(({ isOf }) => !isOf);
    const hint =
      password === password.trim() ? '' : ', perhaps because it begins or ends with a newline or a space';
    if (known.length === 0 && !(isUnknown && (await logsIn(site, account, password))))
      differences.push(`the password in Secret ${secret.metadata.name} is not its password${hint}`);
    else if (account.hashes.length > Math.max(1, new Set(known).size))
      differences.push('it has a second password, which would end');
  }
  const { changes } = await site.driver.accounts.changesFor(account, rightsOf(survey, user));
  for (const { revokes, description } of changes)
    if (revokes)
      differences.push(`the operator would ${description.replace(/^./, (letter) => letter.toLowerCase())}`);
  if (differences.length === 0) return;
  if (password) await noteMissing(site, account);
  reject(
    'Conflict',
    `${capitalised(account.title)} cannot move in, so nothing is changed: ${differences.join('; ')}. Make the Secret, the spec and the account agree`,
  );
}
