import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { crds } from '@windlass/manifests';
import {
  Namespace,
  Secret,
  type CustomKind,
  type Kind,
  type KubeObject,
  type ObjectOf,
} from '@windlass/runtime';
import {
  conditionOf,
  eventually,
  loadCrds,
  startControlPlane,
  TcpProxy,
  type ControlPlane,
  type TestNamespace,
} from '@windlass/testing';
import pLimit from 'p-limit';
import { appFolder, workspaceRoot } from '../build/apps.ts';
import { bundle } from '../build/bundle.ts';
import { operator } from './contenders/operator.ts';
import { Executable } from './executable.ts';
import { Subject, type RunOptions } from './subject.ts';
import { Widget } from './widget.ts';

const entries = {
  floor: join(import.meta.dirname, 'contenders/floor.ts'),
  empty: join(import.meta.dirname, 'contenders/empty.ts'),
  reader: join(import.meta.dirname, 'contenders/reader.ts'),
  wide: join(import.meta.dirname, 'contenders/wide.ts'),
  windlass: join(import.meta.dirname, 'contenders/windlass.ts'),
  informer: join(import.meta.dirname, 'peers/informer.ts'),
  fluent: join(import.meta.dirname, 'peers/fluent.ts'),
  'secret-watcher': join(appFolder('secret-watcher'), 'src/main.ts'),
  'ca-injector': join(appFolder('ca-injector'), 'src/main.ts'),
};

export type Program = keyof typeof entries;

/** `gets` counts the reads of a single object. Lists and watches are left out. */
export type Requests = Record<'writes' | 'gets', number>;

/** One real control plane, and what the scenarios do to it. */
export class Rig {
  readonly namespace: TestNamespace;
  readonly cluster: ControlPlane;
  readonly #bundles = new Map<Program, string>();

  private constructor(cluster: ControlPlane) {
    this.cluster = cluster;
    this.namespace = cluster.in('default');
  }

  static async start({ pods = false } = {}): Promise<Rig> {
    const definitions = [...crds(operator), ...(await loadCrds(appFolder('secret-watcher')))];
    return new Rig(
      await startControlPlane({ crds: definitions, pods, flags: ['--delete-collection-workers=8'] }),
    );
  }

  async prepare(program: Program): Promise<string> {
    const file = join(import.meta.dirname, `dist/${program}.mjs`);
    if (this.#bundles.has(program)) return file;
    if (program === 'informer' || program === 'fluent') installPeers();
    await bundle(entries[program], file);
    this.#bundles.set(program, file);
    return file;
  }

  async run(program: Program, options: RunOptions = {}): Promise<Subject> {
    return new Subject(await this.prepare(program), this.cluster.access, options);
  }

  runExecutable(path: string): Executable {
    return new Executable(path, this.cluster.access);
  }

  /** Returns a kubeconfig with which each round trip takes so many more milliseconds. */
  async behindDelay(roundTrip: number): Promise<{ kubeconfig: string } & AsyncDisposable> {
    const { server, kubeconfig: direct } = this.cluster.access;
    const { hostname: host, port } = new URL(server);
    const proxy = await TcpProxy.start({ host, port: Number(port) });
    proxy.delay(roundTrip / 2);
    const kubeconfig = `${direct}-${proxy.port}`;
    await writeFile(
      kubeconfig,
      (await readFile(direct, 'utf8')).replace(server, `https://${host}:${proxy.port}`),
    );
    return Object.assign(proxy, { kubeconfig });
  }

  async createNamespace(name: string, labels: Record<string, string>): Promise<TestNamespace> {
    await this.cluster.create(Namespace, name, { metadata: { labels } });
    return this.cluster.in(name);
  }

  /** Calls back with each Widget as it changes. Returns the way to stop. */
  async watchWidgets(changed: (widget: ObjectOf<typeof Widget>) => void): Promise<() => void> {
    const { api } = this.cluster;
    const path = `/apis/${Widget.apiVersion}/${Widget.plural}`;
    const { resourceVersion } = (await api.json<KubeObject>('GET', path, { query: { limit: '1' } })).metadata;
    const input = await api.stream('GET', path, { query: { watch: 'true', resourceVersion } });
    const lines = createInterface({ input }).on('line', (line) =>
      changed((JSON.parse(line) as { object: ObjectOf<typeof Widget> }).object),
    );
    return () => {
      lines.close();
      input.destroy();
    };
  }

  /** Makes so many Widgets that no operator has seen. */
  async createWidgets(count: number, first = 0): Promise<void> {
    await inParallel(count, (index) =>
      this.namespace.create(Widget, `widget-${first + index}`, { spec: {} }),
    );
  }

  /** Starts listening now. The function that it gives waits until so many objects have got a Ready condition since. */
  async awaitStatuses(kind: CustomKind): Promise<(count: number) => Promise<void>> {
    const history = await this.namespace.record(kind);
    return async (count) => {
      using recording = history;
      const done = (): Set<string> =>
        new Set(
          recording.changes.flatMap(({ object }) => (conditionOf(object) ? [object.metadata.uid] : [])),
        );
      const check = (): void => {
        // Counting them is dear, and shares the cores with the contender.
        const ready = recording.changes.length < count ? recording.changes.length : done().size;
        if (ready < count) throw new Error(`At most ${ready} of ${count} resources have a Ready condition`);
      };
      await eventually(check, { timeout: 60_000 + 50 * count });
    };
  }

  /** Starts counting, at the API server, the requests for these kinds. The function that it gives reads the count. */
  async countRequests(...kinds: Kind[]): Promise<() => Promise<Requests>> {
    const before = await this.#requests(kinds);
    return async () => {
      const after = await this.#requests(kinds);
      const since = (verb: string): number => after(verb) - before(verb);
      return { gets: since('GET'), writes: since('APPLY') + since('PATCH') + since('POST') + since('PUT') };
    };
  }

  async deleteAll({ group, apiVersion, plural }: Kind): Promise<void> {
    const path = `/${group ? 'apis' : 'api'}/${apiVersion}/namespaces/default/${plural}`;
    const deleteSome = (): Promise<{ items: unknown[] }> =>
      this.cluster.api.json('DELETE', path, { query: { limit: '1000' } });
    while ((await deleteSome()).items.length > 0);
  }

  /** Deletes all Secrets and Widgets, and lets the servers come to rest. */
  async clear(): Promise<void> {
    await this.deleteAll(Secret);
    await this.deleteAll(Widget);
    await sleep(1000);
  }

  async #requests(kinds: Kind[]): Promise<(verb: string) => number> {
    const lines = (await text(await this.cluster.api.stream('GET', '/metrics')))
      .split('\n')
      .filter((line) => line.startsWith('apiserver_request_total{'))
      .filter((line) => kinds.some(({ plural }) => line.includes(`,resource="${plural}"`)));
    return (verb) =>
      lines
        .filter((line) => line.includes(`verb="${verb}"`))
        .reduce((sum, line) => sum + Number(line.split(' ').at(-1)), 0);
  }
}

export async function inParallel(count: number, work: (index: number) => Promise<unknown>): Promise<void> {
  await pLimit(16).map(Array<undefined>(count).keys(), work);
}

/** The peers have their own lockfile, so that nobody installs them who does not run the benchmark. */
function installPeers(): void {
  const cwd = join(import.meta.dirname, 'peers');
  if (existsSync(join(cwd, 'node_modules'))) return;
  execFileSync('npm', ['ci', '--ignore-scripts', '--loglevel=error'], { cwd, stdio: 'inherit' });
  execFileSync(join(workspaceRoot, 'node_modules/.bin/tsc'), { cwd, stdio: 'inherit' });
}
