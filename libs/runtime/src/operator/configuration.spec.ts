import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { afterAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { service } from '../settings/service.ts';
import { setting } from '../settings/setting.ts';
import { configure } from './configuration.ts';

const folder = mkdtempSync(join(tmpdir(), 'windlass-settings-'));
afterAll(() => rmSync(folder, { recursive: true }));

function file(name, text) {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const kubeconfigText = (user = '{ token: abc }') => `
current-context: local
contexts: [{ name: local, context: { cluster: local, user: local, namespace: home } }]
clusters: [{ name: local, cluster: { server: "https://127.0.0.1:1" } }]
users: [{ name: local, user: ${user} }]
`;
const KUBECONFIG = file('kubeconfig', kubeconfigText());

const Database = service({
  settings: {
    host: setting.env('DB_HOST', z.string(), { description: 'The server' }),
    password: setting.secret('DB_PASSWORD', { description: "The administrator's password" }),
  },
  open: (settings) => settings,
});
const configured = (args, variables = {}, services: (typeof Database)[] = []) =>
  configure({ name: 'demo', controllers: [], services }, args, { HOME: folder, KUBECONFIG, ...variables });
const problemsOf = (configuration) =>
  configuration.then(
    () => [],
    (error: unknown) => (error as { problems: string[] }).problems,
  );

describe('flags', () => {
  test('a flag beats its variable, which beats its default', async () => {
    const { flags } = await configured(['--concurrency', '3'], {
      WINDLASS_CONCURRENCY: '5',
      WINDLASS_POLL_INTERVAL: '1h30m',
    });
    expect(flags).toMatchObject({
      concurrency: 3,
      pollInterval: 5_400_000,
      passTimeout: 60_000,
      leaderElect: true,
    });
  });

  test('forms that people type work like the clean ones', async () => {
    const args = [
      '--namespaces',
      ' a, b,a,',
      '--log-level=DEBUG',
      '--leader-elect=False',
      '--metrics-bind-address=[::1]:9',
    ];
    const { flags } = await configured(args, {
      WINDLASS_SELECTOR: '',
      WINDLASS_HEALTH_PROBE_BIND_ADDRESS: '0',
    });
    expect(flags).toMatchObject({
      namespaces: ['a', 'b'],
      logLevel: 'debug',
      leaderElect: false,
      selector: undefined,
      metricsAddress: { host: '::1', port: 9 },
      probeAddress: 'off',
    });
  });

  test('an empty list of namespaces is refused, not taken for all of them', async () => {
    expect(await problemsOf(configured(['--namespaces', '']))).toEqual(['--namespaces needs a value']);
  });

  test('every bad setting is reported at once, each by its name', async () => {
    const args = ['--concurrency=0', '--poll-interval=5', '--selector=a in b', '--namespace', 'x'];
    expect(await problemsOf(configured(args, { KUBECONFIG: '' }, [Database]))).toEqual(
      [
        '--namespace is not a known',
        '--selector: ',
        '--concurrency: ',
        '--poll-interval: ',
        'DB_HOST is required',
        'DB_PASSWORD is required',
        'No cluster is configured',
      ].map((start) => expect.stringContaining(start)),
    );
  });
});

describe('a secret setting', () => {
  test('is read again from its file, without the line end, and survives the file being replaced', async () => {
    const variables = { DB_HOST: 'db', DB_PASSWORD_FILE: file('password', '\uFEFF first \r\n') };
    const { serviceSettings, secretValues } = await configured([], variables, [Database]);
    const password = serviceSettings.get(Database)!.password as () => string;
    expect(password()).toBe(' first ');
    file('password', '');
    expect(password()).toBe(' first ');
    file('password', 'second\n');
    expect(password()).toBe('second');
    expect([...secretValues]).toEqual([' first ', 'second']);
  });

  test('and a kubeconfig can be UTF-16, as PowerShell saves them', async () => {
    const saved = (name, text) => file(name, Buffer.from(`\uFEFF${text}\r\n`, 'utf16le'));
    const variables = {
      DB_HOST: 'db',
      DB_PASSWORD_FILE: saved('wide', 'pässword'),
      KUBECONFIG: saved('wide-config', kubeconfigText()),
    };
    const { secretValues, connection } = await configured([], variables, [Database]);
    expect([...secretValues, connection.namespace]).toEqual(['pässword', 'home']);
  });

  test('names a file that is missing', async () => {
    const problems = await problemsOf(
      configured([], { DB_HOST: 'db', DB_PASSWORD_FILE: join(folder, 'none') }, [Database]),
    );
    expect(problems).toEqual([expect.stringMatching(/^DB_PASSWORD_FILE: .*none/)]);
  });
});

describe('a kubeconfig', () => {
  test('is merged from several files, and its paths are relative to its own', async () => {
    file('token', 'from-file\n');
    const first = file('first', 'users: [{ name: local, user: { tokenFile: token } }]');
    const { connection } = await configured([], {
      KUBECONFIG: [join(folder, 'none'), first, KUBECONFIG].join(delimiter),
    });
    expect(connection.namespace).toBe('home');
    expect(await connection.identity()).toMatchObject({ token: 'from-file' });
  });

  test.each([
    ['an unknown context', kubeconfigText(), ['--context=other'], 'There is no context "other"'],
    ['an auth provider', kubeconfigText('{ auth-provider: { name: oidc } }'), [], 'use an exec plugin'],
    ['a missing key', kubeconfigText('{ client-key: none.key }'), [], 'none.key'],
    ['nothing in it', '', [], 'has no current context'],
    ['broken YAML', kubeconfigText('{ token: "hunter2 }'), [], 'is not valid YAML at line'],
  ])('with %s is refused, with no token in the message', async (_, text, args, message) => {
    const problems = await problemsOf(configured(['--kubeconfig', file('odd', text), ...args]));
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems.join()).not.toContain('hunter2');
  });
});
