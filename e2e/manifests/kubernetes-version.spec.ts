/** What the runtime knows of Kubernetes, compared with a real API server. */
import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, test } from '@jest/globals';
import * as runtime from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';

const root = join(import.meta.dirname, '../..');
const read = (path: string) => readFileSync(join(root, path), 'utf8');
const { api } = await sharedCluster();

const generated = read('libs/runtime/src/schemas/generated.ts') + read('libs/runtime/src/kinds/built-in.ts');
const pinned = Number(
  /newestKubernetes = '1\.(\d+)/.exec(read('libs/testing/src/programs/kubernetes-version.ts'))?.[1],
);
const served = parseInt((await api.json<{ minor: string }>('GET', '/version')).minor);

test('the schemas were generated from the version of Kubernetes that the test kit pins', () => {
  expect(generated.split('\n')[0]).toContain(`Kubernetes 1.${pinned}.`);
});

// Another version has other fields and kinds, so there only the list of schemas can be compared.
const exportsOf = (text: string) => text.match(/^export const \w+(?=: Schema<)/gm)?.sort();
const [compared, partOf] = served === pinned ? ['text', String] : ['exports', exportsOf];

test(`"npm run schemas" on Kubernetes 1.${served} gives the committed ${compared}`, async () => {
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [join(root, 'tools/schemas/main.ts'), '--print'],
    { env: process.env },
  );
  expect(partOf(stdout)).toEqual(partOf(generated));
});

async function stableKinds() {
  const services = await api.json<{ items }>('GET', '/apis/apiregistration.k8s.io/v1/apiservices', {
    query: { labelSelector: 'kube-aggregator.kubernetes.io/automanaged=onstart' },
  });
  // The group that lists the built-in groups is not among them.
  const groups = [
    ...services.items.map(({ spec }) => spec),
    { group: 'apiregistration.k8s.io', version: 'v1' },
  ];
  const kinds: Record<string, string | boolean>[] = [];
  for (const { group, version } of groups.filter(({ version }) => /^v\d+$/.test(version))) {
    const apiVersion = group ? `${group}/${version}` : version;
    const { resources } = await api.json<{ resources }>('GET', group ? `/apis/${apiVersion}` : '/api/v1');
    for (const { kind, name, namespaced, verbs } of resources)
      if (verbs.includes('watch')) kinds.push({ apiVersion, kind, plural: name, namespaced });
  }
  return kinds;
}

test('the runtime exports every stable kind that can be watched, with its version, plural and scope', async () => {
  const secondViews = ['events.k8s.io/v1', 'autoscaling/v1'];
  const kinds = (await stableKinds()).filter(({ apiVersion }) => !secondViews.includes(String(apiVersion)));
  // A newer server has kinds that the pinned version lacks.
  const known = kinds.filter(({ kind }) => served <= pinned || String(kind) in runtime);
  expect(known.length).toBeGreaterThan(45);
  expect(runtime).toMatchObject(Object.fromEntries(known.map((names) => [names.kind, names])));
});
