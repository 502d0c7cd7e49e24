/** `@windlass/runtime/pem`: the one reader of PEM, for the runtime and the other libraries. */
import { X509Certificate } from 'node:crypto';

/** One PEM block. */
export interface Block {
  /** What follows BEGIN, such as `CERTIFICATE`. */
  label: string;
  /** The body, without white space. It is empty if the block lacks its BEGIN or END line. */
  base64: string;
}

const comment = /^[ \t\uFEFF]*#.*/gm;
/** Matches a whole block, or else a lone BEGIN or END line, so that a truncated block is reported and not skipped. */
const block = /-----BEGIN ([\w #]{1,40})-----([^-]*)-----END \1-----|(?:BEGIN|END) ([\w #]{1,40})-/g;
/** White space, and the literal `\n` and `\r` in PEM that was copied out of JSON. */
const spacing = /\s|\\[rn]/g;

/** Finds the blocks in PEM, however it is indented or wrapped. Comments and text between blocks are ignored. */
export function* blocksIn(text: string): Generator<Block> {
  for (const [, label, body = '', loneLabel = ''] of text.replace(comment, '').matchAll(block))
    yield { label: (label ?? loneLabel).trim(), base64: body.replace(spacing, '') };
}

/** Returns the certificates in PEM. One that is damaged throws, unless `skipDamaged` is set. */
export function certificatesIn(text: string, { skipDamaged = false } = {}): X509Certificate[] {
  return [...blocksIn(text)].flatMap(({ label, base64 }) => {
    try {
      return label === 'CERTIFICATE' ? [new X509Certificate(Buffer.from(base64, 'base64'))] : [];
    } catch (error) {
      if (skipDamaged) return [];
      throw error;
    }
  });
}

/** A block in canonical form: lines of 64 characters, each ending in a line feed. */
export function formatBlock({ label, base64 }: Block): string {
  return `-----BEGIN ${label}-----\n${base64.replace(/.{1,64}/g, '$&\n')}-----END ${label}-----\n`;
}
