/**
 * Compares each sample's plans with what the sample then does. The servers are not shared, so that their logs show only
 * this file's requests.
 */
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { ConfigMap, Deployment, Secret, secretText, type Plan } from '@windlass/runtime';
import type { WriteRecord } from '@windlass/runtime/tooling';
import {
  createAuthority,
  issueCertificate,
  runPlan,
  startControlPlane,
  startLDAP,
  startMySQL,
} from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../apps/mysql-schema/src/resource.ts';
import { SecretWatch } from '../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../apps/web-app/src/resource.ts';
import { fromSecret, setSource } from '../ca-injector/objects.ts';
import { keystores, prefixed, tlsData } from '../cert-utils/objects.ts';
import { alice, documented, groupBase, settingsFor } from '../ldap-account/directory.ts';
import { trafficOf } from '../ldap-account/traffic.ts';
import { createAdmin } from '../mysql-schema/admin.ts';
import { createWorkload } from '../secret-watcher/workloads.ts';
import { app, appNames } from '../support/app.ts';

const folder = await mkdtemp(join(tmpdir(), 'windlass-audit-'));
afterAll(() => rm(folder, { recursive: true }));
const [policy, auditLog] = [join(folder, 'policy.json'), join(folder, 'audit.log')];
const rules = [
  {
    level: 'Metadata',
    users: ['windlass-admin'],
    verbs: ['create', 'update', 'patch', 'delete', 'deletecollection'],
  },
];
await writeFile(policy, JSON.stringify({ apiVersion: 'audit.k8s.io/v1', kind: 'Policy', rules }));

const apps = await Promise.all(appNames().map(app));
const [cluster, mysql, ldap, authority] = await Promise.all([
  startControlPlane({
    crds: apps.flatMap(({ crds }) => crds),
    flags: [`--audit-policy-file=${policy}`, `--audit-log-path=${auditLog}`],
  }),
  startMySQL({ flavor: 'mariadb' }),
  startLDAP(
    documented({ ldif: `dn: cn=ci,${groupBase}\nobjectClass: groupOfNames\ncn: ci\nmember: ${alice}\n` }),
  ),
  createAuthority(),
]);
await mysql.query("SET GLOBAL log_output = 'TABLE', general_log = 1");

/** Runs `plan`, and makes sure by the three servers' logs that it has changed nothing. */
async function planOnly(operator, args, options): Promise<Plan> {
  await mysql.query('TRUNCATE mysql.general_log');
  const traffic = await trafficOf(ldap);
  const { stdout, stderr, code } = await runPlan(cluster, operator, [...args, '--output=json'], options);
  expect(stderr.replace(/.*The API server warns.*\n/g, '')).toBe('');

  const statements = await mysql.query(
    "SELECT argument FROM mysql.general_log WHERE command_type = 'Query' AND user_host NOT LIKE 'root%'",
  );
  expect(statements.filter(({ argument }) => !/^(SELECT|SHOW|SET NAMES)\s/.test(String(argument)))).toEqual(
    [],
  );
  expect((await traffic()).writes).toEqual([]);
  const requests = (await readFile(auditLog, 'utf8'))
    .split('\n')
    .filter((line) => line.includes('(windlass)'));
  expect(requests.filter((line) => !/dryRun=All|"verb":"delete"/.test(line))).toEqual([]);
  for (const secret of await cluster.list(Secret))
    for (const [key, value] of Object.entries(secretText(secret)))
      if (/password|tls.key|ca.crt/.test(key))
        expect(stdout).not.toContain(JSON.stringify(value).slice(1, -1));

  const plan = JSON.parse(stdout);
  expect(code).toBe(
    plan.objects.length > 0 || plan.resources.some(({ effects }) => effects.length > 0) ? 1 : 0,
  );
  return plan;
}

const manifest = ({ apiVersion, kind }, fields, metadata = {}) => ({
  apiVersion,
  kind,
  metadata: { name: 'shop', ...metadata },
  ...fields,
});
const tls = async (name) =>
  manifest(
    Secret,
    {
      type: 'kubernetes.io/tls',
      stringData: tlsData(await issueCertificate(authority, { name }), authority),
    },
    { annotations: prefixed(keystores) },
  );
const watch = manifest(SecretWatch, {
  spec: { secrets: [{ name: 'token' }], restart: [{ kind: 'Deployment', name: 'api' }], debounce: '0s' },
});
const token = (password) => manifest(Secret, { stringData: { password } }, { name: 'token' });

/** What users apply for a create and for an edit, and a line that each of the three plans must have. */
const samples = {
  'mysql-schema': async () => ({
    env: await createAdmin(mysql),
    create: [manifest(MySQLSchema, { spec: { deletionPolicy: 'Delete' } })],
    edit: [
      manifest(MySQLSchema, {
        spec: { deletionPolicy: 'Delete', privileges: ['SELECT'], users: [{ name: 'reports' }] },
      }),
    ],
    shows: [
      /Create the operator's own tables.*Create the schema.*Create the user/,
      /Revoke .*INSERT/,
      /Drop the schema/,
    ],
  }),
  'ldap-account': () => ({
    ...settingsFor(ldap, { LDAP_ALLOWED_GROUPS: '*' }),
    create: [manifest(LDAPServiceAccount, { spec: { deletionPolicy: 'Delete', groups: ['ci'] } })],
    edit: [manifest(LDAPServiceAccount, { spec: { deletionPolicy: 'Delete', description: 'Builds' } })],
    shows: [/Add uid=\S+ to cn=ci/, /Take uid=\S+ out of cn=ci/, /Delete uid=/],
  }),
  'web-app': () => ({
    create: [manifest(WebApp, { spec: { image: 'v1', replicas: 0, ingress: { host: 'shop.example.com' } } })],
    edit: [
      { ...manifest(WebApp, { spec: { image: 'v2', replicas: 0 } }), apiVersion: `${WebApp.group}/v1alpha1` },
    ],
    shows: [/"kind":"Ingress"/, /"before":"v1","after":"v2"/, /"kind":"Service"/],
  }),
  'secret-watcher': async (namespace) => {
    await createWorkload(namespace, 'api');
    return {
      create: [token('first-token'), watch],
      edit: [token('second-token'), watch],
      shows: [/fingerprint/, /"kind":"Deployment"/, /SecretWatch/],
    };
  },
  'ca-injector': async (namespace) => {
    await setSource(namespace, 'ca', authority.cert);
    await setSource(namespace, 'next', (await createAuthority()).cert);
    const target = (source) => [manifest(ConfigMap, {}, { annotations: { [fromSecret]: source } })];
    return {
      create: target('ca'),
      edit: target('next'),
      shows: [/"change":"add","secret":true/, /"change":"change","secret":true/, /ConfigMap/],
    };
  },
  'cert-utils': async () => ({
    create: [await tls('first')],
    edit: [await tls('second')],
    shows: [/keystore.jks/, /keystore.jks/, /Secret/],
  }),
};

test.each(Object.entries(samples))(
  '%s does what its plans say, and then has an empty plan',
  async (name, prepare) => {
    const namespace = await cluster.namespace();
    const { env, create, edit, shows } = await prepare(namespace);
    const program = await app(name);
    await using operator = await namespace.startOperator(program, { env });
    const scope = [`--namespace=${namespace.name}`];

    // Three rounds: create, edit, and delete the last object. Each makes a plan, then the real change, and compares.
    for (const [index, objects] of [create, edit, edit.slice(-1)].entries()) {
      const deletes = index === 2;
      const input = objects.map((object) => `---\n${JSON.stringify(object)}\n`).join('');
      const plan = await planOnly(program, [...scope, '--filename=-', ...(deletes ? ['--delete'] : [])], {
        env,
        input,
      });
      expect(JSON.stringify(plan)).toMatch(shows[index]);
      expect(plan.resources.filter(({ unknown, incomplete }) => incomplete || unknown.length > 0)).toEqual(
        [],
      );
      const titleOf = ({ kind, name }) => `${kind} ${namespace.name}/${name}`;
      const effects = plan.resources.flatMap(({ effects }) => effects);

      const since = operator.mark();
      await namespace.kubectl([deletes ? 'delete' : 'apply', '--filename=-'], { input });
      await namespace.eventually(async () => {
        const wrote = operator.logs({}, { since }).flatMap(({ wrote = [] }) => wrote as WriteRecord[]);
        expect(new Set(wrote.flatMap(({ description }) => description ?? []))).toEqual(new Set(effects));
        if (!deletes) {
          const written = wrote.filter(({ object }) => object);
          const firstVerbs = new Map(written.toReversed().map(({ object, verb }) => [object, verb]));
          // A status in which only the generation moves is no part of a plan.
          for (const title of firstVerbs.keys())
            if (
              title.startsWith(`${objects.at(-1).kind} `) &&
              !plan.objects.some((each) => titleOf(each) === title)
            )
              firstVerbs.delete(title);
          return expect(firstVerbs).toEqual(
            new Map(plan.objects.map((object) => [titleOf(object), object.verb])),
          );
        }
        for (const { verb, kind, name } of plan.objects)
          expect([verb, await namespace.kubectl(['get', kind, name, '--ignore-not-found'])]).toEqual([
            'delete',
            '',
          ]);
        const left = [...(await namespace.list(Secret)), ...(await namespace.list(Deployment))];
        expect(left.filter(({ metadata }) => metadata.ownerReferences)).toEqual([]);
      });
      if (!deletes) expect((await planOnly(program, scope, { env })).objects).toEqual([]);
    }
  },
);
