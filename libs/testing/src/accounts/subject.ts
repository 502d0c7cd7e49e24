import type { Kind } from '@windlass/runtime';
import type { Environment } from '../operator/options.ts';
import type { OperatorPackage } from '../operator/package.ts';

/** The values in an account's Secret. */
export type Keys = Record<string, string> & { username: string; password: string };

/** An operator, and what `verifyAccounts` has to know of it. */
export interface AccountSubject {
  operator: OperatorPackage;
  kind: Kind;
  /** As in the options of `accounts`. */
  secretName: (name: string) => string;
  /** The field of spec and status that names the account, such as `userName`. */
  accountField: string;
  /** The field that names its data, and the key of the Secret that has that name. Default: it has no data. */
  data?: { field: string; key: string };
  /** As in the options of `accounts`. Default `false`. */
  hasFurtherUsers?: boolean;
  /** As in the driver. Default 1024. */
  maxPasswordBytes?: number;
  /** False if the server holds only one password. Default `true`. */
  hasOverlap?: boolean;
  /** Two specs, of which `wide` gives a right that `narrow` does not. Default: a spec has no say in rights. */
  rights?: { wide: object; narrow: object };
  /** Part of a spec that the API server takes, and the operator refuses. Default: only a bad `secretTemplate` is tried. */
  refused?: object;
  server: AccountServer;
  /** A server that the operator can use too, and that has none of the first one's accounts. */
  otherServer: AccountServer;
}

/** For an operator that lets a spec choose names. */
export interface ChosenNames {
  /** Returns a name that the settings allow for an account or its data, and that no other test has. */
  unique: () => string;
  /** Creates an account of this name with this password, and data of the same name. It has no claim. */
  create: (name: string, password: string) => Promise<Keys>;
}

/** A real server, and what its administrator can do by hand. */
export interface AccountServer {
  /** The operator's settings, with `WINDLASS_INSTALLATION=prod`. They must allow every name, and `prod-2` too. */
  env: Environment;
  /** What differs for a local process, such as `hand-over`, when the operator runs on kind. Default: nothing. */
  processEnv?: Environment;
  /** What makes the Secrets show another address of this server. */
  otherAddress: Environment;
  /** The PEM that new Secrets must have as `ca.crt`. */
  ca: string;
  /** Default: a spec cannot choose names. */
  names?: ChosenNames;

  canLogIn: (keys: Keys) => Promise<boolean>;
  /** Returns all that the server has on the account and its data, without the claims. `undefined` if both are gone. */
  describe: (keys: Keys) => Promise<unknown>;
  /** Returns all that is stored in this owner's claims, one entry for each. */
  claimsOf: (owner: string) => Promise<unknown[]>;
  /** Stores something in the data, or else in the account, that no operator would make again. */
  addData: (keys: Keys) => Promise<unknown>;
  hasData: (keys: Keys) => Promise<boolean>;
  /** Whether the account has the right that only `rights.wide` gives. */
  hasWideRight?: (keys: Keys) => Promise<boolean>;
  /** For a server with sessions that keep their rights. `works` tries that of `rights.wide`. */
  openSession?: (keys: Keys) => Promise<{ works: () => Promise<boolean> } & AsyncDisposable>;

  setPassword: (keys: Keys) => Promise<unknown>;
  /** Grants something that the operator would revoke. Default: it revokes only what it has granted. */
  grantOther?: (keys: Keys) => Promise<unknown>;
  /** Default: the server has no locks. */
  setLocked?: (keys: Keys, isLocked: boolean) => Promise<unknown>;
  /** Makes the password older than a policy allows. Default: passwords do not expire. */
  expire?: (keys: Keys) => Promise<unknown>;
  dropAccount: (keys: Keys) => Promise<unknown>;
  /** Give both if there is `data`. `restoreData` brings back what `addData` stored, as a backup would. */
  dropData?: (keys: Keys) => Promise<unknown>;
  restoreData?: (keys: Keys) => Promise<unknown>;
  deleteClaims: (owner: string) => Promise<unknown>;
  /** Leaves the claims without their notes, as a release that knew no namespace UIDs wrote them. */
  deleteNotes: (owner: string) => Promise<unknown>;
  /** Copies to `otherServer` this owner's claims and its data, or without `data` its account, as a move would. */
  copyToOther: (keys: Keys, owner: string) => Promise<unknown>;
}
