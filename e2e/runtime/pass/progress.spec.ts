import { expect, test } from '@jest/globals';
import { conditionOf, sharedCluster } from '@windlass/testing';
import { Account } from '../fixtures/external-dependents.ts';
import { Task } from '../fixtures/step-outcomes.ts';
import { Ticket } from '../fixtures/checkpoints.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { nudge } from '../support/steps.ts';

const cluster = await sharedCluster();
const ledger = await Ledger.start();
const { env } = ledger;
const packages = await Promise.all(['step-outcomes', 'external-dependents', 'checkpoints'].map(fixture));
const [stepOutcomes, externalDependents, checkpoints] = await Promise.all(
  packages.map((each) => cluster.startOperator(each, { env })),
);
const [, externalDependentsPackage, checkpointsPackage] = packages;

const annotation = { metadata: { annotations: { touched: 'yes' } } };
const label = { metadata: { labels: { touched: 'yes' } } };

/**
 * Creates a primary and edits it while its first pass waits for the ledger. Returns the primary as it is stored at
 * the next read of the ledger, which is held too, so that no later pass can make up for the first.
 */
async function editDuringFirstPass(namespace, kind, spec, edit) {
  const reads = { key: `${namespace.name}/`, method: 'GET' } as const;
  const first = ledger.hold(reads);
  await namespace.create(kind, 'edited', { spec });
  await first.waitForHit();
  await namespace.patch(kind, 'edited', edit);

  const next = ledger.hold(reads);
  first.remove();
  await next.waitForHit();
  const stored = await namespace.get(kind, 'edited');
  next.remove();
  return stored;
}

test.concurrent.each([
  ['an annotation', annotation],
  ['a label', label],
])('%s that is set during a pass does not cost the pass its status', async (_, edit) => {
  const task = await editDuringFirstPass(await stepOutcomes.namespace(), Task, { deed: 'call' }, edit);

  expect(task).toBeReady();
  expect(task).toMatchObject({ ...edit, status: { deed: 'call' } });
});

test.concurrent('a pass whose spec changed meanwhile stores no status', async () => {
  const task = await editDuringFirstPass(
    await stepOutcomes.namespace(),
    Task,
    { deed: 'call' },
    { spec: { due: 1 } },
  );

  expect(conditionOf(task)).toBeUndefined();
});

test.concurrent.each([
  ['an annotation', annotation],
  ['a label', label],
])('%s that is set during a pass does not cost the pass its finalizer', async (_, edit) => {
  const account = await editDuringFirstPass(await externalDependents.namespace(), Account, {}, edit);

  expect(account.metadata.finalizers).toHaveLength(1);
  expect(account).toMatchObject(edit);
});

test.concurrent("somebody else's finalizer that is added during a pass stays beside ours", async () => {
  const namespace = await externalDependents.namespace();
  await editDuringFirstPass(
    namespace,
    Account,
    {},
    { metadata: { finalizers: ['test.windlass.dev/theirs'] } },
  );

  const { metadata } = await namespace.waitForReady(Account, 'edited');

  expect(metadata.finalizers).toEqual(['test.windlass.dev/theirs', expect.any(String)]);
});

test.concurrent('a pause that is set during a pass stops it before its first external effect', async () => {
  const namespace = await externalDependents.namespace();
  const reading = ledger.hold({ key: `${namespace.name}/`, method: 'GET' });
  await namespace.create(Account, 'shop');
  await reading.waitForHit();

  await namespace.annotate(Account, 'shop', { 'windlass.dev/paused': 'true' });
  reading.remove();

  await namespace.waitForCondition(Account, 'shop', { reason: 'Paused' });
  expect(ledger.writes(`${namespace.name}/`)).toEqual([]);
});

test.concurrent('an annotation that is set during cleanup does not keep the finalizer on', async () => {
  const namespace = await externalDependents.namespace();
  const key = `${namespace.name}/shop`;
  await namespace.create(Account, 'shop');
  await namespace.waitForReady(Account, 'shop');
  const deleting = ledger.hold({ key, method: 'DELETE' });
  await namespace.delete(Account, 'shop');
  await deleting.waitForHit();

  await namespace.patch(Account, 'shop', annotation);
  // A second pass could not finish the cleanup.
  ledger.fail({ key, method: 'GET' });
  deleting.remove();

  await namespace.waitForDeletion(Account, 'shop');
  expect(ledger.entries.has(key)).toBe(false);
});

test.concurrent('a checkpoint is stored before the next effect, and survives a kill', async () => {
  const namespace = await cluster.namespace();
  await using own = await namespace.startOperator(checkpointsPackage, { env });
  const key = `${namespace.name}/show/aisle`;
  const booking = ledger.hold({ key, method: 'PUT' });
  await namespace.create(Ticket, 'show');
  await booking.waitForHit();

  await own.kill();
  const { number } = (await namespace.get(Ticket, 'show')).status;
  expect(number).toEqual(expect.any(String));
  booking.remove();
  await own.start();

  expect((await namespace.waitForReady(Ticket, 'show')).status).toMatchObject({ number, booked: number });
  expect(ledger.entries.get(key)).toBe(number);
});

test.concurrent('later callbacks of the pass see a checkpoint, and repeating it writes nothing', async () => {
  const namespace = await checkpoints.namespace();
  const ticket = await editDuringFirstPass(namespace, Ticket, {}, annotation);
  expect(ticket.status.number).toEqual(expect.any(String));
  expect(ticket.status.booked).toBe(ticket.status.number);

  const since = checkpoints.mark();
  await nudge(checkpoints, namespace, Ticket, 'edited');

  expect(checkpoints.passes(ticket, { since }).filter(({ writes }) => writes !== 0)).toEqual([]);
});

test.concurrent('a checkpoint ends a pass whose spec has changed, before its next effect', async () => {
  const namespace = await checkpoints.namespace();
  await editDuringFirstPass(namespace, Ticket, { seat: 'aisle' }, { spec: { seat: 'window' } });

  await namespace.waitForReady(Ticket, 'edited');

  expect(new Set(ledger.writes(`${namespace.name}/`))).toEqual(
    new Set([`PUT ${namespace.name}/edited/window`]),
  );
});

test.concurrent(
  'a primary that leaves --selector during a pass gets no finalizer and no effect',
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(externalDependentsPackage!, {
      env,
      flags: ['--selector', 'shard=a'],
    });
    const reading = ledger.hold({ key: `${namespace.name}/`, method: 'GET' });
    const account = await namespace.create(Account, 'shop', { metadata: { labels: { shard: 'a' } } });
    await reading.waitForHit();

    await namespace.patch(Account, 'shop', { metadata: { labels: { shard: 'b' } } });
    reading.remove();

    await operator.waitForPasses(account);
    expect((await namespace.get(Account, 'shop')).metadata.finalizers).toBeUndefined();
    expect(ledger.writes(`${namespace.name}/`)).toEqual([]);
  },
);

test.concurrent(
  'a checkpoint inside a patch of the primary is refused, and does not hang the pass',
  async () => {
    const namespace = await checkpoints.namespace();

    await namespace.create(Ticket, 'odd', { spec: { seat: 'in a patch' } });

    const ticket = await namespace.waitForCondition(Ticket, 'odd', { reason: 'Failed' });
    expect(ticket).toHaveCondition({ type: 'Misuse', message: 'cannot store a checkpoint' });
  },
);
