/** A recording can move the times in its objects, but not those in a certificate. So its certificates never expire. */
import { createPrivateKey } from 'node:crypto';
// The certificate library needs this polyfill first.
import 'reflect-metadata';
import { X509Certificate, X509CertificateGenerator } from '@peculiar/x509';

export const always = { notBefore: new Date('2020-01-01'), notAfter: new Date('9999-12-31') };

const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

/** Signs a certificate again with its issuer's key. Only its dates change. */
export async function prolonged(pem: string, issuerKey: string): Promise<string> {
  const { serialNumber, subjectName, issuerName, publicKey, extensions } = new X509Certificate(pem);
  const certificate = await X509CertificateGenerator.create({
    ...{ serialNumber, subject: subjectName, issuer: issuerName, publicKey, extensions },
    ...always,
    signingKey: createPrivateKey(issuerKey).toCryptoKey(algorithm, false, ['sign']),
    signingAlgorithm: algorithm,
  });
  return `${certificate.toString('pem')}\n`;
}
