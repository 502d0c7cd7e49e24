import { ConfigMap, reject, Secret, type Pass, type Patch, type PatchTarget } from '@windlass/runtime';
import { asksFor, isOn, type Switch } from './annotations.ts';
import { withFallback } from './fallback.ts';
import { isBlank } from './sources.ts';

export type SecretOrConfigMap = Secret | ConfigMap;

/** A key that the operator adds to a Secret or ConfigMap. */
export interface Output {
  key: string;
  /** The annotation that asks for it. */
  askedBy: Switch;
  /** If all these keys are missing or empty, and the output does not exist yet, it is skipped without a Warning. */
  optionalSources?: string[];
  /** Returns the output's bytes, or waits or rejects. */
  make(making: Making): Promise<Buffer>;
}

/** What an output is made from. */
export interface Making extends Pick<Pass<unknown>, 'warn'> {
  object: SecretOrConfigMap;
  /** What the output's key holds now, whoever wrote it. */
  present: Buffer | undefined;
}

/** The most that Kubernetes allows for all the values of a Secret or ConfigMap together. */
const largestObject = 2 ** 20;

/**
 * Returns one patch with all the outputs that the object asks for. So a renewal or a new password is a single write.
 *
 * An output that cannot be made keeps the value that we last wrote, and the other outputs are still updated. A damaged
 * `ca.crt` must not keep a renewed certificate out of the key store.
 */
export async function outputsPatch(
  pass: Pass<SecretOrConfigMap> & PatchTarget<SecretOrConfigMap>,
  outputs: Output[],
): Promise<Patch | undefined> {
  const { current, ours } = pass;
  const isSecret = current.kind === 'Secret';
  const binaryIn = (object: Pick<ConfigMap, 'data' | 'binaryData'>): Record<string, string> =>
    (isSecret ? object.data : object.binaryData) ?? {};
  const present = binaryIn(current);
  const written = binaryIn(ours as Partial<SecretOrConfigMap>);
  const asked = outputs.filter(({ askedBy }) => asksFor(askedBy)(current.metadata));

  // The runtime removes the keys that we wrote earlier and now leave out of the patch. Their bytes become free.
  const leaving = Object.keys(written).filter((key) => !asked.some((output) => output.key === key));
  let freeBytes = largestObject - sizeOf(current) + bytesIn(leaving.map((key) => written[key] ?? ''));

  const values: Record<string, string> = {};
  for (const output of asked) {
    const { key, askedBy, optionalSources } = output;
    // Once the output exists, somebody may rely on it. A source that goes missing after that gets a Warning.
    if (present[key] === undefined && optionalSources?.every((source) => isBlank(current, source))) continue;
    const onProblem = { consequence: `Cannot write ${key}`, fallback: written[key] };
    const value = await withFallback(pass, onProblem, async () => {
      // `asksFor` let a misspelt switch through, and this reports it.
      if (!isOn(current.metadata, askedBy)) return undefined;
      const before = present[key] === undefined ? undefined : Buffer.from(present[key], 'base64');
      const bytes = await output.make({ object: current, present: before, warn: pass.warn });
      const growth = bytes.length - (before?.length ?? 0);
      if (growth > freeBytes)
        reject(
          'InvalidSpec',
          `its ${bytes.length} bytes would take the ${current.kind} past its size limit of ${largestObject} bytes. Use fewer certificates, or move other keys out`,
        );
      freeBytes -= growth;
      return bytes.toString('base64');
    });
    if (value !== undefined) values[key] = value;
  }

  if (Object.keys(values).length === 0) return undefined;
  // The annotation hands these keys to us, even if another writer such as cert-utils-operator owns them now.
  const options = { takeOver: true };
  return isSecret
    ? Secret.patch({ data: values }, options)
    : ConfigMap.patch({ binaryData: values }, options);
}

function sizeOf({
  kind,
  data = {},
  binaryData = {},
}: Pick<ConfigMap, 'kind' | 'data' | 'binaryData'>): number {
  return (
    bytesIn(Object.values(data), kind === 'Secret' ? 'base64' : 'utf8') + bytesIn(Object.values(binaryData))
  );
}

function bytesIn(values: string[], encoding: BufferEncoding = 'base64'): number {
  return values.reduce((sum, value) => sum + Buffer.byteLength(value, encoding), 0);
}
