/** A primary that counts the custom resources that name it as their owner. */
import { controller, customResource, type Operator } from '@windlass/runtime';
import { z } from 'zod';

const names = { group: 'test.windlass.dev', version: 'v1' };

export const Flock = customResource({
  ...names,
  kind: 'Flock',
  spec: z.object({}),
  status: z.object({ birds: z.int() }),
});

export const Bird = customResource({ ...names, kind: 'Bird', spec: z.object({}) });

const flocks = controller(Flock, (workflow) => {
  const birds = workflow.readsEach('Birds', Bird, { query: () => ({ owned: true }) });
  workflow.step('Count', {
    needs: { birds },
    run: ({ log }, { birds }) => log.info('Counted', { birds: birds.length }),
  });
  workflow.status({ birds }, { birds: ({ birds }) => birds.length });
});

/** Selects nothing. It is here so that the operator ships the CRD. */
const birds = controller(Bird, () => undefined, { select: () => false });

export const operator: Operator = { name: 'test-flocks', controllers: [flocks, birds] };
