import { describeError } from '../errors.ts';
import { redactAnywhere, type Redactor } from '../telemetry/redaction.ts';

/**
 * Makes an uncaught error end a command with the code 2. Node's own report would print every property of the error,
 * where drivers keep passwords, and its exit code 1 has another meaning.
 */
export function exitOnUncaughtError(redactor: Redactor): void {
  process.on('uncaughtException', (error) => {
    console.error(redactAnywhere(redactor)(describeError(error)));
    process.exit(2);
  });
}
