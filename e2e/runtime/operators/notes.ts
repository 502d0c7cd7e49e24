/** The smallest useful operator: a resource, one Secret and a status. */
import { randomUUID } from 'node:crypto';
import { controller, customResource, Secret, secretText, type Operator } from '@windlass/runtime';
import { z } from 'zod';

export const Note = customResource({
  group: 'test.windlass.dev',
  version: 'v1',
  kind: 'Note',
  spec: z.object({ text: z.string().default('hello').describe('What the Secret holds.') }),
  status: z.object({ secretUid: z.string() }),
});

export const notes = controller(Note, (workflow) => {
  const secret = workflow.owns('Secret', Secret, {
    desired: ({ primary, current }) =>
      Secret.of({
        stringData: { text: primary.spec.text, token: secretText(current).token ?? randomUUID() },
      }),
  });
  workflow.status({ secret }, { secretUid: ({ secret }) => secret.metadata.uid });
});

export const operator: Operator = { name: 'test-notes', controllers: [notes] };
