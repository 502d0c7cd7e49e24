/**
 * The clock of an operator under test. Node loads a small script before the bundle, which shifts `Date` by the number
 * in a file. The runtime follows a jump of the system's clock by itself, so a shipped bundle needs nothing for this.
 */
import { renameSync, writeFileSync } from 'node:fs';
import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Child } from '../system/child.ts';
import { poll } from '../system/wait.ts';

const script = `
const { readFileSync, writeFileSync } = require('node:fs');
const RealDate = Date;
function follow() {
  const shift = Number(readFileSync(__dirname + '/clock-wanted', 'utf8'));
  const now = () => RealDate.now() + shift;
  if (shift > 0)
    globalThis.Date = new Proxy(RealDate, {
      construct: (_, args, type) => Reflect.construct(RealDate, args.length > 0 ? args : [now()], type),
      get: (_, key) => (key === 'now' ? now : RealDate[key]),
    });
  // This is how the runtime learns that time may have passed without it.
  process.emit('SIGCONT');
  writeFileSync(__dirname + '/clock-reached', String(shift));
}
process.on('SIGUSR2', follow);
follow();`;

export class MovedClock {
  readonly #folder: string;
  #shift = 0;

  constructor(folder: string) {
    this.#folder = folder;
  }

  /** Returns the arguments for Node with which the next start gets this clock. */
  async nodeArgs(): Promise<string[]> {
    await rm(join(this.#folder, 'clock-reached'), { force: true });
    await writeFile(join(this.#folder, 'clock-wanted'), String(this.#shift));
    await writeFile(join(this.#folder, 'clock.cjs'), script);
    return ['--require', join(this.#folder, 'clock.cjs')];
  }

  async advance(milliseconds: number, child: Child): Promise<void> {
    const shift = (this.#shift += milliseconds);
    if (child.exit) return;
    const reached = (): Promise<string> => readFile(join(this.#folder, 'clock-reached'), 'utf8');
    // Before the script has run, the signal would end the process.
    await poll(reached, { what: 'the operator to start' });
    // In one step, so that neither the operator nor a second call sees half of it.
    writeFileSync(join(this.#folder, 'clock-next'), String(this.#shift));
    renameSync(join(this.#folder, 'clock-next'), join(this.#folder, 'clock-wanted'));
    child.signal('SIGUSR2');
    await poll(async () => Number(await reached()) >= shift, { what: "the operator's clock to move" });
  }
}
