/** A TypeScript example in a Markdown file. */
export interface Example {
  /** The line of its first fence, from 1. */
  line: number;
  /** Its code, after as many empty lines as put each statement on the line that it has in the Markdown. */
  code: string;
  /** From `<!-- file: path -->`: where it is meant to stand. */
  file?: string | undefined;
  /** From `<!-- excerpt: path -->`: the file that it quotes. */
  excerpt?: string | undefined;
}

/** A fenced block, with the comments that stand right before it. */
const block = /((?:^<!--(?:(?!-->)[^])*-->\s*)*)^( *)```(\w*).*\n([^]*?)^\2```/dgm;

/** The examples of a page. `<!-- continues -->` adds a block to the one before, and `<!-- prelude … -->` hidden code. */
export function examplesIn(markdown: string): Example[] {
  const lineAt = (offset: number): number => markdown.slice(0, offset).split('\n').length;
  const examples: Example[] = [];
  for (const match of markdown.matchAll(block)) {
    const [, comments = '', , language, code = ''] = match;
    if (language !== 'ts' && language !== 'typescript') continue;
    const codeLine = lineAt(match.indices?.[4]?.[0] ?? 0);
    const option = (name: string): string | undefined =>
      new RegExp(`<!-- ${name}: (\\S+) -->`).exec(comments)?.[1];

    let example = comments.includes('<!-- continues -->') ? examples.at(-1) : undefined;
    if (!example) {
      example = { line: codeLine - 1, code: '', file: option('file'), excerpt: option('excerpt') };
      examples.push(example);
    }
    const prelude = /(?<=<!-- prelude\n)[^]*?(?=-->)/.exec(comments);
    if (prelude) append(example, prelude[0], lineAt(match.index + prelude.index));
    append(example, code, codeLine);
  }
  return examples;
}

function append(example: Example, code: string, line: number): void {
  example.code += '\n'.repeat(line - example.code.split('\n').length) + code;
}
