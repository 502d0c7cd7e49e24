import { hash, X509Certificate } from 'node:crypto';

export interface Certificate {
  /** The first 128 bits of its SHA-256 fingerprint, in hex. */
  id: string;
  /** In canonical form: lines of 64 characters, each ending in a line feed. */
  pem: string;
  /** In milliseconds since the epoch. */
  expires: number;
}

/** What a text holds. */
export interface Contents {
  certificates: Certificate[];
  /** Why the text is no good as a bundle. It never quotes the text. */
  problem: string | undefined;
  /** Whether it has PEM blocks besides those certificates, such as a key. */
  hasOtherBlocks: boolean;
}

const comment = /^[ \t\uFEFF]*#.*/gm;
/** A whole block, or else what is left of one: a lone BEGIN or END. */
const block = /-----BEGIN ([\w ]{1,40})-----([^-]*)-----END \1-----|(?:BEGIN|END) ([\w ]{1,40})-/g;

/** Finds the certificates in PEM as people save it. Keys, comments and text between blocks are passed over. */
export function parsePem(text: string): Contents {
  const blocks = [...text.replace(comment, '').matchAll(block)];
  const parsed = blocks
    .filter(([, label, , loneLabel]) => (label ?? loneLabel)?.trim().endsWith('CERTIFICATE'))
    .map(([, , body = '']) => certificateIn(body));
  const certificates = parsed.filter((certificate) => certificate !== undefined);
  const damaged = parsed.indexOf(undefined);
  let problem: string | undefined;
  if (damaged >= 0) problem = `certificate ${damaged + 1} is damaged or not plain X.509`;
  else if (certificates.length === 0) problem = text.trim() ? 'it holds no PEM certificate' : 'it is empty';
  return { certificates, problem, hasOtherBlocks: blocks.length > certificates.length };
}

/** The same certificates give the same text, in whatever order and however often they came. */
export function formatPem(certificates: Certificate[]): string {
  const pems = new Map(certificates.map(({ id, pem }) => [id, pem]));
  return [...pems.keys()]
    .sort()
    .map((id) => pems.get(id))
    .join('');
}

/** Windows PowerShell saves text as UTF-16, with a byte order mark. */
export function textOf(bytes: Buffer): string {
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
  return new TextDecoder(encoding).decode(bytes);
}

function certificateIn(body: string): Certificate | undefined {
  // PEM that was copied out of JSON has its line breaks spelt out.
  const der = Buffer.from(body.replace(/\\[rn]/g, ''), 'base64');
  try {
    const certificate = new X509Certificate(der);
    // The parser stops after one certificate, and what follows it must not vanish unnoticed.
    if (!certificate.raw.equals(der)) return undefined;
    const id = hash('sha256', der).slice(0, 32);
    return { id, pem: certificate.toString(), expires: certificate.validToDate.getTime() };
  } catch {
    return undefined;
  }
}
