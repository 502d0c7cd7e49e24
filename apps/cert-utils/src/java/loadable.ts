/**
 * Java refuses a whole store for one certificate that it cannot parse, and it parses less than OpenSSL does. So a
 * certificate goes into a store only if each of its parts is of a kind that Java is known to take.
 */
import { X509Certificate } from 'node:crypto';
import { AsnConvert } from '@peculiar/asn1-schema';
import * as asn from '@peculiar/asn1-x509';
import { derOf, type Certificate } from '@windlass/certificates';
import { hasKnownParameters, isKnownKey } from './algorithms.ts';
import { isKnownExtension } from './extensions.ts';

/** Parsing takes about a millisecond, and many objects hold the same certificates. */
const verdicts = new WeakMap<Certificate, string | undefined>();

/** Returns why Java may not load a certificate, such as `its issuer is empty`, or `undefined` if it does. */
export function obstacleIn(certificate: Certificate): string | undefined {
  if (!verdicts.has(certificate)) verdicts.set(certificate, examine(certificate));
  return verdicts.get(certificate);
}

function examine(certificate: Certificate): string | undefined {
  try {
    const der = derOf(certificate);
    const { tbsCertificate: body, signatureAlgorithm } = AsnConvert.parse(der, asn.Certificate);
    if (!isKnownKey(new X509Certificate(der), body.subjectPublicKeyInfo))
      return 'its key is of an unusual type, size, curve or encoding';
    if (!signatureAlgorithm.isEqual(body.signature) || !hasKnownParameters(signatureAlgorithm))
      return 'its signature has unusual parameters';
    if (Number.isNaN(certificate.starts + certificate.expires)) return 'its dates are malformed';
    return obstacleInNames(body) ?? obstacleInExtensions(body);
  } catch {
    return 'its encoding is unusual';
  }
}

function obstacleInNames({ issuer, subject, extensions }: asn.TBSCertificate): string | undefined {
  const isEmpty = (name: asn.Name): boolean => name.every((part) => part.length === 0);
  if (isEmpty(issuer)) return 'its issuer is empty. Give it a common name';
  if (!isEmpty(subject)) return undefined;
  const hasOthers = extensions?.some(
    ({ extnID, critical }) => critical && extnID === asn.id_ce_subjectAltName,
  );
  return hasOthers ? undefined : 'its subject is empty, and it has no critical alternative name';
}

function obstacleInExtensions(body: asn.TBSCertificate): string | undefined {
  const { version, extensions, issuerUniqueID, subjectUniqueID } = body;
  const isPlain = !extensions && !issuerUniqueID && !subjectUniqueID;
  if (version !== asn.Version.v3 && !(isPlain && version in asn.Version))
    return 'its fields do not suit its version';

  const seen = new Set<string>();
  for (const extension of extensions ?? new asn.Extensions()) {
    if (seen.has(extension.extnID)) return `it has the extension ${extension.extnID} twice`;
    if (!isKnownExtension(extension)) return `its critical extension ${extension.extnID} is unusual`;
    seen.add(extension.extnID);
  }
  return undefined;
}
