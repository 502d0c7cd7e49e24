import type { Cluster, Environment, LDAP, LDAPOptions, MySQL, TestNamespace } from '@windlass/testing';

/** What a chapter works with. */
export interface Stage {
  cluster: Cluster;
  /** The operator's folder under `apps/`. */
  folder: string;
  /** Starts MySQL. */
  mysql(): Promise<MySQL>;
  /** Starts OpenLDAP. */
  ldap(options?: LDAPOptions): Promise<LDAP>;
  /** Starts the chapter's operator for the whole cluster, and waits until it is ready. */
  startOperator(settings?: { env?: Environment; flags?: string[] }): Promise<void>;
  /** Applies a file from the operator's `examples/`, and returns the namespace `demo`, where it went. */
  applyExample(file: string): Promise<TestNamespace>;
  /** Shows a step. It holds unless `action` throws, and the text that `action` returns is shown under it. */
  step(title: string, action: () => Promise<string | undefined>): Promise<void>;
}

/**
 * One operator's part of the demo, exported as `chapter` from `tools/demo/<operator>.ts`. Chapters run side
 * by side and are shown in turn. It returns a few commands for the reader to try.
 */
export type Chapter = (stage: Stage) => Promise<string[]>;
