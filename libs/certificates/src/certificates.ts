import { hash, X509Certificate } from 'node:crypto';
import { blocksIn, type Block } from '@windlass/runtime/pem';

/** The limit on different certificates in one text. For comparison, there are about 150 public root CAs. */
export const mostCertificates = 1000;

/** One X.509 certificate. */
export interface Certificate {
  /** The first 128 bits of its SHA-256 fingerprint, in hex. */
  id: string;
  /** In canonical form: lines of 64 characters, each ending in a line feed. */
  pem: string;
  /** The start of its validity, in milliseconds since the epoch. */
  starts: number;
  /** The end of its validity, in milliseconds since the epoch. */
  expires: number;
}

/** The result of `parsePem`. */
export interface Contents {
  /** In the order of the text, with any repeats. */
  certificates: Certificate[];
  /** Why the text cannot be used as a bundle, or `undefined` if it can. It never quotes the text. */
  problem: string | undefined;
  /** Whether it has PEM blocks besides those certificates, such as a key. */
  hasOtherBlocks: boolean;
}

/**
 * Formats that hold certificates, but that we cannot parse. They are reported, since skipping them would lose
 * certificates.
 */
const unsupportedFormats = [
  { label: /PKCS ?#?7|^CMS$/, name: 'PKCS#7', command: 'openssl pkcs7 -print_certs' },
  { label: /PKCS ?#?12/, name: 'PKCS#12', command: 'openssl pkcs12 -nokeys' },
];

/** The object identifier with which PKCS#7 starts. Windows saves that format under the label CERTIFICATE. */
const signedData = Buffer.from('06092a864886f70d010702', 'hex');

/**
 * A cache of parsed certificates, by id. Parsing is slow, and many objects hold the same certificates, so they share
 * one copy. An entry goes when nothing else refers to its certificate.
 */
const cache = new Map<string, WeakRef<Certificate>>();
const cacheCleanup = new FinalizationRegistry<string>((id) => {
  if (!cache.get(id)?.deref()) cache.delete(id);
});

/**
 * Finds the certificates in PEM, however it is indented or wrapped. Keys, comments and text between blocks are
 * ignored.
 */
export function parsePem(text: string): Contents {
  const contents: Contents = { certificates: [], problem: undefined, hasOtherBlocks: false };
  const parsed = new Map<string, Certificate | undefined>();
  for (const block of blocksIn(text)) {
    const { label, base64 } = block;
    const unsupported = unsupportedFormatOf(block);
    if (unsupported)
      contents.problem ??= `it holds a ${unsupported.name} block. Convert that with "${unsupported.command}"`;
    if (unsupported || !label.endsWith('CERTIFICATE')) {
      contents.hasOtherBlocks = true;
      continue;
    }
    if (!parsed.has(base64)) parsed.set(base64, parseCertificate(base64));
    if (parsed.size > mostCertificates) {
      contents.problem ??= `it holds more than ${mostCertificates} certificates`;
      return { ...contents, hasOtherBlocks: true };
    }
    const certificate = parsed.get(base64);
    if (certificate) {
      contents.certificates.push(certificate);
    } else {
      contents.problem ??= `certificate ${contents.certificates.length + 1} is damaged or not plain X.509`;
      contents.hasOtherBlocks = true;
    }
  }
  if (contents.certificates.length === 0)
    contents.problem ??= text.trim() ? 'it holds no PEM certificate' : 'it is empty';
  return contents;
}

/**
 * Returns a PEM bundle, sorted by id and without repeats. So the same set of certificates always gives the same
 * text.
 */
export function formatPem(certificates: Certificate[]): string {
  const pems = new Map(certificates.map(({ id, pem }) => [id, pem]));
  return [...pems.keys()]
    .sort()
    .map((id) => pems.get(id))
    .join('');
}

/** Returns a certificate in DER, its binary form. */
export function derOf({ pem }: Certificate): Buffer {
  return Buffer.from(pem.replace(/-----.*-----/g, ''), 'base64');
}

function unsupportedFormatOf({ label, base64 }: Block): (typeof unsupportedFormats)[number] | undefined {
  const isSignedData = Buffer.from(base64.slice(0, 24), 'base64').includes(signedData);
  return unsupportedFormats.find((format) => format.label.test(isSignedData ? 'PKCS7' : label));
}

/** Returns `undefined` unless the block's body is exactly one X.509 certificate. */
function parseCertificate(base64: string): Certificate | undefined {
  const der = Buffer.from(base64, 'base64');
  const id = hash('sha256', der).slice(0, 32);
  const known = cache.get(id)?.deref();
  if (known) return known;
  try {
    const x509 = new X509Certificate(der);
    // Node's parser ignores any bytes after the first certificate. Treat such a block as damaged, or they
    // would be lost.
    if (!x509.raw.equals(der)) return undefined;
    const [starts, expires] = [x509.validFromDate.getTime(), x509.validToDate.getTime()];
    const certificate = { id, pem: x509.toString(), starts, expires };
    cache.set(id, new WeakRef(certificate));
    cacheCleanup.register(certificate, id);
    return certificate;
  } catch {
    return undefined;
  }
}
