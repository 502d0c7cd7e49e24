/** Work whose time is mostly round trips, with an API server that is 20 ms away. */
import { Secret } from '@windlass/runtime';
import { timed } from './commands.ts';
import { whole, type Figure } from './figures.ts';
import type { Rig } from './rig.ts';
import { Widget } from './widget.ts';

const roundTrip = 20;

/** One resource that owns so many Secrets. */
export async function wideResource(rig: Rig, count: number): Promise<Figure> {
  await using distant = await rig.behindDelay(roundTrip);
  await using subject = await rig.run('wide', {
    kubeconfig: distant.kubeconfig,
    tick: 5,
    flags: ['--pass-timeout=10m'],
  });
  await subject.ready();
  // Its start is not the pause that we are after.
  await subject.usage();
  const [started, logged] = [performance.now(), subject.logs('Pass finished')];
  await rig.namespace.create(Widget, 'wide', { spec: { greeting: String(count) } });
  await logged;
  const seconds = (performance.now() - started) / 1000;
  const { longestPauseSeconds: pause, connections } = await subject.usage();
  await rig.deleteAll(Widget);
  await rig.clear();
  return {
    work: `One resource that owns ${whole(count)} Secrets, at ${roundTrip} ms a request`,
    target: 'an eighth of one write at a time, and no pause over 100 ms for each 1,000',
    measured: `${seconds.toFixed(1)} s, ${connections} connections, longest pause ${whole(pause * 1000)} ms`,
    met: seconds <= (count * roundTrip) / 8000 && pause <= count / 10_000,
  };
}

/** `plan` on so many new resources, which takes a dry run for each Secret and each status. */
export async function distantPlan(rig: Rig, count: number): Promise<Figure> {
  await rig.createWidgets(count);
  await using distant = await rig.behindDelay(roundTrip);
  const requests = await rig.countRequests(Widget, Secret);
  const env = { KUBECONFIG: distant.kubeconfig };
  const seconds = await timed([await rig.prepare('windlass'), 'plan'], { env, exitCode: 1 });
  const { gets } = await requests();
  await rig.clear();
  return {
    work: `\`plan\` on ${whole(count)} new resources, at ${roundTrip} ms a request`,
    target: 'an eighth of one request at a time, beyond a second to start, and no GET',
    measured: `${seconds.toFixed(1)} s, ${whole(gets)} GETs`,
    met: seconds <= 1 + (2 * count * roundTrip) / 8000 && gets === 0,
  };
}
