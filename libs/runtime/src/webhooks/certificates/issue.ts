/** Makes certificates. It is loaded only when one is due. */
import { createPrivateKey, generateKeyPairSync } from 'node:crypto';
import { isIP } from 'node:net';
// The certificate library needs this polyfill first.
import 'reflect-metadata';
import * as x509 from '@peculiar/x509';
import type { KeyPair } from './key-pair.ts';

export interface Order {
  name: string;
  /** Milliseconds since the epoch. */
  notBefore: number;
  notAfter: number;
  /** Makes it a server's certificate for these DNS names and addresses. Default: it is a CA's, and signs itself. */
  server?: { hosts: string[]; authority: KeyPair };
}

const algorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };

export async function issue({ name, notBefore, notAfter, server }: Order): Promise<KeyPair> {
  const { privateKey, publicKey } = generateKeyPairSync('ec', { namedCurve: algorithm.namedCurve });
  const signer = server ? createPrivateKey(server.authority.key) : privateKey;
  const subject = new x509.Name([{ CN: [name] }]);
  const extensions = server
    ? [
        new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
        new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
        new x509.SubjectAlternativeNameExtension(
          server.hosts.map((value) => ({ type: isIP(value) ? 'ip' : 'dns', value })),
        ),
      ]
    : [new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true)];
  const certificate = await x509.X509CertificateGenerator.create({
    subject,
    issuer: server ? new x509.X509Certificate(server.authority.cert).subjectName : subject,
    notBefore: new Date(notBefore),
    notAfter: new Date(notAfter),
    publicKey: publicKey.export({ type: 'spki', format: 'der' }),
    signingKey: signer.toCryptoKey(algorithm, false, ['sign']),
    signingAlgorithm: algorithm,
    extensions: [new x509.BasicConstraintsExtension(!server, undefined, true), ...extensions],
  });
  return {
    cert: `${certificate.toString('pem')}\n`,
    key: privateKey.export({ type: 'pkcs8', format: 'pem' }).toString(),
  };
}
