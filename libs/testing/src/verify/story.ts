import { hash } from 'node:crypto';
import type { TestNamespace } from '../cluster/cluster.ts';
import { messageOf } from '../system/errors.ts';
import type { Expectation } from './expectation.ts';
import type { RunContext } from './run.ts';
import type { StepWrite } from './writes.ts';

/** What users do, step by step and by name. Each run of it has a new namespace. */
export type Story = Record<string, (namespace: TestNamespace) => Promise<unknown>>;

/** A story, and what its undisturbed runs have shown. */
export interface Rehearsed {
  context: RunContext;
  story: Story;
  expectation: Expectation;
  writes: StepWrite[];
  /** By step, the descriptions of its calls of `pass.effect`. */
  effectsIn: Record<string, string[]>;
  /** The steps at whose end a Job is unfinished. */
  stepsLeavingJobs: string[];
}

/** One run of a story in which something goes wrong. */
export interface Trial {
  title: string;
  /** Throws if the operator breaks a rule. Returns a remark if the run has shown less than it was meant to. */
  run: () => Promise<string | undefined>;
}

export const didNotCome = 'that moment did not come';

/** Picks `count` of the items at random. The same seed picks the same titles, whatever the order of the items. */
export function pick<T>(items: T[], count: number, seed: number, titleOf: (item: T) => string): T[] {
  const rank = (item: T): string => hash('sha256', `${seed} ${titleOf(item)}`);
  return items.toSorted((a, b) => rank(a).localeCompare(rank(b))).slice(0, count);
}

export function failure(when: string, problem: unknown): Error {
  return new Error(`The operator is not safe: ${when}.\n\n${messageOf(problem)}`);
}
