import type { Column } from '@windlass/runtime';
import { refuse, type OpenApiSchema } from './open-api.ts';

interface PrinterColumn {
  name: string;
  type: string;
  jsonPath: string;
  priority?: number;
}

const ready = '.status.conditions[?(@.type=="Ready")]';

/** The columns of `kubectl get`: Ready, Reason, the author's, Age. */
export function printerColumns(columns: Column[], root: OpenApiSchema): PrinterColumn[] {
  return [
    { name: 'Ready', type: 'string', jsonPath: `${ready}.status` },
    { name: 'Reason', type: 'string', jsonPath: `${ready}.reason` },
    ...columns.map(({ name, jsonPath, wide }) => ({
      name,
      type: columnType(name, jsonPath, root),
      jsonPath,
      ...(wide && { priority: 1 }),
    })),
    { name: 'Age', type: 'date', jsonPath: '.metadata.creationTimestamp' },
  ];
}

function columnType(name: string, jsonPath: string, root: OpenApiSchema): string {
  if (jsonPath.startsWith('.metadata.')) return 'string';
  const steps = jsonPath.match(/\[[^\]]*\]|(\\\.|[^.[])+/g) ?? [];
  const field = steps.reduce<OpenApiSchema | undefined>(
    (parent, step) =>
      parent?.additionalProperties ?? (step.startsWith('[') ? parent?.items : parent?.properties?.[step]),
    root,
  );
  if (!field || !jsonPath.startsWith('.'))
    refuse(jsonPath, `of the column "${name}" is no field: give a path such as .status.userName`);
  if (field.format === 'date-time') return 'date';
  return field.type === 'integer' || field.type === 'number' || field.type === 'boolean'
    ? field.type
    : 'string';
}
