import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, test } from '@jest/globals';
import { sharedCluster, type TestNamespace } from '@windlass/testing';
import { LogWriter } from '../fixtures/verbose-log.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const verboseLog = await fixture('verbose-log');

// The CRD of an earlier release, which lacks `status.spoken`. The server prunes that field, and warns of it.
const crds = JSON.parse(JSON.stringify(verboseLog.crds), (key, value) =>
  key === 'spoken' ? undefined : value,
);
const operator = await cluster.startOperator({ ...verboseLog, crds });

test.concurrent("the server's warning that an outdated CRD prunes status is logged once", async () => {
  const namespace = await operator.namespace();
  for (const name of ['first', 'second', 'third'])
    await operator.waitForPasses(await namespace.create(LogWriter, name));

  expect((await namespace.get(LogWriter, 'third')).status).not.toHaveProperty('spoken');
  expect(operator.logs({ level: 'warn', msg: /unknown field.*status\.spoken/ })).toHaveLength(1);
});

/** Starts the operator as the kit would, but stops reading its stdout once it has named its ports. */
async function startUnread(namespace: TestNamespace, format: string) {
  const env = {
    KUBECONFIG: cluster.access.kubeconfig,
    WINDLASS_NAMESPACES: namespace.name,
    WINDLASS_LOG_FORMAT: format,
    WINDLASS_METRICS_BIND_ADDRESS: '127.0.0.1:0',
    WINDLASS_HEALTH_PROBE_BIND_ADDRESS: '127.0.0.1:0',
  };
  const child = spawn(process.execPath, [verboseLog.bundle], { env, stdio: ['ignore', 'pipe', 'ignore'] });
  // Its input ends with this process, even after kill -9.
  const guard = spawn('sh', ['-c', 'read _; kill -9 "$0"', String(child.pid)], { detached: true });
  const exited = once(child, 'exit').finally(() => guard.kill());

  let output = '';
  child.stdout.on('data', (chunk) => (output += String(chunk)));
  const portOf = (server: string) =>
    /"port":(\d+)/.exec(output.split('\n').find((line) => line.includes(`Serving ${server}`)) ?? '')?.[1];
  await namespace.eventually(() => Boolean(portOf('probes') && portOf('metrics')));
  child.stdout.pause();

  return {
    child,
    output: () => output,
    get: (server: string, path: string) =>
      fetch(`http://127.0.0.1:${portOf(server)!}${path}`, { signal: AbortSignal.timeout(60_000) }),
    async [Symbol.asyncDispose]() {
      child.kill('SIGKILL');
      child.stdout.destroy();
      await exited;
    },
  };
}

const flood = { spec: { kibibytes: 32 * 1024 } };

test.concurrent.each(['json', 'text'])(
  'while nobody reads the %s log, passes and probes go on, dropped lines are counted and SIGTERM ends it',
  async (format) => {
    const namespace = await cluster.namespace();
    await using unread = await startUnread(namespace, format);

    await namespace.create(LogWriter, 'long', flood);
    await namespace.waitForReady(LogWriter, 'long');

    expect((await unread.get('probes', '/healthz')).status).toBe(200);
    const metrics = await (await unread.get('metrics', '/metrics')).text();
    expect(metrics).toMatch(/^windlass_log_lines_dropped_total(\{.*\})? [1-9]/m);
    unread.child.kill('SIGTERM');
    await namespace.eventually(() => expect(unread.child.exitCode).toBe(0));
  },
);

test.concurrent('the log goes on once it is read again', async () => {
  const namespace = await cluster.namespace();
  await using unread = await startUnread(namespace, 'json');
  await namespace.create(LogWriter, 'long', flood);
  await namespace.waitForReady(LogWriter, 'long');

  unread.child.stdout.resume();

  // A line is still dropped until the backlog has drained, so each try makes a new one.
  let tries = 0;
  await namespace.eventually(async () => {
    await namespace.apply(LogWriter, 'short', { spec: { kibibytes: 1 + (tries++ % 2) } });
    return unread.output().includes(`${namespace.name}/short`);
  });
  const lines = unread.output().split('\n').slice(0, -1);
  expect(() => lines.map((line) => JSON.parse(line))).not.toThrow();
});
