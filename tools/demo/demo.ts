import { existsSync } from 'node:fs';
import { extname, join } from 'node:path';
import { styleText } from 'node:util';
import {
  chooseBackend,
  loadCrds,
  prepareServers,
  startCluster,
  type Cluster,
  type Needed,
} from '@windlass/testing';
import { appFolder, appNames, buildApp } from '../build/apps.ts';
import { controlPlane, exportsFor, interrupted } from '../setup/tool.ts';
import type { Chapter } from './chapter.ts';
import { Narration } from './narration.ts';
import { stageFor } from './stage.ts';

/** How to run the demo. */
export interface DemoOptions {
  /** The folder that holds `apps/`. An operator there is built if its source is there too. */
  root: string;
  /** Exit after the last step. */
  once: boolean;
}

/** This chapter shows the most, so it is printed first. */
const firstChapter = 'mysql-schema';

/** Runs the demo, and returns 0 only if every step passed. The caller stops what it started. */
export async function runDemo({ root, once }: DemoOptions): Promise<number> {
  const stop = interrupted();
  const outcome = await Promise.race([runChapters(root), stop]);
  if (typeof outcome === 'string') return 130;
  if (once) return 0;

  await printInstructions(outcome.cluster, outcome.commands);
  // Signal handlers do not keep a process alive.
  using _ = setInterval(() => undefined, 60_000);
  await stop;
  console.log('\nStopping ...');
  return 0;
}

async function runChapters(root: string): Promise<{ cluster: Cluster; commands: string[] }> {
  const started = performance.now();
  const names = appNames(root)
    .filter((name) => existsSync(chapterFile(name)))
    .sort((a, b) => Number(b === firstChapter) - Number(a === firstChapter));
  if (names.length === 0) throw new Error(`No operator in ${join(root, 'apps')} has a chapter in the demo.`);

  const files = await Promise.all(names.map(loadChapter));
  const servers = [...controlPlane, ...files.flatMap(({ servers = [] }) => servers)];
  const backend = await chooseBackend(servers);
  await prepareServers(servers);
  const opening = new Narration('Windlass: operators at work on a real control plane');
  opening.show();
  const sources = names.filter((name) => existsSync(join(appFolder(name, root), 'src/main.ts')));
  const crds = (await Promise.all(names.map((name) => loadCrds(appFolder(name, root))))).flat();
  const [cluster] = await Promise.all([
    opening.step(
      backend === 'kind' ? 'Start a kind cluster' : 'Start etcd, kube-apiserver and kube-controller-manager',
      () => startCluster({ crds, pods: true }),
      ({ access }) => access.server,
    ),
    ...sources.map((name) => buildApp(name, root)),
  ]);
  const namespace = await cluster.namespace({ name: 'demo' });

  const chapters = names.map((name) => {
    const narration = new Narration(name);
    const stage = stageFor({ name, folder: appFolder(name, root), narration, namespace });
    const finished = loadChapter(name).then(({ chapter }) => chapter(stage));
    // A failure is reported when its chapter's turn comes.
    finished.catch(() => undefined);
    return { narration, finished };
  });
  const commands: string[] = [];
  for (const { narration, finished } of chapters) {
    narration.show();
    commands.push(...(await finished));
  }
  console.log(
    styleText('green', `\nEvery step held, in ${Math.round((performance.now() - started) / 1000)} s.`),
  );
  return { cluster, commands };
}

/** In an installed package this file is JavaScript, and so are the chapters. */
function chapterFile(name: string): string {
  return join(import.meta.dirname, name + extname(import.meta.filename));
}

function loadChapter(name: string): Promise<{ chapter: Chapter; servers?: Needed[] }> {
  return import(chapterFile(name)) as ReturnType<typeof loadChapter>;
}

async function printInstructions(cluster: Cluster, commands: string[]): Promise<void> {
  const lines = [...(await exportsFor(cluster)), ...commands];
  console.log(`\nIt is all still running. Try this in another terminal:\n\n  ${lines.join('\n  ')}\n`);
  console.log('Ctrl-C stops and removes everything.');
}
