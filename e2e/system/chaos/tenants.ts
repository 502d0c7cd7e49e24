import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Secret, secretText, type Kind, type KubeObject } from '@windlass/runtime';
import { conditionOf, type TestNamespace } from '@windlass/testing';
import { numbered } from '../../support/many.ts';
import type { Dice } from './dice.ts';
import { breakForAWhile, replace } from './mishaps.ts';
import { toOneOf, ignoreNotFoundOrConflict, type Acts, type RollBack } from './scenario.ts';

/** A Secret's values. */
export type Keys = Record<string, string>;

/** Tenants that never ask for a new password. */
export const steady = numbered('steady', 2);
/** Tenants that ask only for rotations. Like the steady tenants' Secrets, theirs must log in at every instant. */
const rotating = numbered('rotating', 2);
/** Tenants whose resources are deleted, created again and tampered with. */
export const churning = numbered('churning', 6);
export const everyone = [...steady, ...rotating, ...churning];

export interface TenantsOptions {
  namespace: TestNamespace;
  dice: Dice;
  kind: Kind<KubeObject & { spec: object; status?: { missing?: unknown } }>;
  specOf: (name: string) => object;
  canLogIn: (keys: Keys) => Promise<boolean>;
  /** False if the server holds one password, so that a rotation refuses logins for a moment. Default `true`. */
  hasOverlap?: boolean;
  /** The tenants whose data `deletionPolicy: Delete` may drop. Default: none. */
  disposable?: string[];
  /** The names of the Secrets that resources should have now besides their first. Default: none. */
  furtherSecrets?: () => Promise<string[]>;
}

/** The users of an operator that keeps passwords: what they do, and what they are promised. */
export class Tenants {
  readonly #options: TenantsOptions;
  /** For each tenant, how many passwords it has asked for, and which it has received. A restore resets both. */
  #asked = new Map<string, number>();
  #received = new Map(everyone.map((name) => [name, new Set<string | undefined>()]));
  /** For each tenant, every password that its Secret has had, with the Secret's values then. The latest comes last. */
  readonly #seen = new Map(everyone.map((name) => [name, new Map<string | undefined, Keys>()]));
  /** The UIDs of the disposable resources that a restore of etcd has brought back. */
  readonly #mayHaveLostData = new Set<string>();

  constructor(options: TenantsOptions) {
    this.#options = options;
  }

  get acts(): Acts {
    const { namespace, dice, kind, hasOverlap = true } = this.#options;
    const asking = (names: string[], act: (name: string) => Promise<unknown>): Acts[string] =>
      toOneOf(dice, names, (name) => act(name).then(() => this.#ask(name)));
    const create = toOneOf(dice, churning, (name) => this.create(name));
    return {
      // Twice as likely as deletion, so that most tenants exist most of the time.
      create,
      'create again': create,
      delete: toOneOf(dice, churning, (name) => namespace.delete(kind, name)),
      rotate: asking([...rotating, ...rotating, ...churning], (name) =>
        namespace.annotate(kind, name, { 'windlass.dev/rotate': randomUUID() }),
      ),
      'delete the Secret': asking(churning, (name) => namespace.delete(Secret, name)),
      'edit the password': asking(churning, (name) =>
        namespace.patch(Secret, name, { stringData: { password: `'"\\@#ü ${randomUUID()}` } }),
      ),
      // A resource that is deleted before its finalizer is back gets no cleanup, so this spares those that are deleted.
      replace: toOneOf(dice, [...steady, ...rotating], (name) => replace(namespace, kind, name)),
      'break the spec': toOneOf(dice, churning, (name) =>
        breakForAWhile(dice, (isBroken) =>
          namespace.patch(kind, name, { spec: { secretTemplate: isBroken ? { LINK: '{{typo}}' } : null } }),
        ),
      ),
      'log in': toOneOf(dice, hasOverlap ? [...steady, ...rotating] : steady, (name) =>
        this.#assertLogsIn(name),
      ),
    };
  }

  get passwords(): string[] {
    return [...this.#seen.values()].flatMap((seen) => [...seen.keys()].flatMap((password) => password ?? []));
  }

  async create(name: string): Promise<void> {
    const { namespace, kind, specOf } = this.#options;
    const spec = { secretName: name, rotation: { overlap: '3s' }, ...specOf(name) };
    await namespace.create(kind, name, { spec });
    this.#ask(name);
  }

  /** Causes a pass, so that we need not wait for the next drift check. Frequent checks would hide a lost wake-up. */
  async touch(name: string): Promise<void> {
    const { namespace, kind } = this.#options;
    await namespace.annotate(kind, name, { touched: randomUUID() });
  }

  /** What a tenant's Secret holds now. */
  async keysOf(name: string): Promise<Keys> {
    const keys = secretText(await this.#options.namespace.get(Secret, name));
    this.#seen.get(name)?.delete(keys.password);
    this.#seen.get(name)?.set(keys.password, keys);
    const received = this.#received.get(name)?.add(keys.password);
    assert((received?.size ?? 0) <= (this.#asked.get(name) ?? 0), `The password of ${name} changed unasked`);
    return keys;
  }

  /** Each resource is Ready, its password logs in, and no earlier one does. */
  async assertConverged(): Promise<void> {
    const { namespace, kind, canLogIn, furtherSecrets } = this.#options;
    const resources = await namespace.list(kind);
    // Data that was dropped after the snapshot gives Conflict. We do what its team would, and ask to start empty.
    for (const { metadata, status } of resources)
      if (this.#mayHaveLostData.has(metadata.uid) && status?.missing)
        await namespace.annotate(kind, metadata.name, { 'windlass.dev/retry': randomUUID() });
    for (const resource of resources)
      assert(
        isReady(resource),
        `${resource.metadata.name} is not Ready: ${JSON.stringify(conditionOf(resource))}`,
      );
    const names = resources.map(({ metadata }) => metadata.name);
    const secrets = (await namespace.list(Secret)).map(({ metadata }) => metadata.name);
    const expected = [...names, ...((await furtherSecrets?.()) ?? [])];
    assert.deepEqual(
      secrets.toSorted(),
      expected.toSorted(),
      'Each resource should have a Secret, and each Secret a resource',
    );

    for (const [name, seen] of this.#seen) {
      const current = names.includes(name) ? await this.keysOf(name) : undefined;
      if (current) assert(await canLogIn(current), `The Secret of ${name} does not log in`);
      for (const earlier of [...seen.values()].slice(-3)) {
        if (earlier.password === current?.password) continue;
        assert(!(await canLogIn(earlier)), `An earlier password of ${name} still logs in`);
      }
    }
  }

  /**
   * A restore takes resources and Secrets back, but not the server. Each restored Secret must log in again, and the
   * passwords that came after the snapshot must stop. An operator cannot know of an account whose resource is not
   * in the snapshot, so its tenant creates the resource again, and must get the account back.
   */
  saveExpectations(): RollBack {
    const { namespace, kind, disposable } = this.#options;
    const [asked, received] = structuredClone([this.#asked, this.#received] as const);
    return async () => {
      [this.#asked, this.#received] = [asked, received];
      await this.#createMissing();
      for (const { metadata } of await namespace.list(kind))
        if (disposable?.includes(metadata.name)) this.#mayHaveLostData.add(metadata.uid);
    };
  }

  /** Deletes every tenant. It first recreates the deleted ones, so that the accounts that they retained go too. */
  async removeAll(): Promise<void> {
    const { namespace, kind } = this.#options;
    await this.#createMissing();
    for (const name of everyone) {
      await namespace.patch(kind, name, { spec: { deletionPolicy: 'Delete' } });
      await namespace.waitForReady(kind, name);
      await namespace.delete(kind, name);
    }
  }

  async assertAllGone(): Promise<void> {
    const { namespace, kind } = this.#options;
    assert.deepEqual([...(await namespace.list(kind)), ...(await namespace.list(Secret))], []);
  }

  async #createMissing(): Promise<void> {
    for (const name of everyone) await this.create(name).catch(ignoreNotFoundOrConflict);
  }

  #ask(name: string): void {
    this.#asked.set(name, (this.#asked.get(name) ?? 0) + 1);
  }

  async #assertLogsIn(name: string): Promise<void> {
    const keys = await this.keysOf(name);
    if (await this.#options.canLogIn(keys)) return;
    // On a slow machine, a whole rotation can pass between the read and the login.
    const { password } = await this.keysOf(name);
    assert(password !== keys.password, `The Secret of ${name} was refused`);
  }
}

/** Ready with its current spec, guarded by a finalizer, and not being deleted. */
function isReady(resource: KubeObject): boolean {
  const { generation, deletionTimestamp, finalizers } = resource.metadata;
  const ready = conditionOf(resource);
  return (
    !!finalizers && !deletionTimestamp && ready?.status === 'True' && ready.observedGeneration === generation
  );
}
