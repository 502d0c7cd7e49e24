/** True for a JSON object, and false for an array or `null`. */
export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Like `JSON.parse`, whose own error quotes the input. The input may be a Secret. */
export function parseJson(text: string, source: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${source} did not give JSON`);
  }
}

/** Returns a copy of the value as it will be on the wire: without `undefined`, and with dates as text. */
export function asJson<T extends object>(value: T): T {
  return JSON.parse(JSON.stringify(value)) as T;
}

/** Not recursive: the API server accepts JSON that is nested more deeply than the call stack allows. */
export function deepFreeze<T extends object>(root: T): T {
  const pending: object[] = [root];
  for (let value = pending.pop(); value; value = pending.pop()) {
    for (const inner of Object.values(Object.freeze(value)) as unknown[])
      if (typeof inner === 'object' && inner !== null) pending.push(inner);
  }
  return root;
}

/**
 * Like `deepFreeze`, but each part that equals the same part of `sample`, a frozen value, is replaced by that part.
 * Objects of one kind are much alike, so this saves about half of their memory.
 */
export function freezeLike<T>(value: T, sample: unknown, depth = 0): T {
  if (typeof value !== 'object' || value === null) return value === sample ? (sample as T) : value;
  const isAlike = Array.isArray(value) ? Array.isArray(sample) : isRecord(sample);
  if (!isAlike || depth > 16) return deepFreeze(value);

  const [ours, theirs] = [value, sample] as [Record<string, unknown>, Record<string, unknown>];
  const theirKeys = Object.keys(theirs);
  let equalParts = 0;
  const keys = Object.keys(ours);
  let index = 0;
  for (const key of keys) {
    const isInPlace = theirKeys[index++] === key;
    const other = isInPlace || Object.hasOwn(theirs, key) ? theirs[key] : undefined;
    const part = (ours[key] = freezeLike(ours[key], other, depth + 1));
    if (part === other && isInPlace) equalParts++;
  }
  return equalParts === keys.length && equalParts === theirKeys.length ? (sample as T) : Object.freeze(value);
}

/** Like `asJson`, and with the keys of each object in order, as the API server sends them. */
export function withSortedKeys<T>(value: T): T {
  const sorted = (_key: string, inner: unknown): unknown =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner;
  return JSON.parse(JSON.stringify(value, sorted)) as T;
}
