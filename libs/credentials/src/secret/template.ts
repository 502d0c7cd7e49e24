import { reject, withRules } from '@windlass/runtime';
import { z } from 'zod';
import { rotationKeys } from './stored-rotation.ts';

const placeholder = /\{\{([^{}]*)\}\}/;
/** For all templates together, once they are filled in. A Secret holds 1 MiB. */
const maxKibibytes = 512;
const keyPattern = '^[.]?[-_a-zA-Z0-9][-._a-zA-Z0-9]{0,251}$';
const keyAdvice = 'a key must be letters, digits, dashes, underscores and dots';

/** The spec field, for a Secret that has these keys besides its passwords. */
export function secretTemplate(standardKeys: string[]): z.ZodOptional<z.ZodType<Record<string, string>>> {
  const taken = [...standardKeys, 'password', ...rotationKeys];
  return withRules(
    z.record(z.string(), z.string().max(4096)).meta({ maxProperties: 32 }),
    { rule: `self.all(key, key.matches('${keyPattern}'))`, message: keyAdvice },
    {
      rule: `!${JSON.stringify(taken)}.exists(key, key in self)`,
      message: `a key must not be one that the operator writes: ${taken.join(', ')}`,
    },
  )
    .optional()
    .describe('Further keys for the Secret, built from the standard ones: DATABASE_URL: "{{uri}}?pool=5".');
}

/** Fills in each `{{key}}`, once: braces inside a value, such as a password, stay text. */
export function render(
  templates: Record<string, string>,
  standard: Record<string, string>,
): Record<string, string> {
  const values = new Map(Object.entries(standard));
  let bytes = 0;
  const rendered = Object.entries(templates).map(([key, template]): [string, string] => {
    const refuse = (problem: string): never =>
      reject('InvalidSpec', `spec.secretTemplate.${key}: ${problem}`);
    if (!new RegExp(keyPattern).test(key)) refuse(keyAdvice);
    if (values.has(key) || rotationKeys.includes(key)) refuse('the operator writes this key. Choose another');
    const valueOf = (name: string): string =>
      values.get(name.trim()) ??
      refuse(`{{${name}}} is unknown. Use one of ${[...values.keys()].join(', ')}`);
    // Splitting gives text, a placeholder's name, text, and so on. Each is counted before any are joined.
    const parts = template.split(placeholder).map((part, index) => (index % 2 === 0 ? part : valueOf(part)));
    for (const part of parts) {
      bytes += Buffer.byteLength(part);
      if (bytes > maxKibibytes * 1024)
        refuse(`the templates give over ${maxKibibytes} KiB together. Shorten them`);
    }
    return [key, parts.join('')];
  });
  return Object.fromEntries(rendered);
}
