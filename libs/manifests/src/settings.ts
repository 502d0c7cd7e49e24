import type { Operator, Setting } from '@windlass/runtime';
import { requirementsOf } from '@windlass/runtime/tooling';
import { secretFolder } from './deployment.ts';

/** A list of the operator's own settings, to copy and fill in for `kubectl create configmap --from-env-file`. */
export function settingsExample(operator: Operator): string {
  const { name } = operator;
  const { settings } = requirementsOf(operator);
  const secrets = settings.filter(({ type }) => type === 'secret');
  return [
    `# Copy this file, fill it in, and make the ConfigMap "${name}" from it.`,
    '# Every flag of --help can stand here too, as WINDLASS_<FLAG>.',
    ...settings.filter((setting) => !secrets.includes(setting)).flatMap(linesOf),
    '',
    `# Each key of the Secret "${name}" is a file in ${secretFolder}, such as ${secretFolder}/ca.crt.`,
    ...secrets.map(({ variable, description }) => `# It must have the key ${variable}: ${description}`),
    '',
  ].join('\n');
}

function linesOf({ variable, description, required, default: fallback = '' }: Setting): string[] {
  return required
    ? ['', `# ${description} (required)`, `${variable}=`]
    : ['', `# ${description}`, `# ${variable}=${fallback}`];
}
