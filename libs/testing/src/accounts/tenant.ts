import { randomUUID } from 'node:crypto';
import { expect } from '@jest/globals';
import { Secret, secretText, type Kind, type KubeObject } from '@windlass/runtime';
import type { TestNamespace } from '../cluster/cluster.ts';
import type { KubeEvent } from '../cluster/kinds.ts';
import type { AccountServer, AccountSubject, Keys } from './subject.ts';

export interface Resource extends KubeObject {
  spec?: object;
  status?: Record<string, unknown>;
}

/** A resource and its Secrets, as the API server had them. */
export interface Backup {
  resource: Resource;
  secrets: Secret[];
}

/** One resource, as its team sees it. */
export class Tenant {
  readonly name = 'shop';
  readonly namespace: TestNamespace;
  readonly kind: Kind<Resource>;
  readonly secretName: string;
  /** A spec that has a further user, if the operator has such. */
  readonly withUsers: { users?: { name: string }[] };
  server: AccountServer;
  readonly #subject: AccountSubject;

  constructor(subject: AccountSubject, namespace: TestNamespace) {
    this.#subject = subject;
    this.namespace = namespace;
    this.kind = subject.kind;
    this.server = subject.server;
    this.secretName = subject.secretName(this.name);
    this.withUsers = subject.hasFurtherUsers ? { users: [{ name: 'reports' }] } : {};
  }

  /** As claims spell it. */
  owner(installation = 'prod'): string {
    return `${installation}/${this.namespace.name}/${this.name}`;
  }

  /** The annotation that gives a Secret to this resource. */
  get ownerAnnotation(): Record<string, string> {
    const { kind, namespace, name } = this;
    return { 'windlass.dev/owner': `${kind.kind}.${kind.group}/${namespace.name}/${name}` };
  }

  /** The part of a spec that asks for the accounts and data of these Secrets. The main one comes first. */
  naming(main: Keys, further?: Keys): object {
    const { accountField, data } = this.#subject;
    return {
      [accountField]: main.username,
      ...(data && { [data.field]: main[data.key] }),
      ...(further && { users: [{ name: 'reports', [accountField]: further.username }] }),
    };
  }

  create(spec: object = {}, annotations?: Record<string, string>): Promise<Resource> {
    return this.namespace.create(this.kind, this.name, { metadata: { annotations }, spec });
  }

  /** Creates the resource, waits until it is Ready, and stores some data. */
  async provision(spec?: object): Promise<Keys> {
    await this.create(spec);
    await this.ready();
    const keys = await this.keys();
    await this.server.addData(keys);
    return keys;
  }

  /** Creates a Secret for the resource, as somebody who moves in does. */
  bring(stringData: Record<string, string>): Promise<Secret> {
    return this.namespace.create(Secret, this.secretName, {
      metadata: { annotations: this.ownerAnnotation },
      stringData,
    });
  }

  ready(): Promise<Resource> {
    return this.namespace.waitForReady(this.kind, this.name);
  }

  shows(reason: string, message?: string | RegExp): Promise<Resource> {
    return this.namespace.waitForCondition(this.kind, this.name, { reason, message });
  }

  event(reason: string, message?: string | RegExp): Promise<KubeEvent> {
    return this.namespace.waitForEvent(this.kind, this.name, { reason, message });
  }

  /** The reasons of all its Events so far. */
  async reasons(): Promise<(string | undefined)[]> {
    return (await this.namespace.events(this.kind, this.name)).map(({ reason }) => reason);
  }

  edit(spec: object): Promise<Resource> {
    return this.namespace.patch(this.kind, this.name, { spec });
  }

  annotate(annotations: Record<string, string | null>): Promise<Resource> {
    return this.namespace.annotate(this.kind, this.name, annotations);
  }

  /** Causes a pass, as a drift check would. */
  touch(): Promise<Resource> {
    return this.annotate({ touched: randomUUID() });
  }

  /** Causes a pass by an edit that changes nothing on the server, and waits until status tells how it went. */
  async check(): Promise<Resource> {
    const { metadata } = await this.edit({
      rotation: { every: `${Math.ceil(Math.random() * 1e6) + 9000}h` },
    });
    return this.namespace.waitFor(
      this.kind,
      this.name,
      ({ status }) => status?.observedGeneration === metadata.generation,
    );
  }

  /** Waits until the Secret has the next password, and returns its values. */
  async rotate(): Promise<Keys> {
    const { password } = await this.keys();
    await this.annotate({ 'windlass.dev/rotate': randomUUID() });
    return this.nextKeys(password);
  }

  async nextKeys(old: string): Promise<Keys> {
    return keysIn(
      await this.namespace.waitFor(Secret, this.secretName, (secret) => keysIn(secret).password !== old),
    );
  }

  async delete(propagationPolicy?: 'Background' | 'Foreground' | 'Orphan'): Promise<void> {
    await this.namespace.delete(this.kind, this.name, { propagationPolicy });
    await this.namespace.waitForDeletion(this.kind, this.name);
  }

  /** Deletes it, and waits for its Secrets to go too. */
  async remove(): Promise<void> {
    await this.delete();
    await this.namespace.eventually(async () => (await this.secrets()).length === 0);
  }

  async backUp(): Promise<Backup> {
    return { resource: await this.namespace.get(this.kind, this.name), secrets: await this.secrets() };
  }

  /** Takes the resource and its Secrets away with no cleanup, as the loss of a cluster does. Returns a backup. */
  async lose(): Promise<Backup> {
    const backup = await this.backUp();
    await this.annotate({ 'windlass.dev/paused': 'true' });
    await this.shows('Paused');
    for (const { metadata } of backup.secrets) await this.namespace.delete(Secret, metadata.name);
    await this.namespace.delete(this.kind, this.name);
    if (backup.resource.metadata.finalizers)
      await this.namespace.patch(this.kind, this.name, { metadata: { finalizers: null } });
    await this.namespace.waitForDeletion(this.kind, this.name);
    return backup;
  }

  /** The main Secret comes first. */
  async secrets(): Promise<Secret[]> {
    const isMain = ({ metadata }: Secret): number => Number(metadata.name === this.secretName);
    return (await this.namespace.list(Secret)).toSorted((a, b) => isMain(b) - isMain(a));
  }

  async keys(): Promise<Keys> {
    return keysIn(await this.namespace.get(Secret, this.secretName));
  }

  async allKeys(): Promise<[Keys, ...Keys[]]> {
    return (await this.secrets()).map(keysIn) as [Keys, ...Keys[]];
  }

  async setKeys(values: Record<string, string | null>): Promise<void> {
    const data = Object.entries(values).map(
      ([key, text]) => [key, text && Buffer.from(text).toString('base64')] as const,
    );
    await this.namespace.patch(Secret, this.secretName, { data: Object.fromEntries(data) });
  }

  logins(...all: Keys[]): Promise<boolean[]> {
    return Promise.all(all.map((keys) => this.server.canLogIn(keys)));
  }

  /** Waits until the server lets this login in, or no longer does. */
  async until(keys: Keys, verdict: 'works' | 'is refused'): Promise<void> {
    await this.namespace.eventually(async () => (await this.server.canLogIn(keys)) === (verdict === 'works'));
  }

  /** It becomes Ready, its Secrets log in and have these passwords, and the data is there. */
  async expectInUse(...earlier: Keys[]): Promise<void> {
    await this.ready();
    const all = await this.allKeys();
    const logins = (list: Keys[]): string[][] => list.map(({ username, password }) => [username, password]);
    expect(logins(all).slice(0, earlier.length)).toEqual(logins(earlier));
    expect(await this.logins(...all)).not.toContain(false);
    expect(await this.server.hasData(all[0])).toBe(true);
  }

  /** All that the server has on these accounts, and on this resource's claims. */
  async onServer(...all: Keys[]): Promise<unknown> {
    return [await Promise.all(all.map(this.server.describe)), await this.server.claimsOf(this.owner())];
  }
}

export function keysIn(secret: Secret): Keys {
  return secretText(secret) as Keys;
}
