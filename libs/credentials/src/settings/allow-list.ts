import { reject, setting, type Setting } from '@windlass/runtime';
import { z } from 'zod';

/** The names that the resources of a namespace may ask for. */
export interface AllowList {
  /** Ignores case, as most servers do. */
  allows: (name: string, namespace: string) => boolean;
  /** Rejects with `InvalidSpec`, and names the spec's field and the setting. */
  assertAllows(field: string, name: string, namespace: string): void;
}

/** Declares a variable that lists patterns with `*` and `{namespace}`, between commas. With none, nothing is allowed. */
export function allowListSetting(
  variable: string,
  options: { description: string; default?: string },
): Setting<AllowList> {
  const named = allowList.transform(({ allows }): AllowList => ({
    allows,
    assertAllows(field, name, namespace) {
      if (!allows(name, namespace))
        reject('InvalidSpec', `${field}: ${variable} does not allow "${name}" in namespace ${namespace}`);
    },
  }));
  return setting.env(variable, named, options);
}

const placeholder = '{namespace}';
/** Control and format characters. A server may skip them or stop at them, and so use a name that was never allowed. */
const invisible = /[\p{Cc}\p{Cf}]/u;

export const allowList: z.ZodType<Pick<AllowList, 'allows'>> = z
  .string()
  .default('')
  .transform((text, context) => {
    const patterns = text
      .split(/[,\n]/)
      .map((pattern) => pattern.trim().toLowerCase())
      .filter(Boolean);
    for (const pattern of patterns) {
      const problem = problemIn(pattern);
      if (problem) context.addIssue(`"${pattern}" ${problem}`);
    }
    return {
      allows: (name: string, namespace: string) =>
        !invisible.test(name) &&
        patterns.some((pattern) => matches(pattern.replaceAll(placeholder, namespace), name.toLowerCase())),
    };
  });

function problemIn(pattern: string): string | undefined {
  if (/[{}]/.test(pattern.replaceAll(placeholder, ''))) return `has a placeholder other than ${placeholder}`;
  if (!pattern.includes(placeholder) || !pattern.includes('*')) return undefined;

  // The namespace must lie between one end of the name and a character that no namespace has. Otherwise two
  // namespaces can match one name: `{namespace}-*` matches `team-a-admins` in both `team` and `team-a`.
  const parts = pattern.replaceAll(placeholder, 'N').split('*');
  if (/N.*[^Na-z0-9-]/.test(parts[0] ?? '') || /[^Na-z0-9-].*N/.test(parts.at(-1) ?? '')) return undefined;
  return `lets one namespace match another's names. Write ${placeholder}.* or *.${placeholder}: no namespace has a dot`;
}

/** This avoids regular expressions, because with several `*` a long name could make one backtrack for hours. */
function matches(pattern: string, name: string): boolean {
  const [first = '', ...middle] = pattern.split('*');
  const last = middle.pop();
  if (last === undefined) return name === first;
  if (!name.startsWith(first)) return false;
  let position = first.length;
  for (const literal of middle) {
    const found = name.indexOf(literal, position);
    if (found < 0) return false;
    position = found + literal.length;
  }
  return name.slice(position).endsWith(last);
}
