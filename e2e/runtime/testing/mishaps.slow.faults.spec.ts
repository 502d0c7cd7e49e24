import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { sharedCluster, verifyOperator } from '@windlass/testing';
import { MishapCase } from '../fixtures/mishap-bugs.ts';
import { fixture } from '../support/fixture.ts';
import { filesFor, temporaryFolder } from '../support/folder.ts';

const [cluster, mishapBugs, folder] = await Promise.all([
  sharedCluster(),
  fixture('mishap-bugs'),
  temporaryFolder(),
]);
await cluster.install(mishapBugs.crds);

const earlierBuild = { bundle: join(folder, 'earlier.mjs') };
await writeFile(
  earlierBuild.bundle,
  `process.env.BUILD = 'earlier'; await import(${JSON.stringify(mishapBugs.bundle)});`,
);

function verify(lesson, hasBug, options = {}) {
  return verifyOperator(cluster, mishapBugs, {
    story: { create: (namespace) => namespace.create(MishapCase, 'mine', { spec: { lesson, hasBug } }) },
    broken: (namespace) => namespace.patch(MishapCase, 'mine', { spec: { size: 'smal' } }),
    earlierBuild,
    externalState: filesFor(folder),
    env: { EXTERNAL_FOLDER: folder },
    faults: [],
    ...options,
  });
}

// Each is tried with just the mishap that shows its bug. `WINDLASS_VERIFY=all` tries the corrected ones with all.
test.concurrent.each([
  ['uid', 'restored', /The external system still has bucket-<uid>/],
  ['once', 'object deleted', /Ready, but:\nThe external system: account should be the same as Secret login/],
  ['status', 'restored without status', /Secret kept: data.password was stored, and then replaced/],
  [
    'defaults',
    'object edited',
    /Ready, but:\nConfigMap settings: data.size is "edited", and should be "small"/,
  ],
  ['when', 'broken', /Secret sized was deleted while the spec was broken/],
  ['drop', 'upgraded', /Ready, but:\nConfigMap legacy should not exist/],
])(
  'the bug "%s" is caught by the mishap "%s", and its correction passes',
  async (lesson, mishap, message) => {
    const twin = process.env.WINDLASS_VERIFY === 'all' ? {} : { mishaps: [mishap] };
    const [{ possible, struck }, error] = await Promise.all([
      verify(lesson, false, twin),
      verify(lesson, true, { mishaps: [mishap] }).catch(String),
    ]);
    expect(error).toMatch(new RegExp(`with "${mishap}".* after the step "create"`));
    expect(error).toMatch(message);
    expect([struck, struck > 0]).toEqual([possible, true]);
  },
  600_000,
);

test.concurrent('a password in status is caught, and the failure does not repeat it', async () => {
  await expect(verify('shown', true)).rejects.toThrow(
    /\n\nThe value of "password" in the Secret shown is in a status\.$/,
  );
});
