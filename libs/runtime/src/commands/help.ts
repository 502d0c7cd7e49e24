import { labelOf, type Setting } from '../settings/setting.ts';
import { settingsOf } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';

/** The text of `--help`. */
export function helpFor(operator: Operator): string {
  const settings = settingsOf(operator);
  const width = Math.max(...settings.map((setting) => labelOf(setting).length));
  const section = (title: string, ...types: Setting['type'][]): string[] => {
    const lines = settings
      .filter(({ type }) => types.includes(type))
      .map((setting) => `  ${labelOf(setting).padEnd(width)}  ${setting.description}${noteOn(setting)}`);
    return lines.length > 0 ? ['', title, ...lines] : [];
  };
  return [
    `Usage: ${operator.name} [flags]   run the operator`,
    `       ${operator.name} graph     print its workflows as a Mermaid diagram`,
    `       ${operator.name} plan [name] [-f file|directory] [-R] [--delete] [--skip-external] [-n namespace] [-o text|json] [flags]   show what it would do`,
    `       ${operator.name} migrate   rewrite its resources in the stored version`,
    `       ${operator.name} migrate --remove-conversion   then also remove the versions that need a webhook`,
    ...operator.controllers.flatMap(({ definition }) =>
      definition.commands.map(({ name, usage }) => `       ${operator.name} ${name} ${usage}`),
    ),
    ...section('Flags, each also settable as WINDLASS_<FLAG>:', 'flag', 'toggle'),
    ...section('Environment:', 'env'),
    ...section('Secrets in the environment, each also settable as <NAME>_FILE:', 'secret'),
  ].join('\n');
}

function noteOn({ required, default: fallback }: Setting): string {
  if (required) return ' (required)';
  return fallback === undefined ? '' : ` (default ${fallback})`;
}
