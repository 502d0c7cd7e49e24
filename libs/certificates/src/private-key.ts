import { createPrivateKey, sign, verify, X509Certificate, type KeyObject } from 'node:crypto';
import { blocksIn, formatBlock } from '@windlass/runtime/pem';
import type { Certificate } from './certificates.ts';

/** A private key that needs no passphrase. */
export interface PrivateKey {
  object: KeyObject;
  /** The key in its original format (PKCS#1, SEC1 or PKCS#8), in lines of 64 characters. */
  pem: string;
}

/** In base64 characters, enough for RSA with 8,192 bits. Signing time grows with the cube of a key's size. */
const longestKey = 8192;
const damaged = { problem: 'the key is damaged' };

/**
 * Reads the first private key in a PEM text, in PKCS#1, SEC1 or PKCS#8. Other blocks are ignored.
 * A `problem` says why there is no key to use, and never quotes the text.
 */
export function parsePrivateKey(text: string): PrivateKey | { problem: string } {
  const block = blocksIn(text).find(({ label }) => label.endsWith('PRIVATE KEY'));
  if (!block) return { problem: text.trim() ? 'it holds no PEM private key' : 'it is empty' };
  // PKCS#8 marks encryption in its label. PKCS#1 and SEC1 mark it in a header.
  if (block.label.startsWith('ENCRYPTED') || text.includes('Proc-Type: 4,ENCRYPTED'))
    return { problem: 'the key is encrypted. Take its passphrase off with "openssl pkey"' };
  if (block.label.startsWith('OPENSSH'))
    return { problem: 'the key is in the format of OpenSSH. Convert it with "ssh-keygen -p -m PKCS8"' };
  if (block.base64.length > longestKey)
    return { problem: `the key is longer than ${longestKey} characters. Use RSA with at most 8,192 bits` };
  try {
    const pem = formatBlock(block);
    const object = createPrivateKey(pem);
    return object.asymmetricKeyType !== 'rsa' || hasIntactPrimes(object) ? { object, pem } : damaged;
  } catch {
    return damaged;
  }
}

/**
 * An RSA key holds its secret twice: as the private exponent, and as the primes with their CRT values. OpenSSL signs
 * with whichever copy is intact, but Java uses only the primes. So a test signature would miss damage to them.
 */
function hasIntactPrimes(key: KeyObject): boolean {
  const jwk = key.export({ format: 'jwk' });
  const number = (value = ''): bigint => BigInt(`0x${Buffer.from(value, 'base64url').toString('hex')}`);
  const [e, p, q] = [number(jwk.e), number(jwk.p), number(jwk.q)];
  // In an intact key, dp, dq and qi are modular inverses, so each of these is 1.
  const remainders = [
    (e * number(jwk.dp)) % (p - 1n),
    (e * number(jwk.dq)) % (q - 1n),
    (q * number(jwk.qi)) % p,
  ];
  return number(jwk.n) % (p * q) === 0n && remainders.every((remainder) => remainder === 1n);
}

/**
 * Whether the key belongs to the certificate, tested by signing a message and verifying it. Comparing public keys is
 * not enough: a private key carries a copy of its public key, which still matches when the private part is damaged.
 */
export function belongsTo({ object }: PrivateKey, { pem }: Certificate): boolean {
  const message = Buffer.from('any message');
  try {
    return verify(null, message, new X509Certificate(pem).publicKey, sign(null, message, object));
  } catch {
    // The two are of different types, or the key is of a type that cannot sign.
    return false;
  }
}
