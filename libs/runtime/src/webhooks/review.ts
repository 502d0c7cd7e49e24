/** What admission and conversion have in common: a review comes in, and an answer or an error goes out. */
import { z } from 'zod';
import { isRecord } from '../json.ts';

/** Answers the body of a request, parsed and as text, with the body of the response. */
export type Handler = (body: unknown, text: string) => object | Promise<object>;

/** Ends a request with an HTTP error. The API server passes the message on to its client. */
export class HttpError extends Error {
  readonly code: number;

  constructor(code: number, message: string) {
    super(message);
    this.code = code;
  }
}

/** A zod list or record would keep an issue for each bad entry, and a small body can have very many. */
export function allText(values: object): boolean {
  return Object.values(values).every((value) => typeof value === 'string');
}

/** An object of any kind, of which only the envelope is checked. */
export const anyObject = z.looseObject({
  apiVersion: z.string(),
  kind: z.string(),
  metadata: z
    .looseObject({
      // In a server-side apply, what YAML leaves empty is still `null` here.
      annotations: z.custom<Record<string, string>>((map) => map === null || isRecord(map)).optional(),
    })
    .default({}),
});

/** Returns the `request` of a review, or throws a 400 that names the first thing wrong with it. */
export function requestIn<T>(body: unknown, kind: string, request: z.ZodType<T>): T {
  const { data, error } = z.object({ kind: z.literal(kind), request }).safeParse(body);
  if (data) return data.request;
  const [{ path, message } = { path: [], message: '' }] = error.issues;
  throw new HttpError(
    400,
    `The body is no ${kind}: ${[z.core.toDotPath(path), message].filter(Boolean).join(': ')}`,
  );
}
