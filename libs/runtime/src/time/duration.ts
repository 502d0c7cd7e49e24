import parse from 'parse-duration';
import { z } from 'zod';

/** Stricter than the parser, which reads a bare `5` as milliseconds and skips text that it does not know. */
const form = /^([0-9]{1,9}(\.[0-9]{1,9})?(ms|s|m|h|d|w))+$/;
const advice = 'must be a duration such as 30s, 10m, 1h30m or 30d';

/** A spec field or setting that holds a duration such as `10m`, `1h30m` or `30d`. */
export const duration: z.ZodString = z.string().max(32).regex(form, advice);

/** A duration's length in milliseconds. Throws if the text is no duration. */
export function milliseconds(text: string): number {
  const length = form.test(text) ? parse(text) : null;
  if (length === null) throw new Error(`${JSON.stringify(text)} ${advice}`);
  return length;
}
