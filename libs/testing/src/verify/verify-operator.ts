import { rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import type { Cluster, TestNamespace } from '../cluster/cluster.ts';
import type { StartOptions } from '../operator/options.ts';
import type { OperatorPackage } from '../operator/package.ts';
import { runPlan } from '../operator/run-command.ts';
import { messageOf } from '../system/errors.ts';
import { temporaryFolder } from '../system/folder.ts';
import { collectionsOf } from './collections.ts';
import { crashTrials } from './crash-trials.ts';
import { Effects } from './effects.ts';
import { Expectation, textOf, type Recording } from './expectation.ts';
import { effectFault, traps, type WriteFault } from './faults.ts';
import { leaksIn } from './leaks.ts';
import { mishapTrials } from './mishap-trials.ts';
import type { Mishap } from './mishaps.ts';
import { Run, type RunContext } from './run.ts';
import { didNotCome, failure, pick, type Rehearsed, type Story, type Trial } from './story.ts';
import { nthOf, sortOf } from './writes.ts';

/** How `verifyOperator` runs a story. */
export interface VerifyOptions extends Pick<StartOptions, 'flags' | 'env'> {
  story: Story;
  /** Returns, as JSON, what an external system holds for this namespace. It is compared like an object. Default: none. */
  externalState?: (namespace: TestNamespace) => unknown;
  /** True if the story's deletions are meant to leave something behind. Default `false`. */
  retains?: boolean;
  /** For an operator that must watch all namespaces. No other test may run it meanwhile. Default: only the story's. */
  namespaces?: 'all';
  /** For the mishap `broken`: gives the story's resource a spec that the operator rejects. Default: it is not tried. */
  broken?: (namespace: TestNamespace) => Promise<unknown>;
  /** For the mishap `upgraded`. It runs with the current build's CRDs and RBAC. Default: it is not tried. */
  earlierBuild?: Pick<OperatorPackage, 'bundle'>;
  /** Default: all. */
  faults?: WriteFault[];
  /** Default: all. */
  mishaps?: Mishap[];
  /** Make only this many runs with a fault, and as many with a mishap. Default, and with `WINDLASS_VERIFY=all`: all. */
  sample?: number;
  /** Picks the sample, and the pairs of mishaps. Default: `WINDLASS_VERIFY_SEED`, or 1. */
  seed?: number;
}

/** `possible` counts all runs with a fault or a mishap. `struck` counts those that were made and met their moment. */
export interface Verification {
  possible: number;
  struck: number;
}

/**
 * Runs a story undisturbed, then once for each write and each fault, and then with each mishap after each step. Every
 * run must reach the same states, and keep the values that it has generated. Throws with what was done, and the difference.
 */
export async function verifyOperator(
  cluster: Cluster,
  operator: OperatorPackage,
  options: VerifyOptions,
): Promise<Verification> {
  const {
    externalState,
    flags = [],
    env,
    namespaces,
    earlierBuild,
    mishaps,
    broken,
    retains = false,
  } = options;
  const { seed = Number(process.env.WINDLASS_VERIFY_SEED ?? 1) } = options;
  await using lifetime = new AsyncDisposableStack();
  // The operator starts through a link, so that a trial can change its build.
  const bundle = join(await temporaryFolder(lifetime, 'builds'), 'main.mjs');
  async function useBuild(build: 'earlier' | 'current'): Promise<void> {
    await rm(bundle, { force: true });
    await symlink((build === 'earlier' && earlierBuild ? earlierBuild : operator).bundle, bundle);
  }
  await useBuild('current');

  const proxy = lifetime.use(await cluster.startProxy());
  const effects = new Effects(await temporaryFolder(lifetime, 'effects'));
  const NODE_OPTIONS = `${effects.nodeOption} ${typeof env?.NODE_OPTIONS === 'string' ? env.NODE_OPTIONS : ''}`;
  const start = { proxy, flags, namespaces, env: { ...env, NODE_OPTIONS } };
  const context: RunContext = {
    operator: lifetime.use(await cluster.startOperator({ ...operator, bundle }, start)),
    proxy,
    effects,
    async plan({ name }) {
      const { stdout, stderr } = await runPlan(cluster, operator, [...flags, `--namespace=${name}`], { env });
      return stdout + stderr;
    },
    externalState,
    primaryKinds: operator.crds.map(
      (crd) => (crd as { spec?: { names: { kind: string } } }).spec?.names.kind ?? '',
    ),
    collections: await collectionsOf(cluster.api, operator),
  };
  const rehearsed = await rehearse(context, options);
  if (rehearsed.writes.length === 0)
    throw new Error(`The story makes ${operator.name} write nothing, so there is nothing to verify.`);

  const groups = [
    crashTrials(rehearsed, options.faults ?? ([...Object.keys(traps), effectFault] as WriteFault[])),
    mishapTrials(rehearsed, { mishaps, broken, useBuild: earlierBuild && useBuild, retains, seed }),
  ];
  const chosen = groups.flatMap((trials) => choose(trials, options.sample, seed));
  let struck = 0;
  for (const [index, { title, run }] of chosen.entries()) {
    const remark = await run();
    if (remark !== didNotCome) struck++;
    const progress = `${operator.name} ${index + 1}/${chosen.length}: ${title}`;
    if (chosen.length >= 10) process.stderr.write(`${progress}${remark ? ` (${remark})` : ''}\n`);
  }
  if (struck === 0) throw new Error('No fault or mishap met its moment, so nothing was verified.');
  return { possible: groups.flat().length, struck };
}

function choose(trials: Trial[], sample: number | undefined, seed: number): Trial[] {
  if (sample === undefined || process.env.WINDLASS_VERIFY === 'all') return trials;
  return pick(trials, sample, seed, ({ title }) => title);
}

/** Runs the story twice to learn what to expect, and a third time with a restart after each step. */
async function rehearse(context: RunContext, options: VerifyOptions): Promise<Rehearsed> {
  const { story } = options;
  const first = await runUndisturbed(context, options, { restarts: false });
  const second = await runUndisturbed(context, options, { restarts: false });
  const expectation = new Expectation(first.recording, second.recording);
  const restarted = await runUndisturbed(context, options, { restarts: true });
  Object.keys(story).forEach((step, index) => {
    const { states, history } = restarted.recording;
    const differences = expectation.differencesIn({ states: states.slice(0, index + 1), history });
    if (differences.length > 0)
      throw failure(`with a restart after each step, "${step}" ended in another state`, textOf(differences));
  });
  return { context, story, expectation, ...first.moments };
}

type Moments = Pick<Rehearsed, 'writes' | 'effectsIn' | 'stepsLeavingJobs'>;

async function runUndisturbed(
  context: RunContext,
  { story, retains }: VerifyOptions,
  { restarts }: { restarts: boolean },
): Promise<{ recording: Recording; moments: Moments }> {
  await using run = await Run.start(context);
  const { state: initial } = await run.readState();
  const disturbance = `with ${restarts ? 'a restart after each step' : 'no fault'}`;
  const moments: Moments = { writes: [], effectsIn: {}, stepsLeavingJobs: [] };
  for (const [step, act] of Object.entries(story)) {
    try {
      run.beginStep();
      await act(run.namespace);
      await run.settle();
      for (const write of run.writes)
        moments.writes.push({ step, sort: sortOf(write), nth: nthOf(write, run.writes) });
      moments.effectsIn[step] = context.effects.made;
      if (run.hasRunningJob) moments.stepsLeavingJobs.push(step);
      if (restarts) await run.restart();
    } catch (error) {
      if (restarts) throw failure(`in the step "${step}", ${disturbance}`, error);
      throw new Error(`The step "${step}" fails even with no fault.\n\n${messageOf(error)}`, {
        cause: error,
      });
    }
  }

  const { recording } = run;
  const leaks = retains ? [] : leaksIn(recording.states.at(-1) ?? initial, initial, context.primaryKinds);
  if (leaks.length > 0)
    throw failure(disturbance, `${leaks.join('\n')}\nIf that is meant, give "retains: true"`);
  return { recording, moments };
}
