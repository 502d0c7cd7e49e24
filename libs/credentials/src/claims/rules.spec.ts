import { expect, test } from '@jest/globals';
import { inNamespace } from './notes.ts';
import { claimsToTakeOver } from './rules.ts';

const owner = 'prod/team-a/shop';
const released = { owner, state: 'active' as const, seals: ['seal'], notes: [] };
const inUse = { title: '', exists: true, isMarked: false, isLocked: false, hashes: [{ text: 'hash' }] };

/** The names of what a resource in this namespace would take, when the claims are these. */
async function taken(namespaceUid, { main, further = main, data = main }, hasPassword = true) {
  const things = {
    data: { name: 'data', title: '', exists: true, isMarked: false, claim: data },
    accounts: [
      { ...inUse, name: 'main', claim: main },
      { ...inUse, name: 'further', claim: further },
    ],
  };
  const result = await claimsToTakeOver({ owner, namespaceUid }, things, () => Promise.resolve(hasPassword));
  return result.things.map(({ name }) => name);
}

test('the password takes all claims to another namespace, and that of the main account last', async () => {
  const main = inNamespace(released, 'first');
  expect(await taken('second', { main })).toEqual(['further', 'data', 'main']);
  expect(await taken('second', { main }, false)).toEqual([]);
});

test('a namespace that has lost a claim does not get it back with the password', async () => {
  const main = inNamespace(inNamespace(released, 'first'), 'second');
  expect(await taken('first', { main })).toEqual([]);
  expect(await taken('third', { main })).toHaveLength(3);
});

test('after a crash halfway, the password takes the rest', async () => {
  expect(await taken('ours', { main: released, further: inNamespace(released, 'ours') })).toEqual([
    'data',
    'main',
  ]);
});

test("one account's password is no proof for data that is a third namespace's", async () => {
  const claims = { main: inNamespace(released, 'first'), data: inNamespace(released, 'third') };
  expect(await taken('second', claims)).toEqual(['further', 'main']);
});
