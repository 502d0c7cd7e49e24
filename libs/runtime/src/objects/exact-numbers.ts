import { z } from 'zod';

/**
 * Kubernetes keeps integers of 64 bits, and JavaScript rounds those beyond 53 as it parses them. Returns a message
 * about the first such integer in a value, or `undefined` if there is none. `path` is where the value itself is.
 */
export function roundedIntegerIn(root: unknown, path: string[] = []): string | undefined {
  // Not recursive: the API server accepts JSON that is nested more deeply than the call stack allows.
  const pending: Place[] = [{ value: root }];
  for (let place = pending.pop(); place; place = pending.pop()) {
    const { value } = place;
    if (typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER && Math.abs(value) <= 2 ** 63)
      return `${z.core.toDotPath([...path, ...pathTo(place)])}: this integer is too large to handle exactly. Write it in quotes`;
    if (typeof value !== 'object' || value === null) continue;
    for (const key of Object.keys(value)) {
      const inner = (value as Record<string, unknown>)[key];
      if (typeof inner !== 'string') pending.push({ value: inner, key, parent: place });
    }
  }
  return undefined;
}

interface Place {
  value: unknown;
  key?: string;
  parent?: Place;
}

function pathTo(end: Place): (string | number)[] {
  const path = [];
  for (let { key, parent } = end; parent; { key, parent } = parent)
    path.push(Array.isArray(parent.value) ? Number(key) : String(key));
  return path.reverse();
}
