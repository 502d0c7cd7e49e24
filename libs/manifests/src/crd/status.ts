import { z } from 'zod';
import { refuseMarks } from './immutable.ts';
import { refuse, type OpenApiSchema } from './open-api.ts';
import { schemaOf } from './schema.ts';

const generation = { type: 'integer', format: 'int64' };

const condition: OpenApiSchema = {
  type: 'object',
  required: ['type', 'status', 'reason', 'message', 'lastTransitionTime'],
  properties: {
    type: { description: 'Ready, or the name of a dependent.', type: 'string' },
    status: {
      description: 'Whether the condition holds.',
      type: 'string',
      enum: ['True', 'False', 'Unknown'],
    },
    reason: { description: 'The cause, in one word.', type: 'string' },
    message: { description: 'What happened, and what to do.', type: 'string' },
    lastTransitionTime: { description: 'When the status last changed.', type: 'string', format: 'date-time' },
    observedGeneration: { description: 'The generation that it describes.', ...generation },
  },
};

const standardFields: Record<string, OpenApiSchema> = {
  observedGeneration: { description: 'The generation that this status describes.', ...generation },
  conditions: {
    description: 'Ready, and one condition for each dependent.',
    type: 'array',
    'x-kubernetes-list-type': 'map',
    'x-kubernetes-list-map-keys': ['type'],
    items: condition,
  },
};

/** The author's status fields, all optional, and the runtime's own. */
export function statusSchema(fields: z.ZodObject = z.object({})): OpenApiSchema {
  const schema = schemaOf(fields, 'status');
  refuseMarks(schema, 'status', 'in a status');
  for (const [name, field] of Object.entries(schema.properties ?? {})) {
    if (name in standardFields) refuse(`status.${name}`, 'is written by the runtime: choose another name');
    if ('default' in field)
      refuse(`status.${name}`, 'has a default, so it could never be cleared: remove it');
  }
  delete schema.required;
  return {
    description: 'What the operator last saw and did.',
    ...schema,
    properties: { ...schema.properties, ...standardFields },
  };
}
