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
