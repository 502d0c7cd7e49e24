/** Which mishaps are tried at which moments of a story. `mishap-trials.ts` runs them. */
import {
  broken,
  namespaceDeleted,
  replaced,
  restored,
  tampered,
  type Incident,
  type Mishap,
} from './mishaps.ts';
import { isOwned, isPrimary, kindIn, type State } from './state.ts';
import { pick, type Rehearsed, type Story } from './story.ts';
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
export interface Script {
  step: string;
  incidents: Incident[];
  write?: StepWrite;
  whileDown?: boolean;
}

const pairsPerStep = 2;

/** `state` is what the undisturbed run had after the step. */
export function scriptsFor(
  step: string,
  state: State,
  rehearsed: Rehearsed,
  options: MishapOptions,
): Script[] {
  const { primaryKinds } = rehearsed.context;
  const writes = rehearsed.writes.filter((write) => write.step === step);
  const endings = writes.map((write) => ({ step, incidents: [namespaceDeleted], write }));
  if (!state.keys().some((title) => isPrimary(title, primaryKinds))) return endings;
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
  const restores = [restored({ withStatus: true }), restored({ withStatus: false })];
  const onlyDown: Incident[] = [
    ...restores,
    ...(useBuild ? [{ mishap: 'upgraded' as const, happen: () => useBuild('current') }] : []),
  ];
  const onlyUp = hasCrd && options.broken ? [broken(options.broken)] : [];

  const down = [...anyTime, ...onlyDown];
  const pairs = down
    .flatMap((one) => down.flatMap((other) => (one.mishap === other.mishap ? [] : [[one, other]])))
    .map((incidents) => ({ step, incidents, whileDown: true }));
  const atWrites = writes.flatMap((write) => {
    const at = (incident: Incident): Script => ({ step, incidents: [incident], write });
    const others = [...tamperings, ...restores.map((each) => inMidStep(each, owned))].filter(
      ({ mishap }) => options.mishaps?.includes(mishap) ?? true,
    );
    return [
      ...(hasCrd ? [at(replaced(primaryKinds, { inMidStep: true }))] : []),
      // Each of the others at each write would take hours.
      ...pick(others.map(at), 1, seed, titleOf),
    ];
  });
  return [
    ...[...anyTime, ...onlyUp, namespaceDeleted].map((incident) => ({ step, incidents: [incident] })),
    ...[...down, namespaceDeleted].map((incident) => ({ step, incidents: [incident], whileDown: true })),
    ...atWrites,
    ...endings,
    ...pick(pairs, pairsPerStep, seed, titleOf),
  ];
}

/**
 * A restore in mid-step can cost more. A Job may have ended before the operator could record how. And a one-time change
 * to somebody else's object, such as a restart, may be needless once that object is made anew.
 */
function inMidStep(restore: Incident, owned: string[]): Incident {
  return {
    ...restore,
    destroys: (run) => owned.some((title) => kindIn(title) === 'Job') || !!restore.destroys?.(run),
    excuses: (difference) =>
      (difference.isAsEarlier && !owned.includes(difference.title)) || !!restore.excuses?.(difference),
  };
}

export function titleOf({ step, incidents, write, whileDown }: Script): string {
  const what = incidents.map(({ mishap, target }) => `"${mishap}"${target ? ` (${target})` : ''}`);
  const when = write ? `at ${write.sort} number ${write.nth + 1} in` : 'after';
  return `${what.join(' and ')} ${when} the step "${step}"${whileDown ? ', with the operator down' : ''}`;
}
