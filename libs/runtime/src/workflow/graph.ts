import { dependentsIn, type Needs, type Values } from '../dependents/need.ts';
import { absent, type Outcome } from '../outcome/outcome.ts';

/** A dependent, as far as order is concerned. Each comes after all that it needs. */
export interface GraphNode {
  id: string;
  needs: Needs;
}

export type Outcomes = Map<string, Outcome>;

/** What to do with a node. Neither may reject. */
export interface Actions<Node> {
  /** Ends as `absent` if the node is switched off. */
  advance(node: Node, values: Values): Promise<Outcome>;
  /** Ends as `absent` once the node is really gone. */
  remove(node: Node): Promise<Outcome>;
  /** Runs when a node turns out to be switched off, before those that need it. Ends as `absent` unless it fails. */
  switchOff?(node: Node): Promise<Outcome>;
  /** Returns the key of a `runs` node's last success, if it has had one. */
  lastSucceeded?: (id: string) => string | undefined;
}

/** Advances each node as soon as its needs allow, then removes those that are switched off, last first. */
export async function converge<Node extends GraphNode>(
  nodes: Node[],
  actions: Actions<Node>,
): Promise<Outcomes> {
  const outcomes: Outcomes = new Map(nodes.map(({ id }) => [id, absent]));
  const ended = new Map<string, Promise<void>>();
  const advance = async (node: Node): Promise<void> => {
    for (const needed of dependentsIn(node.needs)) await ended.get(needed);
    const resolved = resolve(node.needs, outcomes, actions.lastSucceeded);
    let outcome = resolved.state === 'ready' ? await actions.advance(node, resolved.value) : resolved;
    if (outcome.state === 'absent' && actions.switchOff) outcome = await actions.switchOff(node);
    outcomes.set(node.id, outcome);
  };
  for (const node of nodes) ended.set(node.id, advance(node));
  await Promise.all(ended.values());

  const switchedOff = nodes.filter(({ id }) => outcomes.get(id)?.state === 'absent');
  if (switchedOff.length > 0) {
    for (const [id, outcome] of await removeAll(switchedOff, actions)) outcomes.set(id, outcome);
  }
  return outcomes;
}

/** Removes each node once all of these that need it are gone. */
export async function removeAll<Node extends GraphNode>(
  nodes: Node[],
  actions: Pick<Actions<Node>, 'remove'>,
): Promise<Outcomes> {
  const removals = new Map<string, Promise<Outcome>>();
  const remove = async (node: Node): Promise<Outcome> => {
    for (const { id, needs } of nodes) {
      if (!dependentsIn(needs).includes(node.id) || (await removals.get(id))?.state === 'absent') continue;
      return { state: 'waiting', message: `Waiting until ${id} is removed`, blockedBy: id };
    }
    return actions.remove(node);
  };
  for (const node of nodes.toReversed()) removals.set(node.id, remove(node));

  const outcomes: Outcomes = new Map();
  for (const [id, removal] of [...removals].reverse()) outcomes.set(id, await removal);
  return outcomes;
}

/** The values of the needs that name dependents, or why there are none. Absence outranks waiting. */
export function resolve(
  needs: Needs,
  outcomes: ReadonlyMap<string, Outcome>,
  lastSucceeded?: Actions<unknown>['lastSucceeded'],
): Outcome<Values> {
  const values: Values = {};
  let blockedBy: string | undefined;
  for (const [name, { source }] of Object.entries(needs)) {
    if (source.type === 'access') continue;
    const outcome = outcomes.get(source.dependent) ?? absent;
    const isRun = source.type === 'lastSucceeded' && outcome.state !== 'absent';
    const lastKey = isRun ? lastSucceeded?.(source.dependent) : undefined;
    if (source.type === 'outcome') values[name] = outcome;
    else if (lastKey !== undefined) values[name] = lastKey;
    else if (outcome.state === 'ready') values[name] = outcome.value;
    else if (outcome.state !== 'absent') blockedBy ??= source.dependent;
    else if (source.type === 'output') return absent;
  }
  return blockedBy
    ? { state: 'waiting', message: `Waiting for ${blockedBy}`, blockedBy }
    : { state: 'ready', value: values };
}
