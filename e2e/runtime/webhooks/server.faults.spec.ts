/** The webhooks' HTTPS server, called directly, with a certificate from a folder. */
import { X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:https';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { createAuthority, issueCertificate, sharedCluster } from '@windlass/testing';
import { fixture } from '../support/fixture.ts';
import { portOf } from '../support/webhook-site.ts';

const [cluster, versionsAndHooks, authority] = await Promise.all([
  sharedCluster(),
  fixture('versions-and-hooks'),
  createAuthority(),
]);
const folder = await mkdtemp(join(tmpdir(), 'windlass-certificate-'));
afterAll(() => rm(folder, { recursive: true }));

async function newCertificate(saved = (pem) => pem) {
  const { cert, key } = await issueCertificate(authority, { name: 'lamps', hosts: ['127.0.0.1'] });
  await writeFile(join(folder, 'tls.crt'), saved(cert));
  await writeFile(join(folder, 'tls.key'), saved(key));
  return new X509Certificate(cert).serialNumber;
}

const start = (env, ready = true) =>
  cluster.startOperator(
    { ...versionsAndHooks, webhooks: [] },
    { ready, env: { WINDLASS_WEBHOOK_BIND_ADDRESS: '127.0.0.1:0', ...env } },
  );
const first = await newCertificate();
const operator = await start({ WINDLASS_WEBHOOK_CERT_DIR: folder });
const port = await portOf(operator);

function open(path, options = {}) {
  const outgoing = request({
    host: '127.0.0.1',
    port,
    path,
    method: 'POST',
    ca: authority.cert,
    agent: false,
    ...options,
  });
  const answer = once(outgoing, 'response').then(async ([response]) => ({
    status: response.statusCode,
    serialNumber: response.socket.getPeerCertificate().serialNumber,
    text: await text(response),
  }));
  return { outgoing: outgoing.on('error', () => undefined), answer };
}

function post(path, body, options?) {
  const { outgoing, answer } = open(path, options);
  outgoing.end(body);
  return answer;
}

const review = (kind, request) => JSON.stringify({ kind, request: { uid: '1', ...request } });
const conversion = review('ConversionReview', { desiredAPIVersion: 'test.windlass.dev/v1', objects: [] });
const admission = (object) => review('AdmissionReview', { operation: 'CREATE', userInfo: {}, object });
const expectServed = async () => expect((await post('/convert', conversion)).text).toContain('"Success"');

test.each([
  ['/validate-lamp', '', 400, 'The body is not JSON'],
  ['/validate-lamp', '{"kind":', 400, 'The body is not JSON'],
  ['/validate-lamp', 'null', 400, 'The body is no AdmissionReview'],
  ['/validate-lamp', conversion, 400, 'The body is no AdmissionReview: kind'],
  ['/validate-lamp', admission(null), 400, 'takes a test.windlass.dev/v1/Lamp, and the request has none'],
  ['/validate-lamp', admission({ apiVersion: 'v1', kind: 'Pod' }), 400, 'takes a test.windlass.dev/v1/Lamp'],
  [
    '/convert',
    review('ConversionReview', { desiredAPIVersion: 'v1', objects: [7] }),
    400,
    'request.objects[0]',
  ],
  [
    '/convert',
    conversion.replace('[]', '[{"apiVersion":"test.windlass.dev/v9","kind":"Lamp"}]'),
    200,
    'knows no version v9',
  ],
  ['/constructor', conversion, 404, 'no such webhook'],
])('%s answers the body %j with %i, and the next request is served', async (path, body, status, message) => {
  expect(await post(path, body)).toMatchObject({ status, text: expect.stringContaining(message) });
  await expectServed();
});

test('a body of very many small objects is refused, and the next request is served', async () => {
  const many = (count) => conversion.replace('[]', `[${'{},'.repeat(count)}{}]`);
  expect(await post('/convert', many(900_000))).toMatchObject({ status: 400 });
  expect(await post('/convert', many(5_000_000))).toMatchObject({ status: 413 });
  await expectServed();
});

test("a hook takes an object in another version, as the next release's configuration may send it", async () => {
  const old = (spec) =>
    admission({ apiVersion: 'test.windlass.dev/v1alpha1', kind: 'Lamp', metadata: { name: 'desk' }, spec });
  const { response } = JSON.parse(
    (await post('/mutate-lamp', old({ colour: 'red', cord: 'long', power: 50 }))).text,
  );
  expect(JSON.parse(atob(response.patch))).toEqual([{ op: 'replace', path: '/spec/power', value: 9 }]);
});

test('a conversion that fails is counted', async () => {
  const count = async () =>
    (await operator.metrics()).sum('controller_runtime_conversion_webhook_panics_total');
  const before = await count();
  const lamp = { apiVersion: 'test.windlass.dev/v1alpha1', kind: 'Lamp', spec: { colour: 'octarine' } };
  const { text } = await post('/convert', conversion.replace('[]', JSON.stringify([lamp])));
  expect(text).toContain('No such colour');
  expect(await count()).toBe(before + 1);
});

test('an oversized body is refused before it has all arrived, whether or not it announces its length', async () => {
  for (const [headers, sent] of [
    [{ 'content-length': 2 ** 30 }, 1],
    [{}, 17 * 2 ** 20],
  ] as const) {
    const { outgoing, answer } = open('/convert', { headers: { ...headers, connection: 'keep-alive' } });
    outgoing.write(Buffer.alloc(sent, ' '));
    expect(await answer).toMatchObject({ status: 413, text: 'The body has more than 16 MiB' });
    outgoing.destroy();
    await expectServed();
  }
});

test('large bodies that never end hold up no small request, and their room is freed when they go', async () => {
  const hogs = [1, 2, 3].map(() => open('/convert', { headers: { connection: 'keep-alive' } }));
  for (const { outgoing } of hogs) outgoing.write(Buffer.alloc(15 * 2 ** 20, ' '));
  expect(await Promise.any(hogs.map(({ answer }) => answer))).toMatchObject({ status: 429 });
  await expectServed();

  for (const { outgoing } of hogs) outgoing.destroy();
  await cluster.eventually(
    async () => (await operator.metrics()).sum('controller_runtime_webhook_requests_in_flight') === 0,
  );
  expect(await post('/convert', conversion + ' '.repeat(15 * 2 ** 20))).toMatchObject({ status: 200 });
});

test("somebody else's certificate is reloaded, and a broken one leaves the last in place", async () => {
  const served = async () => (await post('/convert', conversion)).serialNumber;
  await writeFile(join(folder, 'tls.key'), authority.key);
  await operator.waitForLog({ level: 'warn', msg: /keep their last certificate: .*tls\.key is not/ });
  expect(await served()).toBe(first);

  const second = await newCertificate((pem) => `\uFEFF${pem.replaceAll('\n', '\r\n')}`);
  await cluster.eventually(async () => (await served()) === second);
  expect(
    await cluster.in(versionsAndHooks.name).find(Secret, 'test-versions-and-hooks-webhooks'),
  ).toBeUndefined();
});

test.each([
  [{ WINDLASS_WEBHOOK_CERT_DIR: join(folder, 'missing') }, /--webhook-cert-dir: ENOENT.*missing/],
  [{ WINDLASS_WEBHOOK_BIND_ADDRESS: `127.0.0.1:${port}` }, /--webhook-bind-address: .*EADDRINUSE/],
])('%j stops the start, and is named', async (env, message) => {
  await using bad = await start(env, false);
  expect(await bad.waitForExit()).toMatchObject({ code: 2 });
  expect(bad.output).toMatch(message);
});
