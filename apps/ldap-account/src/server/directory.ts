import { randomUUID } from 'node:crypto';
import type { DriverContext } from '@windlass/credentials/driver';
import { Attribute, Ber, BerWriter, Change, type Filter, type SearchOptions } from 'ldapts';
import type { Request } from './connection.ts';
import type { Edit, Entry } from './entry.ts';
import type { Pool, Visit } from './pool.ts';
import { isRefusal, Refusal, withAction } from './refusal.ts';

const passwordModify = '1.3.6.1.4.1.4203.1.11.1';
/** An empty list of attributes returns all of them. This special name returns none. */
const noAttributes = '1.1';

/** The directory, as one pass uses it. */
export class Directory {
  readonly #pool: Pool;
  readonly #visit: Visit;
  readonly #dryRun: boolean;

  constructor(pool: Pool, { signal, dryRun }: DriverContext) {
    this.#pool = pool;
    this.#dryRun = dryRun;
    this.#visit = { signal };
  }

  /** Returns `undefined` if the entry is missing, or is hidden from the operator: the answer is the same. */
  async read(dn: string, attributes = [noAttributes]): Promise<Entry | undefined> {
    try {
      const [entry] = await this.#search(`read ${dn}`, dn, { scope: 'base', attributes });
      return entry;
    } catch (error) {
      if (isRefusal(error, 'noSuchObject')) return undefined;
      throw error;
    }
  }

  /**
   * Reads an entry below one of the configured bases. If the entry is missing, we check that we can still read the
   * base, and throw if not. Otherwise losing our rights on the base would make every entry look deleted.
   */
  async readBelow(base: string, dn: string, attributes: string[]): Promise<Entry | undefined> {
    const entry = await this.read(dn, attributes);
    if (entry) return entry;
    await this.#readBase(base);
    // The rights may have come back only just now.
    return this.read(dn, attributes);
  }

  /** Whether an attribute has a value. Unlike a read or a search, this fails if the attribute is hidden. */
  async hasValue(dn: string, attribute: string, value: string): Promise<boolean> {
    const compare = withActionInErrors(`read ${attribute} of ${dn}`, (client) =>
      client.compare(dn, attribute, value),
    );
    try {
      return await this.#pool.sendWithRetry(compare, this.#visit);
    } catch (error) {
      if (isRefusal(error, 'noSuchAttribute')) return false;
      throw error;
    }
  }

  /**
   * Filters are objects, never text, so that no value can change their meaning. Without `sizeLimit`, it fails if the
   * directory has more than it will return.
   */
  search(base: string, filter: Filter, attributes = [noAttributes], sizeLimit = 0): Promise<Entry[]> {
    return this.#search(`search ${base}`, base, { scope: 'sub', filter, attributes, sizeLimit });
  }

  /** Returns an entry that the settings name, with its `entryUUID`. Throws if it is missing, or hidden. */
  async base(dn: string): Promise<Entry> {
    return (await this.#pool.connect(this.#visit)).bases.get(dn) ?? this.#readBase(dn);
  }

  /** The top of the tree that holds a DN, or the DN itself if the operator may not read the top. */
  async suffixOf(dn: string): Promise<string> {
    const { suffixes } = await this.#pool.connect(this.#visit);
    const suffix = suffixes.get(dn) ?? (await this.#readSuffix((await this.base(dn)).dn));
    suffixes.set(dn, suffix);
    return suffix;
  }

  /** Asks to change an entry that does not exist. A replica refuses that before it looks for the entry. */
  async assertWritable(base: string): Promise<void> {
    try {
      await this.modify(`cn=${randomUUID()},${base}`, ['replace', 'description', []]);
    } catch (error) {
      if (isRefusal(error, 'referral', 'unwillingToPerform'))
        throw new Error('This server of LDAP_URL is read-only. It may lag, so nothing is done there', {
          cause: error,
        });
      if (!(error instanceof Refusal)) throw error;
    }
  }

  add(dn: string, attributes: Record<string, string[]>): Promise<void> {
    const given = Object.entries(attributes).filter(([, values]) => values.length > 0);
    return this.#write(`add ${dn}`, (client) => client.add(dn, Object.fromEntries(given)));
  }

  /** Sends nothing if there are no edits. */
  async modify(dn: string, ...edits: Edit[]): Promise<void> {
    if (edits.length === 0) return;
    const changes = edits.map(
      ([operation, type, values]) => new Change({ operation, modification: new Attribute({ type, values }) }),
    );
    await this.#write(`modify ${dn}`, (client) => client.modify(dn, changes));
  }

  delete(dn: string): Promise<void> {
    return this.#write(`delete ${dn}`, (client) => client.del(dn));
  }

  /** Replaces all passwords. The directory checks the new one against its policy, and hashes it (RFC 3062). */
  async setPassword(dn: string, password: string): Promise<void> {
    const request = new BerWriter();
    request.startSequence();
    request.writeString(dn, Ber.Context | 0);
    request.writeString(password, Ber.Context | 2);
    request.endSequence();
    await this.#write(`set the password of ${dn}`, (client) => client.exop(passwordModify, request.buffer));
  }

  canBind(dn: string, password: string): Promise<boolean> {
    return this.#pool.canBind(dn, password, this.#visit);
  }

  async #readBase(dn: string): Promise<Entry> {
    const entry = await this.read(dn, ['entryUUID']);
    if (!entry) throw new Error(`${dn} does not exist, or LDAP_BIND_DN may not read it`);
    (await this.#pool.connect(this.#visit)).bases.set(dn, entry);
    return entry;
  }

  async #readSuffix(dn: string): Promise<string> {
    const suffixes = (await this.read('', ['namingContexts']))?.values('namingContexts') ?? [];
    const suffix = suffixes.find((suffix) => dn.toLowerCase().endsWith(`,${suffix.toLowerCase()}`));
    return suffix !== undefined && (await this.read(suffix)) ? suffix : dn;
  }

  async #search(action: string, base: string, options: SearchOptions): Promise<Entry[]> {
    const { searchEntries } = await this.#pool.sendWithRetry(
      withActionInErrors(action, (client) => client.search(base, options)),
      this.#visit,
    );
    return searchEntries.map(({ dn, ...attributes }) => ({
      dn,
      values: (wanted) =>
        Object.entries(attributes)
          .filter(([name]) => name.toLowerCase() === wanted.toLowerCase())
          .flatMap(([, values]) => [values].flat().map(String)),
    }));
  }

  async #write(action: string, request: Request<unknown>): Promise<void> {
    // A safety net: a verb that is only meant to look fails in a plan, instead of changing the directory.
    if (this.#dryRun) throw new Error('A plan may only read. Put this change in "effect"');
    await this.#pool.sendOnce(withActionInErrors(action, request), this.#visit);
  }
}

function withActionInErrors<T>(action: string, request: Request<T>): Request<T> {
  return (client) => request(client).catch((error: unknown) => Promise.reject(withAction(action, error)));
}
