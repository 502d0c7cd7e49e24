/** An entry that a search found. */
export interface Entry {
  /** As the directory spells it. */
  dn: string;
  /** Ignores the case of the attribute's name. The order of values means nothing. */
  values(attribute: string): string[];
}

/** One part of a modify request. All parts of a request take effect, or none does. */
export type Edit = [operation: 'add' | 'delete' | 'replace', attribute: string, values: string[]];

export function isAmong(dns: string[], dn: string): boolean {
  return dns.some((other) => other.toLowerCase() === dn.toLowerCase());
}

/** The first value in a DN. Directories may spell `a, b` there as `a\, b` or as `a\2C b` (RFC 4514). */
export function nameIn(dn: string): string {
  const [, value = ''] = /=((?:\\.|[^,+\\])*)/.exec(dn) ?? [];
  return value.replaceAll(/((?:\\[\da-f]{2})+)|\\(.)/gi, (_, bytes: string | undefined, character: string) =>
    bytes ? Buffer.from(bytes.replaceAll('\\', ''), 'hex').toString() : character,
  );
}
