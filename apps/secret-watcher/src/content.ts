/**
 * Works out the fingerprint, and whether the content has changed. An edit of the spec or of a key filter gives a new
 * fingerprint too, and must restart nothing. So we also read the baseline: the objects that the stored one covers.
 *
 * For example, the stored fingerprint covers Secret A, and somebody adds Secret B to the spec.
 *
 * - The fingerprint of A alone still equals the stored one. Only the spec changed, and nothing restarts.
 * - If A was edited too, perhaps while the operator was down, the fingerprint of A differs. Workloads restart.
 *
 * A required object that goes missing keeps its stored part. So its loss is no change, and hides none in the others.
 */
import { wait, type DigestKey } from '@windlass/runtime';
import { filtersFor, fingerprintOf, inOrder, partsOf, type Seal } from './fingerprint.ts';
import type { Readers } from './readers.ts';
import type { Part, SecretWatch } from './resource.ts';
import {
  listOf,
  missingFrom,
  sourcesById,
  storedScope,
  wantedScope,
  type Missing,
  type Scope,
} from './scope.ts';
import type { Summary } from './summary.ts';

export type Needs = Readers &
  Record<'secrets' | 'configMaps' | 'baselineSecrets' | 'baselineConfigMaps', Summary[]> & {
    digestKey: () => Promise<DigestKey>;
  };

export interface Content {
  fingerprint: string;
  /** What the fingerprint covers, with the parts that the status has room for. */
  watched: Scope & { parts: Part[] };
  missing: Missing;
  /** Set only in the pass that first sees new content: the ids of the objects that are known to have changed. */
  changes: Set<string> | undefined;
}

/** What the status says of the content. */
interface Stored {
  fingerprint: string;
  parts: Part[];
  seal: Seal;
  hasEveryPart: boolean;
}

export async function contentOf(primary: SecretWatch, needs: Needs): Promise<Content> {
  const key = await needs.digestKey();
  const stored = storedIn(primary, key);
  const found = [...needs.secrets, ...needs.configMaps];
  const missing = missingFrom(found, primary);

  const kept = (stored?.parts ?? []).filter(({ id }) => missing.has(id));
  const keptIds = idsOf(kept);
  // The first release stored no parts, so there is none to keep, and nothing can be compared.
  if (stored?.parts.length === 0 && !stored.hasEveryPart && missing.size > 0) wait(requestFor(missing));

  const filters = filtersFor(found, primary);
  const present = found.filter(({ id }) => !keptIds.has(id));
  const unseen = [...missing.keys()].filter((id) => !keptIds.has(id) && !filters.has(id));
  const parts = [
    ...(await partsOf(present, filters, needs, key.digest)),
    ...kept.map((part) => (key.made(part.digest) ? part : { ...part, digest: key.digest(part.digest) })),
  ];
  const fingerprint = fingerprintOf(parts, key.digest);
  const shown = inOrder(parts).filter(({ id }) => filters.has(id) || missing.has(id));
  const isSame = !stored || fingerprint === stored.fingerprint;
  return {
    fingerprint,
    // An object that was never seen is left out. Its arrival then counts as an edit of the spec.
    watched: { ...wantedScope(primary, unseen), parts: shown },
    missing,
    changes: isSame ? undefined : await changesSince(stored, keptIds.union(prunedIn(primary, needs)), needs),
  };
}

export function requestFor(missing: Missing): string {
  return `Create these objects or keys: ${listOf(missing).join(', ')}`;
}

/** Returns `undefined` if there is nothing to compare with: at the first sight, or after the key was replaced. */
function storedIn(primary: SecretWatch, key: DigestKey): Stored | undefined {
  const { fingerprint, watched: { parts = [] } = {} } = primary.status ?? {};
  if (!fingerprint || !storedScope(primary)) return undefined;
  // Earlier releases stored plain digests.
  const isPlain = /^[0-9a-f]+$/.test(fingerprint);
  if (!isPlain && !key.made(fingerprint)) return undefined;
  const seal: Seal = isPlain ? (digest) => digest : key.digest;
  return { fingerprint, parts, seal, hasEveryPart: fingerprintOf(parts, seal) === fingerprint };
}

/** The objects that were taken out of the spec and deleted, as after a rename. That too is only an edit of the spec. */
function prunedIn(primary: SecretWatch, needs: Needs): Set<string> {
  const { names = [], configMaps = [] } = storedScope(primary) ?? {};
  const named = new Set([
    ...names.map((name) => `Secret ${name}`),
    ...configMaps.map((name) => `ConfigMap ${name}`),
  ]);
  return named
    .difference(sourcesById(primary))
    .difference(idsOf([...needs.baselineSecrets, ...needs.baselineConfigMaps]));
}

/** Computes the baseline's fingerprint again, with the stored filters. Returns `undefined` if it is the same. */
async function changesSince(
  stored: Stored,
  keptIds: Set<string>,
  needs: Needs,
): Promise<Set<string> | undefined> {
  const storedById = new Map(stored.parts.map((part) => [part.id, part]));
  const objects = [...needs.baselineSecrets, ...needs.baselineConfigMaps].filter(
    ({ id }) => !keptIds.has(id),
  );
  const parts = [
    ...(await partsOf(objects, storedById, needs, stored.seal)),
    ...stored.parts.filter(({ id }) => keptIds.has(id)),
  ];
  if (fingerprintOf(parts, stored.seal) === stored.fingerprint) return undefined;

  // An object with no stored part is either new, or the status had no room for it. We call it new only if the
  // status holds every part. So the result can be empty, although something changed.
  const candidates = stored.hasEveryPart ? [...stored.parts, ...parts] : stored.parts;
  const unchanged = parts.filter(({ id, digest }) => storedById.get(id)?.digest === digest);
  return idsOf(candidates).difference(idsOf(unchanged));
}

function idsOf(objects: { id: string }[]): Set<string> {
  return new Set(objects.map(({ id }) => id));
}
