import { expect, test } from '@jest/globals';
import { customResource, mutates, Pod, validates } from '@windlass/runtime';
import { z } from 'zod';
import { crds } from './crd/crds.ts';
import { kustomizeFiles } from './kustomize-files.ts';
import { webhooks } from './webhooks.ts';

const spec = z.object({ color: z.string() });
const same = (each) => each;
const kindWith = (versions?) =>
  customResource({ group: 'a.dev', version: 'v1', kind: 'Lamp', spec, versions });
const operatorWith = (parts) => ({ name: 'lamps', controllers: [], ...parts });

test('an operator whose versions have no converters has nothing of webhooks in any file', () => {
  const files = kustomizeFiles(operatorWith({ kinds: [kindWith({ v1beta1: { spec } })] }));
  expect(files.get('deploy/crd.yaml')).toContain('v1beta1');
  expect([...files].join()).not.toMatch(/webhook|secrets|customresourcedefinitions|9443/i);
});

test('converters need a Service, and a hook for objects that are too large', () => {
  const operator = operatorWith({
    kinds: [kindWith({ v1beta1: { spec, toStorage: same, fromStorage: same } })],
  });
  expect(webhooks(operator).map(({ kind }) => kind)).toEqual(['Service', 'ValidatingWebhookConfiguration']);
  expect(crds(operator, { namespace: 'home' })).toMatchObject([
    {
      spec: {
        conversion: { webhook: { clientConfig: { service: { name: 'lamps-webhooks', namespace: 'home' } } } },
      },
    },
  ]);
});

test("only a hook on somebody else's kind leaves out kube-system and the operator's namespace", () => {
  const namespaceSelector = { matchExpressions: [{ key: 'lit', operator: 'Exists' }] };
  const hooks = [
    mutates(Pod, { namespaceSelector }, () => undefined),
    validates(kindWith(), () => undefined),
  ];
  const [, mutating, validating] = webhooks(operatorWith({ webhooks: hooks }), { namespace: 'home' });
  expect(mutating.webhooks[0].namespaceSelector.matchExpressions).toEqual([
    { key: 'lit', operator: 'Exists' },
    { key: 'kubernetes.io/metadata.name', operator: 'NotIn', values: ['kube-system', 'home'] },
  ]);
  expect(validating.webhooks[0].namespaceSelector).toBeUndefined();
});

test.each([
  [{ V2: { spec } }, 'Lamp: V2: a version must start with a letter'],
  [{ v2: { spec, deprecated: 'two\nlines' } }, 'Lamp: v2: "deprecated" must be one line'],
  [{ v2: { spec: z.object({ at: z.date() }) } }, 'Lamp: v2: spec.at'],
  [{ v2: { spec, selectableFields: ['.spec.size'] } }, /Lamp: v2: .*spec\.size/],
])('a version that a CRD cannot hold is refused by name (%#)', (versions, message) => {
  expect(() => crds(operatorWith({ kinds: [kindWith(versions)] }))).toThrow(message);
});
