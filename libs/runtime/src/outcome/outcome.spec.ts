import { expect, test } from '@jest/globals';
import { problemOf } from './halt.ts';
import { absent, mostUrgent, waiting } from './outcome.ts';

test('Ready gives the cause, not the dependent that it blocks', () => {
  const blocked = { ...waiting('Waiting until Deployment is removed'), blockedBy: 'Deployment' };
  const cause = waiting('Waiting until Deployment x/a is gone');
  expect(mostUrgent([blocked, absent, cause])).toBe(cause);
});

test("a problem that needs a person comes first, and an author's own rejection counts as InvalidSpec", () => {
  const [own, conflict] = ['OverQuota', 'Conflict'].map((reason) => ({
    state: 'rejected' as const,
    reason,
    message: '',
  }));
  const problems = [waiting('', 'Provisioning'), problemOf(new Error()), conflict!, own!];
  const firsts = [1, 2, 3, 4].map((count) => mostUrgent(problems.slice(0, count))?.reason);
  expect(firsts).toEqual(['Provisioning', 'Failed', 'Conflict', 'OverQuota']);
});
