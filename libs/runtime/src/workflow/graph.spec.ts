import { describe, expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { dependentsIn, handleOf, resolve } from '../dependents/need.ts';
import { advanceAll, removeAll } from './graph.ts';

const problems = ['waiting', 'rejected', 'failed'];
const needOf = ({ type, dependent }) =>
  type === 'output' ? handleOf(dependent) : handleOf(dependent)[type]();
const graphs = fc
  .array(
    fc.record({
      edges: fc.array(fc.tuple(fc.nat(), fc.constantFrom('output', 'output', 'optional', 'outcome')), {
        maxLength: 3,
      }),
      ends: fc.constantFrom('ready', 'ready', 'ready', 'absent', ...problems),
      goes: fc.constantFrom('absent', 'absent', 'absent', 'waiting', 'failed'),
      ticks: fc.nat(5),
    }),
    { maxLength: 10, size: 'max' },
  )
  .map((nodes) =>
    nodes.map(({ edges, ...node }, index) => {
      const sources = index === 0 ? [] : edges.map(([to, type]) => ({ type, dependent: `N${to % index}` }));
      const needs = Object.fromEntries(
        sources.map((source, position) => [`need${position}`, needOf(source)]),
      );
      return { ...node, id: `N${index}`, needs, after: dependentsIn(needs), sources };
    }),
  );

/** Runs a graph with uneven delays, and records what happened in order. */
async function trace(nodes, run) {
  const log: string[] = [];
  const given = new Map();
  const act = async (verb, { id, ticks }, state) => {
    log.push(`${verb} ${id}`);
    for (let tick = 0; tick < ticks; tick++) await Promise.resolve();
    log.push(`${verb}d ${id}`);
    return { state, message: id, value: state === 'ready' ? `output of ${id}` : undefined };
  };
  const outcomes = await run(nodes, {
    advance: (node, earlier) => {
      const needs = resolve(node.needs, earlier, {} as never);
      if (needs.state !== 'ready') return needs;
      given.set(node.id, needs.value);
      return act('advance', node, node.ends);
    },
    remove: (node) => act('remove', node, node.goes),
  });
  const before = (first, second) => log.includes(first) && log.indexOf(first) < log.indexOf(second);
  return { log, given, outcomes, before };
}

/** The rules of docs/workflows.md, stated without any concurrency. */
function expectedStates(nodes) {
  const states = new Map();
  for (const { id, sources, ends } of nodes) {
    const binding = sources.filter(({ type }) => type !== 'outcome');
    const off = binding.some(
      ({ type, dependent }) => type === 'output' && states.get(dependent).state === 'absent',
    );
    const blocked = binding.some(({ dependent }) => problems.includes(states.get(dependent).state));
    states.set(id, { runs: !off && !blocked, state: off ? 'absent' : blocked ? 'waiting' : ends });
  }
  return states;
}

function expectLastFirst(nodes, { log, outcomes, before }) {
  for (const { id, goes } of nodes) {
    const users = nodes.filter(({ sources }) => sources.some(({ dependent }) => dependent === id));
    const free = users.every((user) => outcomes.get(user.id).state === 'absent');
    expect(log.includes(`remove ${id}`)).toBe(free);
    expect(outcomes.get(id).state).toBe(free ? goes : 'waiting');
    if (free) expect(users.every((user) => before(`removed ${user.id}`, `remove ${id}`))).toBe(true);
  }
}

describe('on random graphs with random outcomes', () => {
  const check = (rule) => fc.assert(fc.property(graphs, rule), { seed: 5, numRuns: 500 });

  test('a dependent runs exactly when its needs allow, after them, and with their outputs', () =>
    check(async (nodes) => {
      const { given, before } = await trace(nodes, advanceAll);
      const states = expectedStates(nodes);
      for (const { id, sources } of nodes) {
        expect(given.has(id)).toBe(states.get(id).runs);
        for (const [position, { type, dependent }] of given.has(id) ? sources.entries() : []) {
          const { runs, state } = states.get(dependent);
          const value = given.get(id)[`need${position}`];
          expect(before(`advanced ${dependent}`, `advance ${id}`)).toBe(runs);
          if (type === 'outcome') expect(value.state).toBe(state);
          else expect(value).toBe(state === 'ready' ? `output of ${dependent}` : undefined);
        }
      }
    }));

  test('only what is switched off is removed, last first; waiting and failure remove nothing', () =>
    check(async (nodes) => {
      const traced = await trace(nodes, advanceAll);
      const states = expectedStates(nodes);
      const isOff = ({ id }) => states.get(id).state === 'absent';
      expectLastFirst(nodes.filter(isOff), traced);
      for (const { id } of nodes.filter((node) => !isOff(node))) {
        expect(traced.log).not.toContain(`remove ${id}`);
        expect(traced.outcomes.get(id).state).toBe(states.get(id).state);
      }
    }));

  test('cleanup removes a dependent only when all that needed it is really gone', () =>
    check(async (nodes) => expectLastFirst(nodes, await trace(nodes, removeAll))));
});
