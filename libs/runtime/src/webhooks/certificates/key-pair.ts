import { createPrivateKey, type X509Certificate } from 'node:crypto';
import { certificatesIn } from '../../pem.ts';

/** A certificate and its private key, as PEM. */
export interface KeyPair {
  cert: string;
  key: string;
}

/** Returns the certificates of a bundle, without those that are damaged. */
export function intactCertificatesIn(pem = ''): X509Certificate[] {
  return certificatesIn(pem, { skipDamaged: true });
}

/** False too for a key that is missing or damaged. */
export function isKeyOf(certificate: X509Certificate, key = ''): boolean {
  try {
    return certificate.checkPrivateKey(createPrivateKey(key));
  } catch {
    return false;
  }
}
