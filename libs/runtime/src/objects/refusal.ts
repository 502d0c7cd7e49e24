/** Tells an invalid write, which is reported as `InvalidSpec`, from a failure that is retried. */
import { isApiError, type ApiError, type Cause } from '../client/api-error.ts';
import { reject } from '../outcome/halt.ts';

/** A policy answers 422 and a webhook any code that it likes, so only the message tells them apart. */
const denial =
  /admission webhook "[^"]*" denied the request|policy '[^']*' (with binding '[^']*' )?denied request/i;

/** An apply with an unknown field, a wrong type or a malformed quantity gives 500. */
const wrongType =
  /^failed to create typed patch object|^failed to convert new object.*unable to convert unstructured/s;

/** True if the write itself is at fault. An admission denial is not: the policy may change at any moment. */
export function isInvalidWrite(error: unknown): boolean {
  if (isApiError(error, 500)) return wrongType.test(error.detail);
  return isApiError(error, 400, 413, 422) && !denial.test(error.detail);
}

/** Ends the dependent for a write that was refused although the object was as we had seen it. */
export function refuse(title: string, error: ApiError): never {
  const message = `The API server refused ${title}: ${reasonOf(error)}`;
  if (!isInvalidWrite(error)) throw error;
  // The cause may lie elsewhere than in the spec, such as in a CRD that is about to be upgraded.
  return reject('InvalidSpec', message, { poll: true });
}

function reasonOf({ code, causes, detail }: ApiError): string {
  const explained = code === 422 && causes.length > 0 && causes.every(({ message }) => message);
  return explained ? causes.map(describeCause).join('; ') : detail;
}

/** The server quotes the refused value before it gives the reason, and that can be a whole pod template. */
function describeCause({ field, message = '' }: Cause): string {
  const short = message.replace(/^(\w+ value): .{200,}[}\]"]: /s, '$1: ');
  return field && field !== '<nil>' ? `${field}: ${short}` : short;
}
