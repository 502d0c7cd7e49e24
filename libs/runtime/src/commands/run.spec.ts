import { spawnSync } from 'node:child_process';
import { expect, test } from '@jest/globals';

/** Runs a program that has imported the runtime, and that prints each module as it is loaded. */
function run(program, ...args) {
  const source = `
    process.getBuiltinModule('module').registerHooks({
      load: (url, context, next) => (console.log('loaded', url), next(url, context)),
    });
    const { runOperator, service, setting } = await import('${new URL('../index.ts', import.meta.url).href}');
    process.argv = ['node', 'main', ...${JSON.stringify(args)}];
    ${program}`;
  return spawnSync(process.execPath, ['--input-type=module', '--eval', source], {
    encoding: 'utf8',
    env: {},
  });
}

const storage = (more = '') => `service({
  settings: { token: setting.secret('STORAGE_TOKEN', { description: 'A token' }) }, open: () => 1, ${more}
})`;
const start = (services = '') => `await runOperator({ name: 'a', controllers: [], services: [${services}] })`;

test('a service that is not listed stops the start, and the message says what to do', () => {
  const { status, stderr } = run(`${storage()}; ${start()}`);
  expect(stderr).toContain(
    'The service with the settings STORAGE_TOKEN is missing from the operator\'s "services". Add it',
  );
  expect(status).toBe(2);
});

test('one that is listed or optional does not', () => {
  expect(run(`${storage('optional: true')}; ${start(storage())}`, '--help').status).toBe(0);
});

test('plans, migrations, the webhook server and the YAML parser are loaded only when they are used', () => {
  const onDemand =
    /src\/plan\/|commands\/(plan|migrate)|migration\.ts|webhooks\/(server|admission|conversion|certificates)|\/yaml\//;
  expect(run(start(), '--help').stdout).toMatch(/^loaded .*running-controller\.ts$/m);
  expect(run(start(), '--help').stdout).not.toMatch(onDemand);
  expect(run(start(), 'plan').stdout).toMatch(onDemand);
});
