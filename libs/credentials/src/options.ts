import type { Pass, Salvaged } from '@windlass/runtime';
import type { Driver, DriverContext, FoundAccount } from './driver/verbs.ts';
import type { NameLimits } from './resource/names.ts';
import type { AccountResource } from './resource/spec.ts';
import type { AllowList } from './settings/allow-list.ts';

/** How the accounts, or their data, are named. */
export interface Naming extends NameLimits {
  /** What the server calls one, such as `user`. */
  noun: string;
  /** The optional field of the spec that chooses the name. Status has the name in use in a field of the same name. */
  field: string;
  /** The Secret's keys that hold the name. A restored Secret that has another is a `Conflict`. */
  keys: string[];
}

/** One piece of the work on the server. `former` is the removal of accounts that the spec no longer lists. */
export interface Part {
  name: 'data' | 'account' | 'password' | 'rights' | 'former';
  /** Whose it is, for the three that belong to one account. */
  user?: 'main' | 'further';
}

type UserSpec<P extends AccountResource> =
  | P['spec']
  | (P['spec'] extends { users?: (infer Further)[] | undefined }
      ? unknown extends Further
        ? never
        : Further
      : never);

/** What is particular to one operator. During a deletion, a spec field that no longer parses is left out. */
export interface AccountsOptions<
  P extends AccountResource,
  Account extends FoundAccount,
  Rights,
  Settings,
  Report,
> {
  /** Returns the resource's server. */
  driver: (pass: Pass<Salvaged<P>>, context: DriverContext) => Driver<Account, Rights, Settings, Report>;
  /** `allowed` gives the names that a spec may choose. Without it, all names are derived, and `field` is only in status. */
  account: Naming & { allowed?: (pass: Pass<P>) => AllowList };
  /** Give it if the driver has `data`. `settings` returns what the spec asks of the data, by default nothing. */
  data?: Naming & { settings?: (pass: Pass<P>) => Settings };
  /** The Secret's name if `spec.secretName` is unset. For a further user, it gets `<resource>-<user>`. */
  secretName: (name: string) => string;
  /** True if `spec.users` lists further accounts, each with a `name`. Default `false`. */
  hasFurtherUsers?: boolean;
  /** What one account may do. `spec` is the resource's for the main user, and otherwise the entry of `spec.users`. */
  rights: (
    pass: Pass<P>,
    user: { spec: UserSpec<P>; isMain: boolean; data: string; traits: string[] },
  ) => Rights;
  /** The Secret's keys, besides `password` and `ca.crt`. */
  keys: (
    pass: Pass<P>,
    login: { account: Account; password: string; data: string },
  ) => Record<string, string>;
  /**
   * Words that a new account keeps for good, such as `tls`. `rights` gets them. So a safer default can apply to new
   * accounts without breaking the applications of older ones. Default: none.
   */
  traits?: (pass: Pass<P>) => string[];
  /** Rejects a spec that the settings do not allow. Nothing is then created or granted, but revoking goes on. */
  check?: (pass: Pass<P>) => void;
  /** The rules for the operator's own status fields. They see the main user. Default: none. */
  status?: Record<
    string,
    (main: { account: Account; data: string; report: Report }, pass: Pass<P>) => unknown
  >;
  /** The type of the condition that says whether the resource may have what it asks for. Default `Checked`. */
  checkCondition?: string;
  /** The conditions that show the work on the server, each with its parts. Default: `Account` shows all. */
  conditions?: Record<string, (part: Part) => boolean>;
}

/** The options as the library itself sees them. */
export type Options = AccountsOptions<AccountResource, FoundAccount, unknown, unknown, unknown>;
