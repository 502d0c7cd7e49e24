/**
 * What a driver can do on its server. It decides nothing: the library says when each verb is called. A verb that a
 * server has no use for is left out. Each verb gets the object that `find` returned in the same pass.
 */
import type { Problem } from './errors.ts';

/** One server, as one pass uses it. */
export interface Driver<
  Account extends FoundAccount = FoundAccount,
  Rights = unknown,
  Settings = unknown,
  Report = unknown,
> {
  accounts: AccountVerbs<Account, Rights, Report>;
  /** What the accounts have their rights on, such as a database. Default: there is no such thing. */
  data?: DataVerbs<Found, Settings>;
  /**
   * Tells this server from all others, whatever its address. A replica or a dump has the same.
   * If the server has no such id, store a random one beside the claims, through `DriverContext.effect`.
   */
  serverId(): Promise<string | undefined>;
  /** Throws on a server that takes no writes. It may lag, so it cannot say that something is gone. */
  assertWritable(): Promise<unknown>;
  /** The PEM with which the operator's own connection checks the server, if it does. */
  authorities: string | undefined;
}

/** What a driver gets from the pass that uses it. */
export interface DriverContext {
  /** The resource, as claims name it: `<installation>/<namespace>/<name>`. */
  owner: string;
  signal: AbortSignal;
  /** True in a plan. The library then calls no verb that changes something. */
  dryRun: boolean;
  /** Makes a change that a verb needs on the side, such as a table for the claims. A plan only shows it. */
  effect: (description: string, change: () => Promise<unknown>) => Promise<unknown>;
  warn: (reason: string, message: string) => void;
}

/** The record on the server that says whose something is. A driver stores it, and need not understand it. */
export interface Claim {
  owner: string;
  /** `pending` while the thing is being created or dropped. */
  state: 'pending' | 'active';
  /** Each of these and of the notes is up to 64 lower-case characters, with no space. */
  seals: string[];
  notes: string[];
}

/** What the server says about a name. */
export interface Found {
  name: string;
  /** For messages, such as `the user shop`. */
  title: string;
  exists: boolean;
  /**
   * True if it is as `create` or `mark` leaves it, in a way that nobody else would. After a crash between a pending
   * claim and `create`, somebody else can take the name. The mark tells theirs from ours.
   */
  isMarked: boolean;
  claim: Claim | undefined;
}

/** What the server says about an account's name. */
export interface FoundAccount extends Found {
  /** One for each password, oldest first. */
  hashes: Hash[];
  isLocked: boolean;
  /** When the server's policy ends the password. Unless that is certain, the library tries a login then. */
  expiry?: { at: number; isCertain: boolean } | undefined;
}

/** How the server keeps one password. */
export interface Hash {
  /** Any text that changes when the password is set or stops working. The library seals it together with the password. */
  text: string;
  /** Computes the hash again. Default: the driver cannot, so a hash that has no seal takes a login. */
  isOf?: ((password: string) => boolean) | undefined;
  /** True if `isOf` is cheap enough for every pass, so that no seal is needed. */
  isQuick?: boolean;
  /** True if the password has to be set again even if it is right, for example because it is stored in the clear. */
  isUnfit?: boolean;
  /**
   * True if the server does not show its hashes. `text` is then any constant. Somebody may have changed the password
   * since the library sealed it, so each drift check also logs in.
   */
  isHidden?: boolean;
  /** True if it stands for several hashes, of which a login would prove only one. */
  isSeveral?: boolean;
}

/** What a server is to accept. The Secret's `password` comes first. */
export type Passwords = readonly [string] | readonly [string, string];

/** One difference between the server and the spec, and how to remove it. */
export interface Change {
  /** Such as `Grant SELECT to the user shop`. */
  description: string;
  make: () => Promise<unknown>;
  /**
   * True if it takes a right away. That is done even while the spec is refused, so such a change must grant nothing.
   * It is never done to an account that moves in.
   */
  revokes?: boolean;
  /** The message of an Event. Default: none is recorded. */
  done?: string | undefined;
}

/** All that differs. */
export interface Changes<Report = unknown> {
  changes: Change[];
  /** Why some of what is wanted cannot be had. The changes are made all the same. */
  problems?: Problem[];
  /** Is called after the changes, however they went. The operator's `status` rules get the result. */
  report?: () => Report;
}

/** A verb need not ask the server if `find` has told it enough. */
type Answer<T> = T | Promise<T>;

/** What accounts and data have in common. `Wanted` is what the spec asks of one. */
export interface Verbs<Thing extends Found, Wanted, Report = unknown> {
  find(name: string): Promise<Thing>;
  /** The names that have this owner's claim. For accounts, the library removes those that the spec does not list. */
  claimedBy?(owner: string): Promise<string[]>;
  /** Replaces `thing.claim`, or removes it. Must fail if the server has another claim by now. */
  writeClaim(thing: Thing, claim: Claim | undefined): Promise<void>;
  /** Says why a name that is free, or ours, cannot be used. */
  whyUnavailable?(thing: Thing, asked: { wanted: Wanted; isDerived: boolean }): Answer<string | undefined>;
  /** Creates it marked, so that nobody can use it yet. Must fail if it exists. */
  create(thing: Thing, wanted: Wanted, claim: Claim): Promise<unknown>;
  /** Compares it with what is wanted, and changes nothing. If it did not exist, compare what `create` makes. */
  changesFor(thing: Thing, wanted: Wanted): Answer<Changes<Report>>;
  /** Does nothing if it is gone. Returns why it stays, if the server insists on that. */
  drop(thing: Thing): Promise<string | undefined>;
}

/** The verbs for a schema or database. */
export interface DataVerbs<Data extends Found, Settings> extends Verbs<Data, Settings> {
  /** Marks it again, just before it is dropped. */
  mark(data: Data): Promise<void>;
}

/** The verbs for an account. */
export interface AccountVerbs<Account extends FoundAccount, Rights, Report = unknown> extends Verbs<
  Account,
  Rights,
  Report
> {
  /** True if `create` stores the claim in the account itself. There is then no claim without an account. */
  holdsItsClaim?: boolean;
  /** A longer password is `InvalidSpec`. Default 1024. */
  maxPasswordBytes?: number;
  /** Leaves it with just these. If the first works now, it must work throughout. `isNewest` says that its hash is the last. */
  setPasswords(account: Account, passwords: Passwords, isNewest: boolean): Promise<void>;
  /** Leaves it with no password that anybody knows. */
  removePasswords(account: Account): Promise<void>;
  /** Tries to log in. */
  accepts(account: Account, password: string): Promise<boolean>;
  /** With this verb, being locked is an account's mark. */
  setLocked?(account: Account, isLocked: boolean): Promise<void>;
  /** For a server on which open sessions keep their rights. `staying` names the resource's other accounts. */
  endSessions?(accounts: Account[], others: { staying: string[]; data: string | undefined }): Promise<void>;
  /** At its resource's deletion, takes away what an account has outside itself, even if it is gone already. */
  withdraw?(account: Account, isToBeDropped: boolean): Promise<Change[]>;
  /** Says why an account that the spec no longer lists must stay, locked. */
  whyNeeded?(account: Account): Promise<string | undefined>;
}
