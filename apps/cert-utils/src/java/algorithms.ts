/** The keys and signatures that Java is known to load. */
import type { X509Certificate } from 'node:crypto';
import { id_mgf1, id_RSASSA_PSS, RsaSaPssParams } from '@peculiar/asn1-rsa';
import { AsnConvert } from '@peculiar/asn1-schema';
import { AlgorithmIdentifier, type SubjectPublicKeyInfo } from '@peculiar/asn1-x509';

const curves = /^(sec[pt]\d+[kr]\d|prime\d+v\d|brainpoolP\d+r1)$/;
const typesWithoutChoices = /^(dsa|ed25519|ed448|x25519|x448|ml-dsa-\d+)$/;
/** The identifiers of SHA-1 and of the SHA-2 family. */
const hashes = /^(1\.3\.14\.3\.2\.26|2\.16\.840\.1\.101\.3\.4\.2\.[1-6])$/;

const objectIdentifierTag = 0x06;
const uncompressedPoint = 0x04;

/** Explicit curve parameters start with an object identifier under 1.2.840.10045.1. This is that prefix in DER. */
const explicitParameters = Buffer.from('06072a8648ce3d01', 'hex');

export function isKnownKey(certificate: X509Certificate, info: SubjectPublicKeyInfo): boolean {
  const { algorithm, subjectPublicKey } = info;
  const { asymmetricKeyType: type = '', asymmetricKeyDetails: details = {} } = certificate.publicKey;
  const { namedCurve = '', modulusLength: bits = 0, publicExponent = 0n } = details;

  if (type === 'ec') {
    // OpenSSL gives the name even if the certificate spells the curve out.
    const isNamed = firstByteOf(algorithm.parameters) === objectIdentifierTag;
    return isNamed && curves.test(namedCurve) && firstByteOf(subjectPublicKey) === uncompressedPoint;
  }
  if (type === 'rsa' || type === 'rsa-pss') {
    const hasUsualExponent = publicExponent >= 3n && publicExponent < 2n ** 64n;
    return bits >= 512 && bits <= 16_384 && hasUsualExponent && hasKnownParameters(algorithm);
  }
  return typesWithoutChoices.test(type);
}

/** For RSA keys, and for signatures of any kind. Only RSA-PSS has parameters. */
export function hasKnownParameters({ algorithm, parameters }: AlgorithmIdentifier): boolean {
  if (!parameters) return true;
  if (algorithm !== id_RSASSA_PSS) return false;
  const {
    hashAlgorithm,
    maskGenAlgorithm: mask,
    saltLength,
    trailerField,
  } = AsnConvert.parse(parameters, RsaSaPssParams);
  if (mask.algorithm !== id_mgf1 || !mask.parameters || saltLength < 0 || trailerField !== 1) return false;
  const maskHash = AsnConvert.parse(mask.parameters, AlgorithmIdentifier);
  return [hashAlgorithm, maskHash].every((hash) => hashes.test(hash.algorithm) && !hash.parameters);
}

/** Whether a private key, in DER, lists its curve's parameters instead of naming the curve. Java cannot read that. */
export function spellsOutCurve(privateKey: Buffer): boolean {
  return privateKey.includes(explicitParameters);
}

function firstByteOf(bytes: ArrayBuffer | null | undefined): number | undefined {
  return bytes ? new Uint8Array(bytes)[0] : undefined;
}
