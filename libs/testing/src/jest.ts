/** For Jest's `setupFilesAfterEnv`: adds the matchers, and cleans up after each spec file. */
import { inspect } from 'node:util';
import { afterAll, expect } from '@jest/globals';
import type { KubeObject } from '@windlass/runtime';
import { usesContainers } from './backend.ts';
import { describeConditions, hasCondition, type ConditionMatch } from './cluster/conditions.ts';
import { containerServers } from './kind/load.ts';
import { stopEverything } from './system/lifetime.ts';

declare module 'expect' {
  // eslint-disable-next-line @typescript-eslint/no-unused-vars -- A merged interface repeats its parameters.
  interface Matchers<R, T> {
    /** The object is Ready with its current spec. */
    toBeReady(): R;
    /** The object has this condition for its current spec. */
    toHaveCondition(match: ConditionMatch): R;
  }
}

function toHaveCondition(
  object: KubeObject,
  match: ConditionMatch,
): { pass: boolean; message: () => string } {
  const pass = hasCondition(object, match);
  const claim = `${object.kind} ${object.metadata.name} ${pass ? 'not ' : ''}to have ${inspect(match)}`;
  return { pass, message: () => `Expected ${claim}.\n${describeConditions(object)}` };
}

expect.extend({
  toHaveCondition,
  toBeReady: (object: KubeObject) => toHaveCondition(object, { type: 'Ready', status: 'True' }),
});

// Load Testcontainers now, because Jest refuses a dynamic import once any concurrent test has ended.
if (usesContainers()) await containerServers();

afterAll(stopEverything, 180_000);
// For jest-environment.ts, which runs outside the spec's own copy of the kit.
Reflect.set(globalThis, Symbol.for('windlass.stopEverything'), stopEverything);
