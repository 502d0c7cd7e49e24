import { formatPem, parsePem, type Certificate, type Contents } from '@windlass/certificates';
import { reject, wait, type KubeObject, type Pass, type Patch, type PatchTarget } from '@windlass/runtime';
import { annotations, defaultKey, overlapOf, targetKeyOf } from './annotations.ts';
import { nextLedger, formatLedger, lastKeyWritten, ledgerOf, stayingIn } from './ledger.ts';
import { limits } from './limits.ts';
import { formatOrigins, nextOrigins } from './origins.ts';
import { problemsIn, type Reading } from './sources.ts';
import type { Target } from './targets.ts';

/** Returns the patch that writes the bundle: the latest certificates of each source, and those still in an overlap. */
export function bundlePatch(
  target: Target,
  pass: Pass<KubeObject> & PatchTarget<KubeObject>,
  readings: Reading[],
): Patch {
  const { current, now } = pass;
  const overlap = overlapOf(current.metadata);
  const key = targetKeyOf(current.metadata);
  // A webhook configuration holds one copy of the bundle for each webhook.
  const copies = target.read(current).length;
  rejectIfUnsuitable(target, key, copies);
  if (holdsForeignValue(target, pass, key))
    reject('Conflict', `The ${key} is somebody else's, so it stays. Remove it to have the CA injected`);

  const present = currentContents(target, current).certificates;
  const offered = readings.flatMap(({ certificates = [] }) => certificates);
  const spares = parsePem(current.metadata.annotations?.[annotations.spares] ?? '').certificates;
  const available = new Map([...spares, ...present, ...offered].map((each) => [each.id, each]));
  const earlier = ledgerOf(current.metadata);
  const problem = problemsIn(readings);
  if (problem && earlier.size === 0) {
    // A bundle that we have no record of may be in use, and half of ours must not replace it.
    if (present.length > 0) wait(problem);
    if (offered.length === 0 && current.metadata.annotations?.[annotations.ledger] === undefined)
      wait(problem);
  }

  const origins = nextOrigins(current.metadata, readings);
  const wanted = [...origins.values()].flat().filter((id) => available.has(id));
  const injected = new Map([...earlier].filter(([id]) => available.has(id)));
  const ledger = nextLedger(injected, wanted, now, overlap);
  const staying = stayingIn(ledger);
  const bundle = [...available.values()].filter(({ id }) => ledger.has(id));
  rejectIfTooLarge(bundle, copies, bundle.length > staying.length);
  // Run again when the first overlap ends.
  pass.wakeAt(Math.min(...ledger.values()));

  const fields = bundle.length > 0 ? target.write(formatPem(bundle), current, key) : {};
  const records = {
    [annotations.ledger]: formatLedger(ledger, key),
    [annotations.origins]: formatOrigins(origins, staying),
    ...sparesOf(bundle, offered),
  };
  return target.kind.patch({ ...fields, metadata: { annotations: records } }, { takeOver: true });
}

/**
 * The ledger stores only ids. So a certificate that no source has gets a spare copy in an annotation. Without that it
 * would be lost when somebody wipes the bundle, as by applying a manifest with a placeholder.
 */
function sparesOf(bundle: Certificate[], offered: Certificate[]): Record<string, string> {
  const offeredIds = new Set(offered.map(({ id }) => id));
  const pem = formatPem(bundle.filter(({ id }) => !offeredIds.has(id)));
  return pem && pem.length <= limits.spareBytes ? { [annotations.spares]: pem } : {};
}

function rejectIfUnsuitable(target: Target, key: string, copies: number): void {
  if (target.field === 'caBundle' && key !== defaultKey)
    reject(
      'InvalidSpec',
      `It takes the bundle in caBundle, and has no keys. Remove ${annotations.targetKey}`,
    );
  if (copies === 0)
    reject('InvalidSpec', 'It calls no webhook or service, so it has no caBundle. Remove the annotation');
  if (copies > limits.webhooks)
    reject(
      'InvalidSpec',
      `It has more than ${limits.webhooks} webhooks. Split it into several configurations`,
    );
}

/** Call this before building the patch. A copy of the bundle for every webhook could exhaust the process's memory. */
function rejectIfTooLarge(bundle: Certificate[], copies: number, inOverlap: boolean): void {
  const advice = inOverlap ? `Shorten ${annotations.overlap}` : 'Inject fewer certificates';
  if (bundle.length > limits.certificates)
    reject('InvalidSpec', `The bundle would hold more than ${limits.certificates} certificates. ${advice}`);
  const bytes = bundle.reduce((sum, { pem }) => sum + pem.length, 0);
  if (bytes * copies <= limits.bytes) return;
  const repeated = copies > 1 ? `, once for each of ${copies} webhooks,` : '';
  reject(
    'InvalidSpec',
    `The bundle of ${bytes} bytes${repeated} exceeds the limit of ${limits.bytes} bytes. ${advice}`,
  );
}

/**
 * When the first injected certificate expires, not counting those in an overlap. Returns `undefined` if none is
 * left.
 */
export function expiryOf(target: Target, object: KubeObject): number | undefined {
  const ids = new Set(stayingIn(ledgerOf(object.metadata)));
  const staying = currentContents(target, object).certificates.filter(({ id }) => ids.has(id));
  return staying.length > 0
    ? staying.reduce((first, { expires }) => Math.min(first, expires), Infinity)
    : undefined;
}

/** Whether the target's key holds a value of somebody else's, which we must not overwrite. */
function holdsForeignValue(target: Target, { current, ours }: PatchTarget<KubeObject>, key: string): boolean {
  // We always take over a `caBundle`, and a `ca.crt` that cert-utils-operator used to write.
  const wasCertUtils =
    key === defaultKey && current.metadata.annotations?.[annotations.certUtils] !== undefined;
  if (target.field === 'caBundle' || wasCertUtils) return false;

  const isOurs = target.read(ours, key).some(Boolean);
  const isBlank = target.read(current, key).every((text) => !text.trim());
  if (isOurs || isBlank) return false;

  const ledger = ledgerOf(current.metadata);
  const wasInjected = ledger.size > 0 && lastKeyWritten(current.metadata) === key;
  if (!wasInjected) return true;

  // Somebody has overwritten our bundle. We repair it, unless it now has a certificate or private key that we did not
  // put there, because that could be the only copy.
  const { certificates, hasOtherBlocks } = currentContents(target, current);
  return hasOtherBlocks || certificates.some(({ id }) => !ledger.has(id));
}

/** Parses what the target holds now, in the fields that the bundle was last written to. */
function currentContents(target: Target, object: KubeObject): Contents {
  return parsePem([...new Set(target.read(object, lastKeyWritten(object.metadata)))].join('\n'));
}
