import { randomBytes } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Secret } from '@windlass/runtime';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { whole, type Figure } from './figures.ts';
import { inParallel, type Program, type Rig } from './rig.ts';

const programs = ['secret-watcher', 'ca-injector'] as const;

/** What large Secrets that concern nobody cost the two operators that watch all Secrets. */
export async function unrelatedSecrets(rig: Rig, count: number): Promise<Figure[]> {
  const idle = new Map<Program, number>();
  for (const program of programs) idle.set(program, await peakAtStart(rig, program));

  await inParallel(count, (index) => {
    const data = { blob: randomBytes(32 * 1024).toString('base64') };
    const annotations = { 'kubectl.kubernetes.io/last-applied-configuration': JSON.stringify({ data }) };
    return rig.namespace.create(Secret, `unrelated-${index}`, {
      data,
      metadata: index % 2 ? { annotations } : {},
    });
  });

  const figures: Figure[] = [];
  for (const [program, idleMiB] of idle) {
    const requests = await rig.countRequests(Secret);
    const more = (await peakAtStart(rig, program)) - idleMiB;
    const { gets } = await requests();
    figures.push({
      work: `${whole(count)} unrelated 32 KiB Secrets under ${program}`,
      target: 'at most 30 MiB more, no GET of one object',
      measured: `${whole(more)} MiB more at the peak, ${gets} GETs`,
      met: more <= 30 && gets === 0,
    });
  }
  await rig.clear();
  return figures;
}

async function peakAtStart(rig: Rig, program: Program): Promise<number> {
  await using subject = await rig.run(program);
  await subject.ready();
  await sleep(2000);
  return (await subject.usage()).peakMiB;
}

/** One Secret changes that `count` SecretWatches name, beside as many that name another. */
export async function sharedSecret(rig: Rig, count: number): Promise<Figure[]> {
  const { namespace } = rig;
  const names = ['changing', 'constant'];
  for (const name of names) await namespace.create(Secret, name, { stringData: { token: 'first' } });
  await inParallel(2 * count, (index) =>
    namespace.create(SecretWatch, `watch-${index}`, {
      spec: { secrets: [{ name: names[index % 2] ?? '' }], debounce: '0s' },
    }),
  );
  await using subject = await rig.run('secret-watcher');
  await subject.waitForPasses(2 * count);
  await sleep(2000);

  const before = await subject.passes();
  const requests = await rig.countRequests(Secret);
  await namespace.patch(Secret, 'changing', { stringData: { token: 'second' } });
  await subject.waitForPasses(before + count);
  await sleep(2000);
  const passes = (await subject.passes()) - before;
  const { gets } = await requests();
  await rig.deleteAll(SecretWatch);
  await rig.clear();
  return [
    {
      work: `A change to a Secret named by ${whole(count)} of ${whole(2 * count)} SecretWatches`,
      target: `1 GET; only those ${whole(count)} run`,
      measured: `${gets} GET, ${whole(passes)} passes`,
      met: gets === 1 && passes === count,
    },
  ];
}
