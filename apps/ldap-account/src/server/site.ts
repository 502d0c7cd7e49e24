/** What the parts of the driver share. */
import type { DriverContext, FoundAccount } from '@windlass/credentials/driver';
import type { Server } from './connection.ts';
import type { Directory } from './directory.ts';
import type { Entry } from './entry.ts';
import type { Pool } from './pool.ts';

export interface DirectorySettings extends Pick<Server, 'tls' | 'ca'> {
  pool: Pool;
  accountBase: string;
  groupBase: string;
  emailDomain: string | undefined;
}

/** The directory, for one resource in one pass. */
export interface Site extends DirectorySettings, DriverContext {
  directory: Directory;
  records: Records;
}

export interface Account extends FoundAccount {
  dn: string;
  /** The address that the settings give it. */
  mail: string | undefined;
  entry: Entry | undefined;
  /** The DNs of the groups that the operator added it to. */
  addedGroups: string[];
}

export interface Wanted {
  /** The `cn` of each. */
  groups: string[];
  /** If it is `undefined`, others may set one. */
  description: string | undefined;
}

/** What the operator keeps in the directory for an account. */
export interface Report {
  description?: string | undefined;
  mail?: string | undefined;
  /** Those of the wanted groups that it is a member of. */
  groups: string[];
  addedGroups: string[];
}

/**
 * What was reported last, and is kept outside the directory in case somebody deletes the entry. Tenants can write it, so
 * it may take something from an account, but never gives it anything.
 */
export interface Records extends Partial<Report> {
  dn?: string;
  /** True during cleanup, which has to find the entry even if the settings have changed. */
  isLeaving: boolean;
  save: (dn: string, addedGroups: string[]) => Promise<unknown>;
}
