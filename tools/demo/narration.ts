import { styleText } from 'node:util';

/** The lines of one chapter. They wait for its turn, and from then on appear as they happen. */
export class Narration {
  #waiting: string[] | undefined;

  constructor(title: string) {
    this.#waiting = [`\n${styleText('bold', title)}`];
  }

  show(): void {
    for (const line of this.#waiting ?? []) console.log(line);
    this.#waiting = undefined;
  }

  /** Runs a step and says that it held, with the text that `describe` makes of its result. */
  async step<T>(
    title: string,
    action: () => Promise<T>,
    describe: (result: T) => string | undefined,
  ): Promise<T> {
    try {
      const result = await action();
      this.#say(`  ${styleText('green', '✓')} ${title}`);
      for (const line of describe(result)?.trimEnd().split('\n') ?? [])
        this.#say(styleText('dim', `      ${line}`));
      return result;
    } catch (error) {
      this.#say(`  ${styleText('red', '✗')} ${title}`);
      throw error;
    }
  }

  #say(line: string): void {
    if (this.#waiting) this.#waiting.push(line);
    else console.log(line);
  }
}
