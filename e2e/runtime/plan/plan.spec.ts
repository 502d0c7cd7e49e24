import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { open, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text as textOf } from 'node:stream/consumers';
import { expect, test } from '@jest/globals';
import { ConfigMap, Secret } from '@windlass/runtime';
import { runPass, runPlan, sharedCluster, uniqueName } from '@windlass/testing';
import { PlanSubject, operator } from '../fixtures/planned-changes.ts';
import { fixture } from '../support/fixture.ts';
import { temporaryFolder } from '../support/folder.ts';

const [cluster, plannedChanges, folder] = await Promise.all([
  sharedCluster(),
  fixture('planned-changes'),
  temporaryFolder(),
]);
await cluster.install(plannedChanges.crds);
const env = { SIGN_FOLDER: folder };

const planSubject = (spec, name = 'corner') => ({
  apiVersion: PlanSubject.apiVersion,
  kind: 'PlanSubject',
  metadata: { name },
  spec,
});
const secret = (key) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'key' },
  stringData: { key },
});
const yaml = (...objects) => objects.map((object) => `---\n${JSON.stringify(object)}\n`).join('');

/** Plans in a namespace, whose name the output then has as `ns`. */
async function plan({ name }, args, input?) {
  const all = [`--namespace=${name}`, ...args, ...(input === undefined ? [] : ['-f', '-'])];
  const { code, stdout, stderr } = await runPlan(cluster, plannedChanges, all, { env, input });
  return { code, text: (stdout + stderr).replaceAll(name, 'ns') };
}

async function converged(spec) {
  const namespace = await cluster.namespace();
  await namespace.kubectl(['apply', '--filename=-'], {
    input: yaml(secret('first-secret-key'), planSubject(spec)),
  });
  await runPass(cluster, operator, await namespace.get(PlanSubject, 'corner'), { env });
  return namespace;
}

test("a new resource's plan leaves out the server's defaults, which later dependents get", async () => {
  const namespace = await cluster.namespace();
  const { code, text } = await plan(namespace, [], yaml(planSubject({ replicas: 2 })));
  expect(code).toBe(1);
  expect(text).toMatch(/^create ConfigMap ns\/corner\n( {2}\+ .*\n)* {2}\+ data.title: "Welcome"\n/m);
  expect(text).toContain('+ spec.template.spec.containers[web].image: "web"');
  expect(text).not.toMatch(/imagePullPolicy|revisionHistoryLimit|dnsPolicy/);
  expect(text).toContain('+ data.strategy: "RollingUpdate"');
  expect(text).toContain('+ status.conditions.Ready: "True (Reconciled)"');
  expect([...(await namespace.list(PlanSubject)), ...(await namespace.list(Secret))]).toEqual([]);
});

test('a converged resource has an empty plan, by name, by file and among all', async () => {
  const spec = { replicas: 0, keyFrom: 'key', style: 'effects' };
  const namespace = await converged(spec);
  const printed = await namespace.kubectl(['get', 'plansubjects', '--output=yaml']);
  for (const [args, input] of [[['corner']], [[]], [[], yaml(planSubject(spec))], [[], printed]])
    expect(await plan(namespace, args, input)).toEqual({ code: 0, text: 'Nothing would change.\n' });
});

test('a field that leaves the file goes, as with kubectl apply, and so do the objects that it switched on', async () => {
  const namespace = await converged({ replicas: 0, title: 'Hello' });
  const { text } = await plan(namespace, [], yaml(planSubject({})));
  expect(text).toContain('update ConfigMap ns/corner\n  ~ data.title: "Hello" -> "Welcome"\n');
  expect(text.match(/^delete .*/gm)).toEqual(['delete ConfigMap ns/copy', 'delete Deployment ns/corner']);
});

test('drift is planned to be repaired', async () => {
  const namespace = await converged({});
  await namespace.patch(ConfigMap, 'corner', { data: { title: 'Graffiti' } });
  expect(await plan(namespace, ['corner'])).toEqual({
    code: 1,
    text: 'update ConfigMap ns/corner\n  ~ data.title: "Graffiti" -> "Welcome"\n',
  });
});

test.each(['text', 'json'])(
  'no secret value is printed as %s, old or new, wherever it goes',
  async (output) => {
    const namespace = await converged({ keyFrom: 'key' });
    const changed = await plan(
      namespace,
      ['-o', output],
      yaml(secret('second"secret-key'), planSubject({ keyFrom: 'key', title: 'New' })),
    );
    const removed = await plan(namespace, ['-o', output], yaml(planSubject({})));
    const refused = await plan(
      namespace,
      ['-o', output],
      yaml({ ...secret('third-secret-key'), type: 7 }, planSubject({})),
    );

    for (const { text } of [changed, removed, refused]) {
      expect(text).not.toMatch(/secret-key|token for/);
      expect(text).not.toContain(btoa('token for New'));
    }
    for (const path of ['data.url', 'data.token']) expect(changed.text).toContain(path);
    expect(changed.text).not.toContain('data.pin');
    expect(removed.text).toContain('data.url');
  },
);

test('a value that is re-encoded, split or hashed into another object or the status is not printed', async () => {
  const namespace = await converged({ keyFrom: 'key' });
  const { text } = await plan(
    namespace,
    [],
    yaml(secret('another-long-key'), planSubject({ keyFrom: 'key' })),
  );
  expect(text.match(/^ {2}\S .*/gm)).toEqual(
    [
      'data.json',
      'data.url',
      'metadata.annotations.upper',
      'data.end',
      'data.hex',
      'data.start',
      'data.digest',
      'status.digest',
    ].map((path) => `  ~ ${path}: (secret, changed)`),
  );
});

test.each([
  [
    'the API server',
    [planSubject({ replicas: -1 })],
    /PlanSubject ns\/corner would be refused: .*spec\.replicas/,
  ],
  ['the schema', [planSubject({ title: true })], 'expected text. Put the value in quotes'],
  ['kubectl', [planSubject({ titel: 'Hello' })], /would be refused: .*titel/],
  ['the operator', [planSubject({ title: 'Forbidden' })], 'Not ready (InvalidSpec): Nobody may'],
  [
    'a second owner',
    ['a', 'b'].map((name) => planSubject({ replicas: 0 }, name)),
    /Not ready \(Conflict\): .*copy/,
  ],
  [
    'an external name that both want',
    ['a', 'b'].map((name) => planSubject({ style: 'effects' }, name)),
    /Not ready \(Conflict\): PlanSubject ns\/a would do this first: Paint/,
  ],
])('a refusal by %s gives the exit code 3', async (_, objects, message) => {
  const { code, text } = await plan(await cluster.namespace(), [], yaml(...objects));
  expect([code, text]).toEqual([
    3,
    expect.stringMatching(typeof message === 'string' ? RegExp.escape(message) : message),
  ]);
});

test('every object that the API server would refuse is named', async () => {
  const objects = [-1, 0, -2].map((replicas, index) => planSubject({ replicas }, `no-${index}`));
  const { code, text } = await plan(await cluster.namespace(), [], yaml(...objects));
  expect([code, text.match(/no-\d(?= would be refused)/g)]).toEqual([3, ['no-0', 'no-2']]);
});

test('a plan that cannot be written is an error', async () => {
  const { name } = await converged({});
  await using readOnly = await open(import.meta.filename);
  const child = spawn(process.execPath, [plannedChanges.bundle, 'plan', '-n', name], {
    env: { ...env, KUBECONFIG: cluster.access.kubeconfig },
    stdio: ['ignore', readOnly.fd, 'pipe'],
  });
  const [stderr, [code]] = await Promise.all([textOf(child.stderr!), once(child, 'exit')]);
  expect([code, stderr]).toEqual([2, expect.stringContaining('EBADF')]);
});

test('of many resources that want one object, the first gets it', async () => {
  const rivals = Array.from('abcdefghijklmnopqrst', (name) => planSubject({ replicas: 0 }, name));
  const { text } = await plan(await cluster.namespace(), [], yaml(...rivals));
  expect(text.match(/Not ready \(Conflict\): .*copy exists and belongs to PlanSubject a\./g)).toHaveLength(
    19,
  );
});

test('a resource that is refused already still gives the exit code 3', async () => {
  const namespace = await converged({ title: 'Forbidden' });
  expect(await plan(namespace, [], yaml(planSubject({ title: 'Forbidden' })))).toMatchObject({ code: 3 });
});

test('effects stand in the order of their dependents, whichever ends first', async () => {
  const { text } = await plan(await cluster.namespace(), [], yaml(planSubject({ style: 'racing' })));
  expect(text).toContain('  * Slow\n  * Quick\n');
});

test('the output for programs is JSON', async () => {
  const namespace = await converged({ style: 'effects', title: 'Hello' });
  const { text } = await plan(
    namespace,
    ['--output=json'],
    yaml(planSubject({ style: 'effects', title: 'World' })),
  );
  const { objects, resources } = JSON.parse(text);
  const corner = { verb: 'update', apiVersion: 'v1', namespace: 'ns', name: 'corner' };
  expect(objects).toEqual([
    {
      ...corner,
      kind: 'ConfigMap',
      fields: [{ path: 'data.title', change: 'change', before: 'Hello', after: 'World' }],
    },
    { ...corner, kind: 'Secret', fields: [{ path: 'data.token', change: 'change', secret: true }] },
  ]);
  expect(resources).toEqual([
    {
      controller: 'plansubject',
      kind: 'PlanSubject',
      namespace: 'ns',
      name: 'corner',
      effects: ['Paint "World"'],
      unknown: [],
      warnings: [],
      incomplete: false,
    },
  ]);
});

test.each([
  ['effects', '* Paint "Welcome"', true],
  ['callback', '* Paint the sign', true],
  ['silent', '? SignSilent has no "plan"', false],
  ['step', '? Scribble has no "plan"', false],
])(
  'a dependent of the style "%s" changes nothing outside, and shows as: %s',
  async (style, line, hasOutput) => {
    const namespace = await cluster.namespace();
    const { code, text } = await plan(namespace, [], yaml(planSubject({ style })));
    expect([code, text]).toEqual([1, expect.stringContaining(`For PlanSubject ns/corner\n  ${line}`)]);
    expect(text.includes('+ data.size: "7"')).toBe(hasOutput);
    expect(existsSync(join(folder, namespace.name))).toBe(false);
  },
);

test.each([
  ['effects', '* Take the sign down'],
  ['callback', '* Delete SignCallback'],
  ['silent', '? SignSilent has no "plan"'],
])('a deletion in the style "%s" shows cleanup, and what Kubernetes would collect', async (style, line) => {
  const namespace = await converged({ style });
  const { text } = await plan(namespace, ['corner', '--delete']);
  expect(text.match(/^delete .*/gm)?.toSorted()).toEqual(
    ['ConfigMap ns/corner', `ConfigMap ns/size-${style}`, 'PlanSubject ns/corner', 'Secret ns/corner'].map(
      (title) => `delete ${title}`,
    ),
  );
  expect(text).toContain(line);
  expect(existsSync(join(folder, namespace.name))).toBe(true);
  expect((await namespace.get(PlanSubject, 'corner')).metadata.deletionTimestamp).toBeUndefined();
});

test('objects are planned in a namespace that the plan itself would make', async () => {
  const annex = uniqueName('annex');
  const { text } = await plan(await cluster.namespace(), [], yaml(planSubject({ annex })));
  expect(text).toContain(`create Namespace ${annex}\n`);
  expect(text).toContain(`create ConfigMap ${annex}/page\n`);
});

test('a Secret in a namespace that the file makes is read with its values', async () => {
  const name = uniqueName('new');
  const input = yaml(
    { apiVersion: 'v1', kind: 'Namespace', metadata: { name } },
    secret('a-long-key'),
    planSubject({ keyFrom: 'key' }),
  );
  expect((await plan({ name }, [], input)).text).toContain('+ data.url: (secret)');
});

test('text that looks like a number stays text, as with kubectl, and a later pass is announced', async () => {
  const file = (title) =>
    `apiVersion: ${PlanSubject.apiVersion}\nkind: PlanSubject\nmetadata: { name: "${title}" }\nspec:\n  title: ${title}\n  closesAt: 2999-01-01T00:00:00Z\n`;
  const { text } = await plan(
    await cluster.namespace(),
    [],
    `${file('e123')}---\n${file('22:00').replace('"22:00"', 'late')}`,
  );
  expect(text.match(/data.title: .*/g)).toEqual(['data.title: "e123"', 'data.title: "22:00"']);
  expect(text).toContain('Another pass would follow at 2999-01-01T00:00:00Z');
});

test('it says what would wait, and a pass that fails gives the exit code 2', async () => {
  const { code, text } = await plan(
    await cluster.namespace(),
    [],
    yaml(planSubject({ keyFrom: 'absent' }), planSubject({ style: 'throws' }, 'broken')),
  );
  expect(text).toMatch(/For PlanSubject ns\/corner\n {2}Not ready \(Waiting\): .*absent/);
  expect(text).toContain('For PlanSubject ns/broken\n  Not ready (Failed): The pen is empty');
  expect(code).toBe(2);
});

test('a file as people save it works, and a name picks one of its resources', async () => {
  const file = join(folder, 'saved.yaml');
  const head = (name) =>
    `apiVersion: ${PlanSubject.apiVersion}\nkind: PlanSubject\nmetadata:\n  name: ${name}\n  labels:\n`;
  const others = '---\n# Nothing yet\n---\napiVersion: v1\nkind: Service\nmetadata: { name: other }\n---\n';
  const text = `\uFEFF${head('corner')}spec:\n  title: Café\n  closesAt: 2999-01-01T00:00:00Z\n${others}${head('second')}---`;
  await writeFile(file, text.replaceAll('\n', '\r\n'));
  const result = await plan(await cluster.namespace(), ['corner', '-f', file]);
  expect(result.text).toContain('+ data.title: "Café"');
  expect(result.text).not.toContain('second');
});

test.each([
  [
    [],
    '',
    'The file holds no resource of test-planned-changes. Its kinds are test.windlass.dev/v1/PlanSubject',
  ],
  [[], yaml(secret('a')), 'holds no resource'],
  [[], 'kind: Secret\nkey: "hush-hush\n', 'line 3: not valid YAML'],
  [[], '---\njust text', 'line 2: this is no Kubernetes object'],
  [[], 'apiVersion: v1\nkind: Secret\nmetadata: {}', 'the object needs text in "metadata.name"'],
  [[], yaml(planSubject({}), { ...planSubject({}, 'next'), kind: 'PlanSubjekt' }), 'has no such kind'],
  [
    [],
    yaml(planSubject({}), { ...planSubject({}, 'next'), apiVersion: 'tset.windlass.dev/v1' }),
    'has no such kind',
  ],
  [['-f', '/no/such.yaml'], undefined, 'Cannot read /no/such.yaml'],
  [['corner'], undefined, 'test-planned-changes has no resource named corner in the namespace ns'],
  [['--delete'], undefined, '--delete needs a name or a file'],
  [['--delete'], yaml(planSubject({})), 'PlanSubject ns/corner does not exist'],
  [['--output=xml'], undefined, '--output must be text or json'],
  [['--namespaces', 'default'], yaml(planSubject({})), 'does not watch plansubjects.test.windlass.dev in ns'],
  [['--colour'], undefined, '--colour'],
  [[], yaml({ ...secret(''), stringData: [{ key: 'hush' }] }, planSubject({})), 'must each map keys to text'],
  [[], 'kind: Secret\nkey: *hush\n', 'The standard input, line 1: an alias'],
  [
    [],
    yaml(planSubject({}), { ...planSubject({}, 'next'), apiVersion: 'test.windlass.dev/v9' }),
    'next has the apiVersion',
  ],
  [[], undefined, 'test-planned-changes has no resource in the namespace ns'],
  [[], yaml(planSubject({ style: 'stray' })), 'The pen is empty'],
])('%j with the file %j is an error: %s', async (args, input, message) => {
  const { code, text } = await plan(await cluster.namespace(), args, input);
  expect(text).toMatch(message);
  expect(text).not.toContain('hush');
  expect(code).toBe(2);
});
