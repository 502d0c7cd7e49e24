import { expect, test } from '@jest/globals';
import { Secret, type Kind } from '@windlass/runtime';
import { runCommand, sharedCluster, type RunningOperator, type Scope } from '@windlass/testing';
import { Slip } from '../fixtures/careless-step.ts';
import { Account } from '../fixtures/external-dependents.ts';
import { Task } from '../fixtures/step-outcomes.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';
import { secretValues } from '../support/steps.ts';

const cluster = await sharedCluster();
const [carelessStep, externalDependents, stepOutcomes] = await Promise.all([
  fixture('careless-step'),
  fixture('external-dependents'),
  fixture('step-outcomes'),
]);
const ledger = await Ledger.start();
const { env } = ledger;

/** All that an operator has said about one object, and in general. */
async function everythingSaid(operator: RunningOperator, scope: Scope, kind: Kind, name: string) {
  const object = await scope.get(kind, name);
  await operator.waitForPasses(object);
  const stored = JSON.stringify([object, await scope.events(kind, name)]);
  return [operator.output, (await operator.metrics()).text, stored].join('\n');
}

test.concurrent("a driver's error gives away neither a generated password nor a secret setting", async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(externalDependents, { env });
  ledger.fail({ key: namespace.name, method: 'PUT' });
  await namespace.create(Account, 'shop');

  await namespace.waitForCondition(Account, 'shop', { message: '[redacted] could not PUT [redacted]' });

  const said = await everythingSaid(operator, namespace, Account, 'shop');
  expect(said).not.toContain((await secretValues(namespace, 'shop')).password);
  expect(said).not.toContain(env.LEDGER_TOKEN);
});

test.concurrent(
  'a value that an author logs, throws or puts in an Event is taken out, however spelt',
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(stepOutcomes, { env });
    const { data } = await namespace.create(Secret, 'job', { stringData: { password: 'hunter2 "ü"\\@' } });
    await namespace.create(Task, 'job', { spec: { deed: 'quote' } });

    await namespace.waitForEvent(Task, 'job', { reason: 'Quoted', message: '[redacted]' });

    const said = await everythingSaid(operator, namespace, Task, 'job');
    expect(said).not.toContain('hunter2');
    expect(said).not.toContain(data?.password);
  },
);

test.concurrent('a crash loses no line of the log, and gives away no value that the pass knew', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(carelessStep);
  await namespace.create(Slip, 'shop');

  await namespace.eventually(() => expect(operator.output).toContain('Exiting: Thrown [redacted]'));

  expect(operator.output).toContain('Forgotten [redacted]');
  expect(operator.output).toContain('"logins":{"[redacted]":1}');
  expect(operator.output).not.toContain((await secretValues(namespace, 'shop')).token);
  expect(operator.logs({ msg: /^Blah/ })).toHaveLength(1000);
});

test.concurrent.each(['throw', 'forget'])("a command's error gives away no value (%s)", async (how) => {
  const namespace = await cluster.namespace();
  await cluster.install(carelessStep.crds);
  await namespace.create(Secret, 'shop', { stringData: { token: 'hunter2' } });
  await namespace.create(Slip, 'shop');

  const output = await runCommand(cluster, carelessStep, ['slip', how, `--namespaces=${namespace.name}`]);

  expect(output).toMatchObject({ code: 2, stderr: 'Refused [redacted]\n' });
});
