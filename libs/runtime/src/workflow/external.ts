import { call } from '../controller/outcome.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import { ask, type AnyCallback, type Behaviour, type Turn } from './dependent.ts';

interface Observation {
  id: unknown;
  current: unknown;
}

interface ExternalOptions {
  id?: (primary: KubeObject) => unknown;
  observe: AnyCallback<unknown, { id: unknown }>;
  apply: AnyCallback<unknown, Observation>;
  delete: AnyCallback<void, Observation>;
}

export function external(primary: Kind, options: ExternalOptions): Behaviour {
  async function observe(turn: Turn): Promise<Observation> {
    const id = await call(() => options.id?.(turn.view.primary));
    return { id, current: await ask(turn, options.observe, { id }) };
  }

  /** Nothing outside Kubernetes can refuse a late write, so this is the last point at which to stop one. */
  function assertMayWrite({ pass }: Turn): void {
    pass.deadline.assertActive();
    pass.environment.assertLeading();
  }

  return {
    demands: [{ kind: primary, verbs: ['patch'] }],
    polled: true,
    async converge(turn) {
      const observation = await observe(turn);
      // As late as possible: a primary that never got this far can be deleted while the server is down.
      await turn.pass.setFinalizer(true);
      assertMayWrite(turn);
      return ask(turn, options.apply, observation);
    },
    async remove(turn) {
      if (!turn.pass.hasFinalizer) return;
      const observation = await observe(turn);
      assertMayWrite(turn);
      if (observation.current !== undefined) await ask(turn, options.delete, observation);
    },
  };
}
