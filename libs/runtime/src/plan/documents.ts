/** Reads YAML and JSON as kubectl does, for `plan -f` and for `import`. No error quotes the text, which may be a Secret's. */
import { parseAllDocuments, type Document, type Tags } from 'yaml';
import { z } from 'zod';
import { decodeText } from '../text.ts';

/** One of a file's objects, unchecked, and the line on which its document starts. */
export interface Located {
  object: unknown;
  line: number;
}

const list = z.object({
  apiVersion: z.unknown(),
  kind: z.string().endsWith('List'),
  items: z.array(z.unknown()),
});

/** `yes` is true and `0644` is octal, but a date, `22:00` and `e123` stay text. Of two equal keys, the last wins. */
const asKubectl = {
  version: '1.1',
  uniqueKeys: false,
  customTags: (tags: Tags): Tags =>
    tags.flatMap((tag): Tags => {
      if (typeof tag === 'string' || !('test' in tag) || !tag.test) return [tag];
      if (tag.tag.endsWith(':timestamp') || tag.format === 'TIME') return [];
      const startsLikeNumber = new RegExp(`^(?=[-+]?\\.?\\d)${tag.test.source}`);
      return [tag.tag.endsWith(':float') ? { ...tag, test: startsLikeNumber } : tag];
    }),
  prettyErrors: false,
} as const;

/** JSON objects can follow each other with nothing between them, as `jq` prints them. */
const betweenJsonObjects = /(?<=^(?:\{.*)?\})\s*\n(?=\{)/gm;

/** Returns the objects in a file, with the items of a list in its place. An error starts with its line. */
export function objectsIn(bytes: Uint8Array): Located[] {
  const source = decodeText(bytes).replace(/\r\n?/g, '\n').replace(betweenJsonObjects, '\n--- ');
  const lineAt = (offset: number): number => source.slice(0, offset).split('\n').length;
  return parseAllDocuments(source, asKubectl).flatMap((document) => {
    const [error] = document.errors;
    if (error)
      throw new Error(
        `line ${lineAt(error.pos[0])}: not valid YAML (${error.code.toLowerCase().replaceAll('_', ' ')})`,
      );
    const line = lineAt(document.contents?.range[0] ?? 0);
    return itemsOf(contentOf(document, line)).map((object) => ({ object, line }));
  });
}

function contentOf(document: Document, line: number): unknown {
  try {
    return document.toJS({ maxAliasCount: 10_000 });
  } catch {
    throw new Error(
      `line ${line}: an alias in this document is not valid. Put a value that starts with * in quotes`,
    );
  }
}

function itemsOf(content: unknown): unknown[] {
  if (content === null) return [];
  const { data } = list.safeParse(content);
  if (!data) return [content];
  // In a list that comes straight from the API server, only the list says what its items are.
  const implied = { apiVersion: data.apiVersion, kind: data.kind.replace(/List$/, '') || undefined };
  return data.items.flatMap((item) => itemsOf(Object.assign({ ...implied }, item)));
}
