import type {
  Cluster,
  Endpoint,
  Environment,
  LDAP,
  LDAPOptions,
  MySQL,
  Server,
  TestNamespace,
} from '@windlass/testing';

/** The cluster and the helpers that one operator's part of the demo uses. Each helper prints what it did. */
export interface Stage {
  cluster: Cluster;
  /** The operator's folder under `apps/`. */
  folder: string;
  /** Starts MySQL. */
  mysql(): Promise<MySQL>;
  /** Starts OpenLDAP. */
  ldap(options?: LDAPOptions): Promise<LDAP>;
  /** Starts a server that the chapter's file lists in its `servers`. */
  server<Client extends { address: Endpoint }>(title: string, server: Server<Client>): Promise<Client>;
  /** Starts the chapter's operator for the whole cluster, and waits until it is ready. */
  startOperator(settings?: { env?: Environment; flags?: string[] }): Promise<void>;
  /** Applies a file from the operator's `examples/`, and returns the namespace `demo`, where it went. */
  applyExample(file: string): Promise<TestNamespace>;
  /** Prints a step. It passes unless `action` throws, and the text that `action` returns is shown under it. */
  step(title: string, action: () => Promise<string | undefined>): Promise<void>;
}

/**
 * One operator's part of the demo, exported as `chapter` from `tools/demo/<operator>.ts`. All chapters run at
 * once, and are printed one after another. A chapter returns a few commands for the reader to try.
 */
export type Chapter = (stage: Stage) => Promise<string[]>;
