/** Kubernetes keeps integers of 64 bits, and JavaScript would round those beyond 53. Here they become a `bigint`. */

/** TypeScript does not yet know these two parts of JSON. */
const { parse, rawJSON } = JSON as unknown as {
  parse: (
    text: string,
    reviver: (key: string, value: unknown, context: { source?: string }) => unknown,
  ) => unknown;
  rawJSON: (text: string) => unknown;
};

export function mayHaveLargeIntegers(text: string): boolean {
  return /\d{16}/.test(text);
}

export function parseExactly(text: string): unknown {
  if (!mayHaveLargeIntegers(text)) return JSON.parse(text);
  return parse(text, (_, value, { source = '' }) =>
    /^-?\d+$/.test(source) && !Number.isSafeInteger(value) ? BigInt(source) : value,
  );
}

export function stringifyExactly(root: unknown): string {
  return JSON.stringify(root, (_, value: unknown) =>
    typeof value === 'bigint' ? rawJSON(String(value)) : value,
  );
}
