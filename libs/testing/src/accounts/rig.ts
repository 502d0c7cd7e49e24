import { test } from '@jest/globals';
import { Namespace } from '@windlass/runtime';
import type { Cluster, RunningOperator, TestNamespace } from '../cluster/cluster.ts';
import type { Environment, OperatorOptions } from '../operator/options.ts';
import { runCommand, type PlanOutput } from '../operator/run-command.ts';
import { uniqueName } from '../system/names.ts';
import type { AccountServer, AccountSubject, ChosenNames } from './subject.ts';
import { Tenant } from './tenant.ts';

/** The installs that run side by side: the usual one, one with another `--installation`, and one for the other server. */
export type Install = 'home' | 'renamed' | 'away';

/** The operators that all scenarios share. A namespace's labels say which of them serve it. */
export class Rig {
  readonly cluster: Cluster;
  readonly subject: AccountSubject;
  readonly server: AccountServer;
  readonly operator: RunningOperator;
  readonly #id: string;

  private constructor(cluster: Cluster, subject: AccountSubject, operator: RunningOperator, id: string) {
    this.cluster = cluster;
    this.subject = subject;
    this.server = subject.server;
    this.operator = operator;
    this.#id = id;
  }

  static async start(cluster: Cluster, subject: AccountSubject): Promise<Rig> {
    const id = uniqueName('accounts');
    const start = (install: Install): Promise<RunningOperator> =>
      cluster.startOperator(subject.operator, {
        env: { ...settingsOf(subject, install), WINDLASS_NAMESPACE_SELECTOR: `${id}-${install}` },
      });
    const [home] = await Promise.all([start('home'), start('renamed'), start('away')]);
    return new Rig(cluster, subject, home, id);
  }

  /** Declares a test that is about the names that a spec chooses, if it can. */
  testWithNames(title: string, run: (names: ChosenNames) => Promise<void>): void {
    const { names } = this.server;
    if (names) test.concurrent(title, () => run(names));
  }

  /** Returns a resource yet to be created, in a new namespace. */
  async tenant(name?: string): Promise<Tenant> {
    const labels = { [`${this.#id}-home`]: 'true' };
    return new Tenant(this.subject, await this.operator.namespace({ name, labels }));
  }

  /** The same, with an operator of its own that is a local process. */
  async alone({ env, ...options }: OperatorOptions = {}): Promise<
    { shop: Tenant; own: RunningOperator } & AsyncDisposable
  > {
    const namespace = await this.cluster.namespace();
    const own = await namespace.startOperator(this.subject.operator, {
      ...options,
      env: { ...this.server.env, ...this.server.processEnv, ...env },
      asProcess: true,
    });
    return {
      shop: new Tenant(this.subject, namespace),
      own,
      [Symbol.asyncDispose]: () => own[Symbol.asyncDispose](),
    };
  }

  /** From now on, just these installs serve the namespace. */
  async serve({ name }: TestNamespace, ...installs: Install[]): Promise<void> {
    const all: Install[] = ['home', 'renamed', 'away'];
    const labels = all.map(
      (each) => [`${this.#id}-${each}`, installs.includes(each) ? 'true' : null] as const,
    );
    const { metadata } = await this.cluster.get(Namespace, name);
    await this.cluster.patch(Namespace, name, { metadata: { labels: Object.fromEntries(labels) } });
    for (const each of all)
      if (metadata.labels?.[`${this.#id}-${each}`] && !installs.includes(each)) await this.#caughtUp(each);
  }

  /** Waits until an install has seen every change of a namespace so far. It has, once it serves a newer one. */
  async #caughtUp(install: Install): Promise<void> {
    const namespace = await this.cluster.namespace({ labels: { [`${this.#id}-${install}`]: 'true' } });
    const marker = new Tenant(this.subject, namespace);
    await marker.create({}, { 'windlass.dev/paused': 'true' });
    await marker.shows('Paused');
  }

  /** Takes all away with no cleanup, and makes a namespace of the same name. To the server, that is another cluster. */
  async anotherCluster(shop: Tenant): Promise<void> {
    const { name } = shop.namespace;
    if (await shop.namespace.find(this.subject.kind, shop.name)) await shop.lose();
    await this.cluster.delete(Namespace, name);
    await this.cluster.waitForDeletion(Namespace, name);
    await this.tenant(name);
  }

  /** Runs `hand-over` for the tenant's namespace. */
  command({ namespace }: Tenant, args: string[], install: Install = 'home'): Promise<PlanOutput> {
    const { operator, server, otherServer } = this.subject;
    const { processEnv } = install === 'away' ? otherServer : server;
    const env = { ...settingsOf(this.subject, install), ...processEnv, WINDLASS_NAMESPACES: namespace.name };
    return runCommand(this.cluster, operator, ['hand-over', ...args], { env });
  }

  /** Hands over what the tenant asks for, and causes a pass. `from` is an owner, or `none`. */
  async handOver(shop: Tenant, from: string, install?: Install): Promise<void> {
    const args = [`${shop.namespace.name}/${shop.name}`, '--from', from, '--yes'];
    const { code, stdout, stderr } = await this.command(shop, args, install);
    if (code !== 0) throw new Error(`hand-over ended with ${code}:\n${stdout}${stderr}`);
    await shop.touch();
  }
}

function settingsOf({ server, otherServer }: AccountSubject, install: Install): Environment {
  if (install === 'away') return otherServer.env;
  return install === 'home' ? server.env : { ...server.env, WINDLASS_INSTALLATION: 'prod-2' };
}
