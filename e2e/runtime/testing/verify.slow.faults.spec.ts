import { expect, test } from '@jest/globals';
import { Secret } from '@windlass/runtime';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { CrashCase } from '../fixtures/crash-bugs.ts';
import { fixture } from '../support/fixture.ts';
import { filesFor, temporaryFolder } from '../support/folder.ts';

const [cluster, crashBugs, folder] = await Promise.all([
  sharedCluster(),
  fixture('crash-bugs'),
  temporaryFolder(),
]);
await cluster.install(crashBugs.crds);

function verify(lesson, hasBug, options = {}) {
  const story = {
    create: (namespace) => namespace.create(CrashCase, 'mine', { spec: { lesson, hasBug } }),
    ...(['rotate', 'memory'].includes(lesson) && {
      edit: (namespace) => namespace.patch(CrashCase, 'mine', { spec: { edition: 'second' } }),
    }),
    ...(lesson === 'delete' && { delete: (namespace) => namespace.delete(CrashCase, 'mine') }),
  };
  return verifyOperator(cluster, crashBugs, {
    story,
    externalState: filesFor(folder),
    mishaps: [],
    env: { EXTERNAL_FOLDER: folder },
    ...options,
  });
}

// Each is tried with just the fault that shows its bug. `WINDLASS_VERIFY=all` tries the corrected ones with all.
test.concurrent.each([
  ['token', 'watch held back', /After a restart .* "patch secrets token"/],
  [
    'create',
    'killed before',
    /killed before the write "patch crashcases\/status mine" in the step "create"[^]*The external system: made-1 is ".*", and should be missing/,
  ],
  [
    'record',
    'response lost',
    /response was lost to the write "patch crashcases\/status mine"[^]*The external system: welcome is missing, and should be "sent"/,
  ],
  [
    'password',
    'killed before',
    /killed before the write "patch secrets password"[^]*The external system: account should be the same as Secret password: data.password/,
  ],
  ['rotate', 'killed before', /in the step "edit"[^]*data.password should have got a new value/],
  ['memory', 'response lost', /with a restart after each step, "edit" ended in another state/],
  ['halves', 'killed after an effect', /after the effect "Create the user"[^]*rights is missing/],
  [
    'delete',
    'killed before',
    /killed before the write "patch crashcases mine" in the step "delete"[^]*CrashCase mine should not exist/,
  ],
])(
  'the bug "%s" is caught and named, and its correction passes',
  async (lesson, fault, message) => {
    const twin = process.env.WINDLASS_VERIFY === 'all' ? {} : { faults: [fault] };
    const [{ possible, struck }] = await Promise.all([
      verify(lesson, false, twin),
      expect(verify(lesson, true, { faults: [fault] })).rejects.toThrow(message),
    ]);
    expect([struck, struck > 0]).toEqual([possible, true]);
  },
  600_000,
);

test.concurrent('what a deletion leaves in the external system is an error', async () => {
  const story = {
    async create(namespace) {
      await namespace.create(Secret, 'the-users-own');
      await namespace.create(CrashCase, 'mine', { spec: { lesson: 'record', hasBug: false } });
    },
    delete: (namespace) => namespace.delete(CrashCase, 'mine'),
  };
  await expect(verify('record', false, { story })).rejects.toThrow('The external system still has welcome');
});

test.concurrent("so is what a namespace's deletion leaves there", async () => {
  await expect(verify('record', false, { faults: [], mishaps: ['namespace deleted'] })).rejects.toThrow(
    /"namespace deleted" after the step "create"[^]*The external system still has welcome/,
  );
});
