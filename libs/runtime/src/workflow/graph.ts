/**
 * The order of a workflow's dependents. This file knows nothing of Kubernetes: it is given nodes and two actions.
 *
 *     Config ──> Deployment ──> Ingress
 *     Service ────────────────────^
 *
 * Going forward, Config and Service start at once, Deployment when Config is ready, and Ingress when both of its needs
 * are. If Config waits or fails, Deployment and Ingress are blocked, and nothing is removed. If Config is switched off,
 * they are too, and the three are removed in reverse: Ingress, then Deployment, then Config.
 */
import { absent, waiting, type Outcome } from '../outcome/outcome.ts';

/** A dependent, as far as order is concerned. Each comes after all that it needs. */
export interface GraphNode {
  id: string;
  /** The ids of the nodes that it needs. */
  after: string[];
}

export type Outcomes = Map<string, Outcome>;

/** What to do with a node. Neither may reject. */
export interface Actions<Node> {
  /** Is called once all that the node needs has ended. Ends as `absent` if the node is switched off. */
  advance(node: Node, earlier: Outcomes): Promise<Outcome>;
  /** Ends as `absent` once the node is really gone. */
  remove(node: Node): Promise<Outcome>;
}

/** Advances each node as soon as its needs have ended, then removes those that are switched off, last first. */
export async function advanceAll<Node extends GraphNode>(
  nodes: Node[],
  actions: Actions<Node>,
): Promise<Outcomes> {
  const outcomes: Outcomes = new Map();
  const ended = new Map<string, Promise<void>>();
  const advance = async (node: Node): Promise<void> => {
    for (const needed of node.after) await ended.get(needed);
    outcomes.set(node.id, await actions.advance(node, outcomes));
  };
  for (const node of nodes) {
    // This keeps the outcomes in the order of declaration, whichever ends first.
    outcomes.set(node.id, absent);
    ended.set(node.id, advance(node));
  }
  for (const end of ended.values()) await end;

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
    for (const { id, after } of nodes) {
      if (!after.includes(node.id) || (await removals.get(id))?.state === 'absent') continue;
      return { ...waiting(`Waiting until ${id} is removed`), blockedBy: id };
    }
    return actions.remove(node);
  };
  for (const node of nodes.toReversed()) removals.set(node.id, remove(node));

  const outcomes: Outcomes = new Map();
  for (const [id, removal] of [...removals].reverse()) outcomes.set(id, await removal);
  return outcomes;
}
