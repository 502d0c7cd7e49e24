import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { describeError } from '../errors.ts';
import { decodeText } from '../text.ts';
import { labelOf, type Setting, type SettingValues } from './setting.ts';

type Variables = Record<string, string | undefined>;

/** Reads settings from flags and the environment, and gathers every problem instead of stopping at the first. */
export class SettingsReader {
  /** Every value that a secret setting has had. */
  readonly secretValues = new Set<string>();
  readonly problems: string[] = [];
  readonly #flags = new Map<string, string>();
  readonly #variables: Variables;

  constructor(known: Setting[], args: string[], variables: Variables) {
    this.#variables = variables;
    const flags = known.filter(({ type }) => type === 'flag' || type === 'toggle');
    const types = new Map(
      flags.map(({ name, type }) => [name, type === 'flag' ? 'string' : 'boolean'] as const),
    );
    const options = Object.fromEntries([...types].map(([name, type]) => [name, { type }]));
    let afterUnknown = false;
    for (const token of parseArgs({ args, options, strict: false, tokens: true }).tokens) {
      if (token.kind === 'positional' && !afterUnknown) {
        this.problems.push(`Unexpected argument "${token.value}": see --help`);
      }
      afterUnknown = token.kind === 'option' && !types.has(token.name);
      if (token.kind !== 'option') continue;
      const { value = '' } = token;
      const forgotten = value.trim() === '' || (!token.inlineValue && value.startsWith('--'));
      if (afterUnknown) this.problems.push(`${token.rawName} is not a known flag: see --help`);
      else if (types.get(token.name) === 'boolean') this.#flags.set(token.name, token.value ?? 'true');
      else if (forgotten) this.problems.push(`${token.rawName} needs a value`);
      else this.#flags.set(token.name, value);
    }
  }

  /** The values are sound only if there are no `problems`. */
  read<S extends Record<string, Setting>>(settings: S): SettingValues<S> {
    const entries = Object.entries(settings).map(([name, setting]) => [name, this.#value(setting)]);
    return Object.fromEntries(entries) as SettingValues<S>;
  }

  #value(setting: Setting): unknown {
    const given = setting.type === 'secret' ? this.#secret(setting) : this.#text(setting);
    if (given === undefined && setting.required) {
      this.problems.push(`${labelOf(setting)} is required: ${setting.description}`);
      return undefined;
    }
    const { data, error } = setting.schema.safeParse(given);
    for (const { message } of error?.issues ?? []) this.problems.push(`${labelOf(setting)}: ${message}`);
    const { settingsFor } = setting;
    if (!settingsFor) return data;
    return new Map((data as string[] | undefined)?.map((item) => [item, this.read(settingsFor(item))]));
  }

  /** An empty value counts as unset, as it does in a ConfigMap that lists every setting. */
  #text({ name, variable, default: fallback }: Setting): string | undefined {
    const candidates = [this.#flags.get(name), this.#variables[variable], fallback];
    return candidates.map((text) => text?.trim()).find(Boolean);
  }

  #secret({ name }: Setting): (() => string) | undefined {
    const inline = this.#variables[name];
    const file = this.#variables[`${name}_FILE`];
    if (inline && file) this.problems.push(`${name} and ${name}_FILE are both set: keep one`);
    if (!inline && !file) return undefined;

    let value = '';
    const load = (): void => {
      const text = file ? decodeText(readFileSync(file)) : (inline ?? '');
      const line = text.replace(/[\r\n]\s*$/, '');
      if (!line) throw new Error('the value is empty');
      value = line;
      this.secretValues.add(value);
    };
    try {
      load();
    } catch (error) {
      this.problems.push(`${file ? `${name}_FILE` : name}: ${describeError(error)}`);
    }
    return () => {
      try {
        load();
      } catch {
        // A file that is being replaced is missing or empty for a moment: the last value is the best there is.
      }
      return value;
    };
  }
}
