import { reject, type KubeObject, type Pass, type Patch, type PatchTarget } from '@windlass/runtime';
import { annotations, overlapOf } from './annotations.ts';
import { advance, formatLedger, ledgerOf } from './ledger.ts';
import { formatPem, parsePem, type Certificate, type Contents } from './pem.ts';
import type { Target } from './targets.ts';

/** The patch that gives a target its sources' certificates, and those whose overlap is not over. */
export function bundlePatch(
  target: Target,
  pass: Pass<KubeObject> & PatchTarget<KubeObject>,
  offered: Certificate[],
): Patch {
  const { current, now } = pass;
  const overlap = overlapOf(current.metadata);
  if (target.read(current).length === 0)
    reject('InvalidSpec', 'It calls no webhook or service, so it has no caBundle. Remove the annotation');
  if (holdsSomebodysOwn(target, pass))
    reject('Conflict', "The ca.crt is somebody else's, so it stays. Remove it to have the CA injected");

  const ids = offered.map(({ id }) => id);
  const ledger = advance(ledgerOf(current.metadata), ids, now, overlap);
  // The ledger has only ids, so a certificate that is leaving comes from the target itself.
  const kept = contentsOf(target, current).certificates.filter(({ id }) => ledger.has(id));
  pass.wakeAt(Math.min(...ledger.values()));

  const fields = target.write(formatPem([...offered, ...kept]), current);
  const metadata = { annotations: { [annotations.ledger]: formatLedger(ledger) } };
  return target.kind.patch({ ...fields, metadata }, { takeOver: true });
}

/** When the first injected certificate expires, leaving aside those that are on their way out. */
export function expiryOf(target: Target, object: KubeObject): number | undefined {
  const ledger = ledgerOf(object.metadata);
  const staying = contentsOf(target, object).certificates.filter(({ id }) => ledger.get(id) === Infinity);
  return staying.length > 0 ? Math.min(...staying.map(({ expires }) => expires)) : undefined;
}

/**
 * Before the first injection, any `ca.crt` is its writer's. After it, an overwritten one is drift, unless it has
 * a certificate or key that we did not put there: repairing that could destroy the only copy.
 */
function holdsSomebodysOwn(target: Target, { current, ours }: PatchTarget<KubeObject>): boolean {
  if (target.field === 'caBundle' || current.metadata.annotations?.[annotations.certUtils] !== undefined)
    return false;
  if (target.read(ours).some(Boolean) || !target.read(current).some((text) => text.trim())) return false;
  const ledger = ledgerOf(current.metadata);
  const { certificates, hasOtherBlocks } = contentsOf(target, current);
  return ledger.size === 0 || hasOtherBlocks || certificates.some(({ id }) => !ledger.has(id));
}

function contentsOf(target: Target, object: KubeObject): Contents {
  return parsePem([...new Set(target.read(object))].join('\n'));
}
