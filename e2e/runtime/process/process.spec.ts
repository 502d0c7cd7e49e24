import { expect, test } from '@jest/globals';
import { keyOf } from '@windlass/runtime';
import { sharedCluster, type LogLine, type OperatorOptions } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';
import { Task } from '../fixtures/step-outcomes.ts';
import { fixture } from '../support/fixture.ts';
import { Ledger } from '../support/ledger.ts';

const cluster = await sharedCluster();
const [stepOutcomes, tracing] = await Promise.all([fixture('step-outcomes'), fixture('tracing')]);
const ledger = await Ledger.start();
const { env } = ledger;
const idle = await cluster.namespace();

/** What an operator prints before it exits with 2. */
async function complaintsAbout(options: OperatorOptions) {
  await using operator = await idle.startOperator(stepOutcomes, { ...options, ready: false });
  expect(await operator.waitForExit()).toMatchObject({ code: 2 });
  return operator.output.split('\n');
}

test.concurrent('bad settings stop the start with exit code 2 and one line a problem', async () => {
  const complaints = await complaintsAbout({
    flags: ['--concurency', '4', '--poll-interval', '5'],
    env: { WINDLASS_LOG_LEVEL: 'loud', LEDGER_URL: 'nowhere' },
  });

  expect(complaints.map((line) => /^[\w-]+/.exec(line)?.[0]).sort()).toEqual([
    '--concurency',
    '--log-level',
    '--poll-interval',
    'LEDGER_TOKEN',
    'LEDGER_URL',
  ]);
});

test.concurrent('with no cluster configured it does not guess', async () => {
  const complaints = await complaintsAbout({ env: { ...env, KUBECONFIG: undefined } });

  expect(complaints).toEqual([expect.stringContaining('No cluster is configured')]);
});

test.concurrent('a port that is taken is a bad setting', async () => {
  const { host } = new URL(ledger.url);

  const complaints = await complaintsAbout({ env, flags: ['--metrics-bind-address', host] });

  expect(complaints.at(-1)).toMatch(/^--metrics-bind-address: .*EADDRINUSE/);
});

test.concurrent('a flag outranks its variable, and the log can be text', async () => {
  const flags = ['--log-format', 'text', '--metrics-bind-address', '0'];
  const options = { flags, env: { ...env, WINDLASS_LOG_FORMAT: 'json' }, ready: false };
  await using operator = await idle.startOperator(stepOutcomes, options);

  await idle.eventually(() => operator.output.includes('Watching tasks'));

  expect(operator.logs()).toEqual([]);
  expect(operator.output).not.toContain('Serving metrics');
});

test.concurrent(
  'a WINDLASS_ variable that is no setting is warned of by name, and stops nothing',
  async () => {
    // Kubernetes sets the second for a Service named windlass.
    const unknown = { WINDLASS_CONCURENCY: 'not-to-be-shown', WINDLASS_SERVICE_HOST: '10.96.0.7' };
    await using operator = await idle.startOperator(stepOutcomes, { env: { ...env, ...unknown } });

    expect(operator.logs({ level: 'warn', msg: /WINDLASS_CONCURENCY/ })).toHaveLength(1);
    expect(operator.logs({ level: 'warn', msg: /^(?!.*WINDLASS_(CONCURENCY|SERVICE_HOST))/ })).toEqual([]);
    expect(operator.output).not.toContain('not-to-be-shown');
  },
);

test.concurrent("a secret setting's file is read again when it changes", async () => {
  const namespace = await cluster.namespace();
  const fromFile = { ...env, LEDGER_TOKEN: undefined, LEDGER_TOKEN_FILE: { file: 'first-token\n' } };
  await using operator = await namespace.startOperator(stepOutcomes, { env: fromFile });
  await operator.waitForPasses(await namespace.create(Task, 'before', { spec: { deed: 'call' } }));

  await operator.writeFile('LEDGER_TOKEN_FILE', 'second-token\n');
  await operator.waitForPasses(await namespace.create(Task, 'after', { spec: { deed: 'call' } }));

  const callers = ledger.calls({ key: namespace.name }).map(({ caller }) => caller);
  expect(callers).toEqual(['first-token', 'second-token']);
});

test.concurrent('a clean stop finishes the running pass, starts no other and exits with 0', async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(stepOutcomes, { env, flags: ['--concurrency', '1'] });
  const held = ledger.hold({ key: namespace.name });
  await namespace.create(Task, 'running', { spec: { deed: 'call' } });
  await held.waitForHit();
  await namespace.create(Task, 'queued');
  await namespace.eventually(async () => (await operator.metrics()).sum('workqueue_depth') === 1);

  const stopped = operator.stop();
  await operator.waitForLog({ msg: 'Stopping' });
  expect((await operator.probe('/readyz')).status).toBe(503);
  held.remove();

  expect(await stopped).toMatchObject({ code: 0 });
  expect(await namespace.get(Task, 'running')).toBeReady();
  expect((await namespace.get(Task, 'queued')).status).toEqual({ observedGeneration: -1 });
});

test.concurrent("metrics have controller-runtime's names, and a primary's series goes with it", async () => {
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(stepOutcomes, { env, flags: ['--concurrency', '3'] });
  for (const deed of ['nothing', 'reject', 'fail'] as const)
    await operator.waitForPasses(await namespace.create(Task, deed, { spec: { deed } }));

  const metrics = await operator.metrics();
  const ofTasks = (name: string, labels = {}) => metrics.sum(name, { controller: 'task', ...labels });
  expect(ofTasks('controller_runtime_reconcile_total', { result: 'success' })).toBe(2);
  expect(ofTasks('controller_runtime_reconcile_total', { result: 'error' })).toBeGreaterThan(0);
  expect(ofTasks('controller_runtime_terminal_reconcile_errors_total')).toBe(1);
  expect(ofTasks('controller_runtime_max_concurrent_reconciles')).toBe(3);
  expect(ofTasks('controller_runtime_reconcile_time_seconds_count')).toBeGreaterThanOrEqual(3);
  expect(ofTasks('workqueue_adds_total')).toBeGreaterThanOrEqual(3);
  expect(ofTasks('workqueue_retries_total')).toBeGreaterThan(0);
  expect(metrics.sum('rest_client_requests_total', { method: 'PATCH', code: '200' })).toBeGreaterThan(2);
  expect(ofTasks('task_generation', { name: 'nothing' })).toBe(1);

  await namespace.delete(Task, 'nothing');
  await namespace.eventually(async () => !(await operator.metrics()).text.includes('name="nothing"'));
});

test.concurrent(
  'with an SDK loaded, a pass, its dependents and their requests are nested spans',
  async () => {
    const namespace = await cluster.namespace();
    await using operator = await namespace.startOperator(tracing);
    const { metadata } = await namespace.create(Note, 'memo');

    const [pass] = await operator.waitForPasses({ metadata });

    const childrenOf = (span: LogLine) => operator.logs({ msg: 'Span', parent: span.id });
    const root = await operator.waitForLog({ msg: 'Span', name: 'reconcile note' });
    expect(root.attributes).toMatchObject({
      'windlass.object': keyOf(metadata),
      'windlass.pass': pass?.pass,
    });
    const [dependent, status] = childrenOf(root);
    expect(dependent).toMatchObject({
      name: 'dependent Secret',
      attributes: { 'windlass.outcome': 'ready' },
    });
    expect(status).toMatchObject({
      name: 'PATCH',
      attributes: { 'url.path': expect.stringMatching(/status$/) },
    });
    expect(childrenOf(dependent!)).toMatchObject([{ name: 'PATCH' }]);
  },
);
