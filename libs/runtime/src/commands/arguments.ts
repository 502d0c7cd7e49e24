import { settingsOf } from '../operator/configuration.ts';
import type { Operator } from '../operator/operator.ts';

/** Sets the operator's flags, with their values, apart from a command's own arguments. */
export function splitArguments(
  operator: Operator,
  args: string[],
  ownFlags: object,
): Record<'own' | 'others', string[]> {
  const flags = settingsOf(operator).filter(({ name, variable }) => name !== variable && !(name in ownFlags));
  const result: Record<'own' | 'others', string[]> = { own: [], others: [] };
  const rest = args.values();
  for (const argument of rest) {
    const flag = flags.find(({ name }) => argument.split('=')[0] === `--${name}`);
    result[flag ? 'others' : 'own'].push(argument);
    if (flag?.type === 'flag' && !argument.includes('=')) result.others.push(rest.next().value ?? '');
  }
  return result;
}
