import { expect, test } from '@jest/globals';
import { whose } from './whose.ts';

const primary = {
  apiVersion: 'a.dev/v1',
  kind: 'App',
  metadata: { name: 'shop', namespace: 'a', uid: 'ours' },
};
const claimant = { primary, name: 'App.a.dev/a/shop', manager: 'op/app/Config' };

const referenceTo = (uid, name = 'shop') => ({
  ownerReferences: [{ controller: true, kind: 'App', name, uid }],
});
const annotated = (owner = claimant.name) => ({ annotations: { 'windlass.dev/owner': owner } });
const labelled = (uid) => ({ labels: { 'windlass.dev/owner-uid': uid } });
const managed = { managedFields: [{ manager: claimant.manager }] };

test.each([
  ['our owner reference', 'ours', { ...referenceTo('ours'), ...annotated('App.a.dev/a/other') }],
  [
    "another primary's owner reference",
    "somebody else's",
    { ...referenceTo('other', 'other'), ...annotated() },
  ],
  ["an earlier namesake's owner reference", "predecessor's", { ...referenceTo('earlier'), ...annotated() }],
  ['the annotation, our label and our manager', 'ours', { ...annotated(), ...labelled('ours'), ...managed }],
  ['the annotation and our label, as a copy has', 'meant for us', { ...annotated(), ...labelled('ours') }],
  ['only the annotation', 'meant for us', annotated()],
  ["another primary's annotation", "somebody else's", { ...annotated('App.a.dev/a/other'), ...managed }],
  ['only our manager', 'meant for us', managed],
  ['only our manager, in another namespace', "somebody else's", { ...managed, namespace: 'b' }],
  ['only an owner label', "somebody else's", labelled('ours')],
  ['no mark, but a deletion timestamp', "somebody else's", { deletionTimestamp: '2030-01-01T00:00:00Z' }],
  ['no mark', "nobody's", {}],
])('an object with %s is %s', (_, expected, metadata) => {
  expect(whose({ metadata: { namespace: 'a', ...metadata } } as never, claimant as never)).toBe(expected);
});
