import { expect, test } from '@jest/globals';
import { defineKind, Deployment, type KubeObject } from '@windlass/runtime';
import { RequestError, sharedCluster, uniqueName } from '@windlass/testing';
import * as fc from 'fast-check';
import { Claims } from '../../../libs/runtime/src/fields/claims.ts';
import { isApplied } from '../../../libs/runtime/src/fields/managed-fields.ts';
import { mergeFields } from '../../../libs/runtime/src/fields/merge-fields.ts';
import { partsAround, requestFor } from '../../../libs/runtime/src/fields/patch-request.ts';

/** `FIELDS_RUNS=1000 FIELDS_SEED=2` searches further than CI does. */
const search = { numRuns: Number(process.env.FIELDS_RUNS ?? 30), seed: Number(process.env.FIELDS_SEED ?? 1) };

const text = { type: 'string' };
const map = { type: 'object', additionalProperties: text };
const named = { type: 'object', required: ['name'], properties: { name: text, value: text } };
const list = (items, type, keys?) => ({
  type: 'array',
  items,
  'x-kubernetes-list-type': type,
  'x-kubernetes-list-map-keys': keys,
});
const port = {
  type: 'object',
  required: ['port'],
  properties: {
    port: { type: 'integer' },
    protocol: { ...text, default: 'TCP' },
    name: text,
    options: map,
    hosts: list(named, 'atomic'),
  },
};
const properties = {
  byKey: map,
  wholeMap: { ...map, 'x-kubernetes-map-type': 'atomic' },
  wholeList: list(named, 'atomic'),
  byName: list(named, 'map', ['name']),
  byPort: list(port, 'map', ['port', 'protocol']),
  set: list(text, 'set'),
};
const Medley = defineKind({ group: 'fields.test.windlass.dev', version: 'v1', kind: 'Medley' });
const openAPIV3Schema = { type: 'object', properties: { spec: { type: 'object', properties } } };

const cluster = await sharedCluster();
await cluster.install([
  {
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${Medley.plural}.${Medley.group}` },
    spec: {
      group: Medley.group,
      scope: 'Namespaced',
      names: { kind: Medley.kind, plural: Medley.plural },
      versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema } }],
    },
  },
]);
const namespace = await cluster.namespace();

const some = (fields, ...requiredKeys) => fc.record(fields, { requiredKeys, noNullPrototype: true });
const few = (entry, selector?) => fc.uniqueArray(entry, { maxLength: 2, selector });
const name = fc.constantFrom('a', 'b', 'c');
const byName = (entry) => entry.name;

/** A value is either one that every writer may choose, or marked as one writer's own. */
const valueBy = (writer) => fc.constantFrom('common', `${writer}-1`, `${writer}-2`);
const mapOf = (value) => some({ x: value, y: value });
const namedList = (value) => few(some({ name, value }, 'name'), byName);

function medleyBy(writer) {
  const value = valueBy(writer);
  const protocol = fc.constantFrom('TCP', 'UDP');
  const entry = {
    port: fc.constantFrom(1, 2),
    protocol,
    name: value,
    options: mapOf(value),
    hosts: namedList(value),
  };
  const spec = some({
    byKey: mapOf(value),
    wholeMap: mapOf(value),
    wholeList: namedList(value),
    byName: namedList(value),
    byPort: few(some(entry, 'port', 'protocol'), (each) => each.port),
    set: few(value),
  });
  return some({ metadata: some({ labels: mapOf(value) }), spec }, 'spec');
}

function deploymentBy(writer) {
  const value = valueBy(writer);
  const env = few(some({ name, value }, 'name'), byName);
  const ports = few(
    some({ containerPort: fc.constantFrom(1, 2) }, 'containerPort'),
    (each) => each.containerPort,
  );
  const empty = fc.constant({});
  const container = some(
    { name: fc.constant('main'), env, ports, args: few(value), resources: empty },
    'name',
  );
  const pod = some({
    containers: fc.tuple(container),
    nodeSelector: mapOf(value),
    imagePullSecrets: few(some({ name }, 'name'), byName),
    volumes: few(some({ name, emptyDir: empty }, 'name', 'emptyDir'), byName),
    tolerations: few(some({ key: value }, 'key'), (each) => each.key),
    securityContext: some({ runAsUser: fc.constantFrom(0, 1) }),
  });
  const template = some({ metadata: some({ annotations: mapOf(value) }), spec: pod }, 'spec');
  return some({ spec: some({ template }, 'template') }, 'spec');
}

const labels = { app: 'fields' };
const template = { metadata: { labels }, spec: { containers: [{ name: 'main', image: 'main' }] } };
const kinds = [
  { kind: Medley, fieldsBy: medleyBy, start: { spec: {} } },
  {
    kind: Deployment,
    fieldsBy: deploymentBy,
    start: { spec: { replicas: 0, selector: { matchLabels: labels }, template } },
  },
];

/** The values that the server itself says are other managers', by manager and path. Empty ones are placeholders. */
function valuesOfOthers(object, manager) {
  const entryAt = (entries, element) => {
    const key = JSON.parse(element.slice(2));
    const fits = (entry) => Object.entries(key).every(([field, value]) => entry[field] === value);
    return entries?.find((entry) => (element.startsWith('v:') ? entry === key : fits(entry)));
  };
  const leaves = (set, value, path) =>
    Object.keys(set).length === 0
      ? [[path, JSON.stringify(value)]]
      : Object.keys(set).flatMap((element) => {
          if (element === '.') return [];
          const inner = element.startsWith('f:') ? value?.[element.slice(2)] : entryAt(value, element);
          return leaves(set[element], inner, `${path} ${element}`);
        });
  const others = (object.metadata.managedFields ?? []).filter((entry) => entry.manager !== manager);
  const all = others.flatMap((entry) =>
    leaves(entry.fieldsV1, object, `${entry.manager} ${entry.operation}`),
  );
  return Object.fromEntries(all.filter(([, value]) => value && !['{}', '[]'].includes(value)));
}

/** A claim on `{}` or `[]` stays where others then fill it in, so only these maps and lists are anybody's as a whole. */
const isWhole = ([path, value]) =>
  !/^[{[]/.test(value) || /(wholeMap|wholeList|hosts|nodeSelector|args|tolerations)$/.test(path);
const wholeValuesOfOthers = (object, manager) =>
  Object.fromEntries(Object.entries(valuesOfOthers(object, manager)).filter(isWhole));

/** The managers that the server names when it is asked for an apply without force. */
async function serverConflicts(kind, object, manager, fields) {
  try {
    await namespace.apply(kind, object.metadata.name, fields, { manager, dryRun: true });
    return [];
  } catch (error) {
    if (!(error instanceof RequestError) || error.status !== 409) throw error;
    return [...error.message.matchAll(/with "([^"]+)"/g)]
      .map(([, name]) => name)
      .filter((name) => name !== manager);
  }
}

/** What the runtime does for a `patches` dependent. */
async function merged(kind, object: KubeObject, manager, fields) {
  const guess = mergeFields(object, fields, { manager });
  if (!guess.guessed) return guess;
  const { held } = mergeFields(object, undefined, { manager, keepUnwanted: true });
  const probe = { manager: 'probe', force: true, dryRun: true };
  const answer = await namespace.apply(
    kind,
    object.metadata.name,
    partsAround(object, fields ?? {}, held),
    probe,
  );
  return mergeFields(object, fields, {
    manager,
    shape: Claims.of(answer, (entry) => entry.manager === 'probe'),
  });
}

function send(kind, object, manager, { type, body }) {
  const { name } = object.metadata;
  if (type === 'apply') return namespace.apply(kind, name, body, { manager, force: true });
  return namespace.patch(kind, name, body, { manager });
}

/** The server refuses a plain apply that empties a map in a custom resource. `ownership/repair.spec.ts` has the runtime's answer. */
function unlessEmptied(error: unknown) {
  if (!String(error).includes('Invalid value: "null"')) throw error;
  return undefined;
}

async function expectPatchToHold(kind, before, manager, fields) {
  const plan = await merged(kind, before, manager, fields);
  if (plan.conflicts.length > 0) {
    expect(await serverConflicts(kind, before, manager, fields)).not.toEqual([]);
    return before;
  }
  const request = requestFor(before, manager, plan);
  const after = request ? await send(kind, before, manager, request) : before;

  expect(wholeValuesOfOthers(after, manager)).toMatchObject(wholeValuesOfOthers(before, manager));
  // Whatever we wanted is there: the server's own merge of it adds no value.
  const probe = { manager: 'probe', force: true, dryRun: true };
  const withWanted = fields ? await namespace.apply(kind, before.metadata.name, fields, probe) : after;
  expect(unordered(withWanted.spec)).toEqual(unordered(after.spec));
  // And what we no longer want is gone, unless it is inside a value that somebody has since made their own.
  const adopted = Object.values(wholeValuesOfOthers(after, manager)).join();
  const stored = JSON.stringify([after.spec, after.metadata.labels]);
  for (const own of [`${manager}-1`, `${manager}-2`].filter((value) => !adopted.includes(value)))
    expect([own, stored.split(own).length]).toEqual([own, JSON.stringify(fields ?? {}).split(own).length]);
  return after;
}

function unordered(value) {
  if (Array.isArray(value)) return value.map((entry) => JSON.stringify(unordered(entry))).sort();
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, unordered(inner)]));
}

test.concurrent.each(kinds)(
  "patches of a $kind.kind set and release our values, and lose none of anybody else's",
  async ({ kind, fieldsBy, start }) => {
    const stepBy = (manager, how) =>
      fc.record({ manager: fc.constant(manager), how: fc.constant(how), fields: fieldsBy(manager) });
    const step = fc.oneof(
      stepBy('red', 'patch'),
      stepBy('blue', 'patch'),
      stepBy('helm', 'apply'),
      stepBy('kubectl', kind === Medley ? 'merge' : 'apply'),
    );
    const property = fc.property(fc.array(step, { minLength: 2, maxLength: 7 }), async (steps) => {
      let object = await namespace.create(kind, uniqueName('patched'), start as never);
      for (const { manager, how, fields } of steps) {
        if (how === 'patch') object = await expectPatchToHold(kind, object, manager, fields);
        else
          object =
            (await send(kind, object, manager, { type: how, body: fields }).catch(unlessEmptied)) ?? object;
      }
      for (const manager of ['red', 'blue'])
        object = await expectPatchToHold(kind, object, manager, undefined);
    });
    await fc.assert(property, search);
  },
);

test.concurrent.each(kinds)(
  'what we believe that we hold of an owned $kind.kind agrees with the server',
  async ({ kind, fieldsBy, start }) => {
    const rounds = fc.array(fc.tuple(fieldsBy('owner'), fieldsBy('helm')), { minLength: 1, maxLength: 3 });
    const property = fc.property(rounds, async (steps) => {
      const { name } = (await namespace.create(kind, uniqueName('owned'), start as never)).metadata;
      const apply = (fields, manager, dryRun = false) =>
        namespace.apply(kind, name, fields, { manager, force: true, dryRun });
      const holds = (object, fields) => isApplied(fields, object, 'owner');
      let last;
      for (const [ours, theirs] of steps) {
        const edited =
          (await apply(theirs, 'helm').catch(unlessEmptied)) ?? (await namespace.get(kind, name));
        // If we see no need for an apply, the server would make nothing of one.
        for (const fields of [last, ours].filter((each) => each && holds(edited, each)))
          expect(unordered((await apply(fields, 'owner', true)).spec)).toEqual(unordered(edited.spec));
        const applied = await apply(ours, 'owner').catch(unlessEmptied);
        if (!applied) continue;
        last = ours;
        // Of an empty map or list that others have filled in, managedFields cannot tell whether it is one value.
        expect(holds(applied, ours) || /\{\}|\[\]/.test(JSON.stringify(ours))).toBe(true);
      }
    });
    await fc.assert(property, search);
  },
);

test.concurrent.each([{}, { disk: 'ssd' }])(
  "%j conflicts with somebody else's larger map, where the server treats that as one value",
  async (wanted) => {
    const withSelector = (nodeSelector) => ({ spec: { template: { spec: { nodeSelector } } } }) as never;
    const { name } = (await namespace.create(Deployment, uniqueName('selected'), kinds[1]!.start as never))
      .metadata;
    const theirs = withSelector({ disk: 'ssd', zone: 'a' });
    const object = await namespace.apply(Deployment, name, theirs, { manager: 'helm' });

    const { conflicts } = await merged(Deployment, object, 'red', withSelector(wanted));

    expect(conflicts).toEqual([['spec', 'template', 'spec', 'nodeSelector']]);
  },
);

test.concurrent('empty values that the server leaves out need no second apply', async () => {
  const containers = [{ name: 'main', image: 'main', env: [], args: [], resources: {}, workingDir: '' }];
  const pod = { containers, volumes: [], nodeSelector: {}, hostPID: false };
  const fields = {
    spec: { replicas: 0, selector: { matchLabels: labels }, template: { ...template, spec: pod } },
  };

  const applied = await namespace.apply(Deployment, 'empties', fields, { manager: 'owner' });

  expect(isApplied(fields, applied, 'owner')).toBe(true);
});
