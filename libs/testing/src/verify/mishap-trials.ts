/**
 * A trial goes through a story, lets a mishap happen at one moment, and goes on:
 *
 *     create ─ edit ─ the Secret is deleted while the operator is down ─ it recovers ─ delete ─ the namespace is deleted
 *
 * After the mishap, and after each later step, the state must be that of the undisturbed run, but for what the mishap
 * excuses. At the end the namespace must go, and leave nothing in the external system.
 */
import { Namespace } from '@windlass/runtime';
import { textOf, type Difference } from './expectation.ts';
import { leaksIn } from './leaks.ts';
import { broken, readyReason, replaced, restored, tampered, type Incident, type Mishap } from './mishaps.ts';
import { Run } from './run.ts';
import { isOwned, isPrimary, kindIn, type State } from './state.ts';
import { failure, pick, type Rehearsed, type Story, type Trial } from './story.ts';
import type { StepWrite } from './writes.ts';

export interface MishapOptions {
  mishaps: Mishap[] | undefined;
  broken: Story[string] | undefined;
  /** Makes the operator's next start use this build. Left out if there is no earlier one. */
  useBuild: ((build: 'earlier' | 'current') => Promise<void>) | undefined;
  retains: boolean;
  seed: number;
}

/** What happens in one trial, and when: after `step`, or at a write inside it. */
interface Script {
  step: string;
  incidents: Incident[];
  write?: StepWrite;
  whileDown?: boolean;
}

const pairsPerStep = 2;

const namespaceDeleted: Incident = {
  mishap: 'namespace deleted',
  async happen({ namespace: { cluster, name } }) {
    await cluster.delete(Namespace, name);
    // Kubernetes writes these conditions once it has asked for the deletion of all that is inside.
    await cluster.eventually(async () => {
      const found = await cluster.find(Namespace, name);
      return !found || !!found.status?.conditions;
    });
  },
};

export function mishapTrials(rehearsed: Rehearsed, options: MishapOptions): Trial[] {
  return Object.keys(rehearsed.story)
    .flatMap((step, index) => scriptsFor(step, rehearsed.expectation.stateAfter(index), rehearsed, options))
    .filter(({ incidents }) => incidents.every(({ mishap }) => options.mishaps?.includes(mishap) ?? true))
    .map((script) => ({ title: titleOf(script), run: () => runScript(script, rehearsed, options) }));
}

/** `state` is what the undisturbed run had after the step. */
function scriptsFor(step: string, state: State, rehearsed: Rehearsed, options: MishapOptions): Script[] {
  const { primaryKinds, collections } = rehearsed.context;
  if (!state.keys().some((title) => isPrimary(title, primaryKinds))) return [];
  const { useBuild, seed } = options;
  const owned = [...state].filter(([, fields]) => isOwned(fields)).map(([title]) => title);
  const tamperings = [...Map.groupBy(owned, kindIn).values()].flatMap((titles) =>
    titles.flatMap((title, index) =>
      (['object deleted', 'object edited'] as const).map((mishap) => tampered(mishap, title, index)),
    ),
  );
  // Without a CRD, a resource's annotations are its spec.
  const hasCrd = primaryKinds.length > 0;
  const anyTime = [...(hasCrd ? [replaced(primaryKinds)] : []), ...tamperings];
  const onlyDown: Incident[] = [
    restored({ withStatus: true }),
    ...(collections.some(({ withStatus }) => withStatus) ? [restored({ withStatus: false })] : []),
    ...(useBuild ? [{ mishap: 'upgraded' as const, happen: () => useBuild('current') }] : []),
  ];
  const onlyUp = hasCrd && options.broken ? [broken(options.broken)] : [];

  const down = [...anyTime, ...onlyDown];
  const pairs = down
    .flatMap((one) => down.flatMap((other) => (one.mishap === other.mishap ? [] : [[one, other]])))
    .map((incidents) => ({ step, incidents, whileDown: true }));
  const writes = hasCrd ? rehearsed.writes.filter((write) => write.step === step) : [];
  return [
    ...[...anyTime, ...onlyUp, namespaceDeleted].map((incident) => ({ step, incidents: [incident] })),
    ...[...down, namespaceDeleted].map((incident) => ({ step, incidents: [incident], whileDown: true })),
    ...writes.map((write) => ({ step, incidents: [replaced(primaryKinds, { inMidStep: true })], write })),
    ...pick(pairs, pairsPerStep, seed, titleOf),
  ];
}

function titleOf({ step, incidents, write, whileDown }: Script): string {
  const what = incidents.map(({ mishap, target }) => `"${mishap}"${target ? ` (${target})` : ''}`);
  const when = write ? `at ${write.sort} number ${write.nth + 1} in` : 'after';
  return `${what.join(' and ')} ${when} the step "${step}"${whileDown ? ', with the operator down' : ''}`;
}

async function runScript(script: Script, rehearsed: Rehearsed, options: MishapOptions): Promise<boolean> {
  const { context, story, expectation } = rehearsed;
  const { incidents, write } = script;
  const has = (name: Mishap): boolean => incidents.some(({ mishap }) => mishap === name);
  let isOnEarlierBuild = has('upgraded');
  if (isOnEarlierBuild) await options.useBuild?.('earlier').then(() => context.operator.restart());

  await using run = await Run.start(context);
  const { state: initial } = await run.readState();
  const happen = async (): Promise<void> => {
    for (const incident of incidents) await incident.happen(run);
    run.excuse((difference) => incidents.some(({ excuses }) => excuses?.(difference)));
  };
  let stage = '';
  let hasGivenUp = false;
  try {
    for (const [step, act] of Object.entries(story)) {
      stage = `the step "${step}"`;
      run.beginStep();
      if (step === write?.step)
        run.setTrap(write, (match) => {
          const fault = context.proxy.hold(match);
          return { fault, spring: () => happen().finally(() => fault.remove()) };
        });
      await act(run.namespace);
      await (isOnEarlierBuild ? run.settle() : run.converge(expectation));
      if (step !== script.step || write) continue;

      stage = 'the recovery';
      await (script.whileDown ? run.whileDown(happen) : happen());
      isOnEarlierBuild = false;
      if (has('namespace deleted')) break;
      hasGivenUp = !(await recover(run, rehearsed, incidents));
      if (hasGivenUp) break;
    }

    stage = 'deleting the namespace';
    await run.deleteNamespace();
    const { state } = await run.readState();
    const leaks = options.retains || hasGivenUp ? [] : leaksIn(state, initial, context.primaryKinds);
    if (leaks.length > 0) throw new Error(leaks.join('\n'));
  } catch (error) {
    throw failure(`with ${titleOf(script)}, ${stage} went wrong`, error);
  }
  return !write || run.trapped !== undefined;
}

/** Returns false if the operator cannot make up for what was destroyed, and its resource says so. */
async function recover(run: Run, { expectation }: Rehearsed, incidents: Incident[]): Promise<boolean> {
  const isDestructive = incidents.some(({ destroys }) => destroys?.(run));
  const mayStartAfresh = (difference: Difference): boolean => isDestructive && difference.isAsEarlier;
  const differences = await run.recover(expectation, mayStartAfresh);
  const unexcused = differences.filter((difference) => !mayStartAfresh(difference));
  if (unexcused.length === 0) {
    // What has started afresh, such as a count of rotations, stays behind for the rest of the story.
    run.excuse((later) =>
      differences.some(({ title, path }) => title === later.title && path === later.path),
    );
    return true;
  }
  const isReady = await run.isReady();
  if (isDestructive && !isReady && differences.some(({ path }) => path === readyReason)) return false;
  throw new Error(`${isReady ? 'The resource is Ready, but:\n' : ''}${textOf(unexcused)}`);
}
