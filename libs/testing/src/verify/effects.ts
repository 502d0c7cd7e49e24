import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Runs inside the operator. It notes each effect, and freezes the process after the one that we are waiting for. */
const listener = `
import { subscribe } from 'node:diagnostics_channel';
import { readFileSync, writeFileSync } from 'node:fs';
const file = (name) => new URL(name, import.meta.url);
subscribe('windlass:effect', (description) => {
  writeFileSync(file('made'), JSON.stringify(description) + '\\n', { flag: 'a' });
  const count = readFileSync(file('made'), 'utf8').split('\\n').length - 1;
  if (readFileSync(file('last'), 'utf8') === String(count)) process.kill(process.pid, 'SIGSTOP');
});`;

/** Follows an operator's changes to an external system, which no proxy sees: its calls of `pass.effect`. */
export class Effects {
  /** Start the operator with this in `NODE_OPTIONS`. */
  readonly nodeOption: string;
  readonly #folder: string;

  constructor(folder: string) {
    const script = join(folder, 'listener.mjs');
    writeFileSync(script, listener);
    this.nodeOption = `--import=${pathToFileURL(script).href}`;
    this.#folder = folder;
    this.clear();
  }

  /** The descriptions of the effects since the last `clear`. */
  get made(): string[] {
    const lines = readFileSync(join(this.#folder, 'made'), 'utf8').split('\n');
    return lines.slice(0, -1).map((line) => JSON.parse(line) as string);
  }

  /** The operator freezes once it has made this many. With 0, it never does. */
  freezeAfter(count: number): void {
    writeFileSync(join(this.#folder, 'last'), String(count));
  }

  clear(): void {
    this.freezeAfter(0);
    writeFileSync(join(this.#folder, 'made'), '');
  }
}
