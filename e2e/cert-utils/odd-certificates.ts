/** Random certificates that OpenSSL reads, with usual and unusual parts. Nothing checks their signatures, so they have none. */
import { ECDH, createPublicKey, generateKeyPairSync, getCurves, type KeyObject } from 'node:crypto';
import { id_mgf1, id_RSASSA_PSS, RsaSaPssParams } from '@peculiar/asn1-rsa';
import { AsnConvert, OctetString } from '@peculiar/asn1-schema';
import * as asn from '@peculiar/asn1-x509';
import { parsePem } from '@windlass/certificates';
import type { KeyPair } from '@windlass/testing';
import * as fc from 'fast-check';

interface Key {
  info: asn.SubjectPublicKeyInfo;
  privateKey?: KeyObject;
}

const der = (value: object): ArrayBuffer => AsnConvert.serialize(value);
const bytes = (hex: string): ArrayBuffer => Uint8Array.from(Buffer.from(hex, 'hex')).buffer;
const algorithm = (id: string, parameters?: ArrayBuffer): asn.AlgorithmIdentifier =>
  new asn.AlgorithmIdentifier({ algorithm: id, parameters });
/** Mostly the first, so that many certificates have just one unusual part. */
const mostly = <T>(usual: fc.Arbitrary<T>, unusual: fc.Arbitrary<T>): fc.Arbitrary<T> =>
  fc.oneof({ arbitrary: usual, weight: 5 }, { arbitrary: unusual, weight: 1 });

function keyOf({ publicKey, privateKey }: { publicKey: KeyObject; privateKey?: KeyObject }): Key {
  const spki = publicKey.export({ type: 'spki', format: 'der' });
  return { info: AsnConvert.parse(spki, asn.SubjectPublicKeyInfo), privateKey };
}

/** Only its public half, which takes no time to make. */
function rsaKey(bits: number, exponent: string): Key {
  const [n, e] = [Buffer.alloc(bits / 8, 0xc5), Buffer.from(exponent, 'hex')];
  const key = { kty: 'RSA', n: n.toString('base64url'), e: e.toString('base64url') };
  return keyOf({ publicKey: createPublicKey({ key, format: 'jwk' }) });
}

function compressed({ info, privateKey }: Key): Key {
  const point = ECDH.convertKey(
    Buffer.from(info.subjectPublicKey),
    'prime256v1',
    undefined,
    'hex',
    'compressed',
  );
  return {
    info: new asn.SubjectPublicKeyInfo({ algorithm: info.algorithm, subjectPublicKey: bytes(String(point)) }),
    privateKey,
  };
}

const ec = (namedCurve: string, paramEncoding?: 'explicit'): Key =>
  keyOf(generateKeyPairSync('ec', { namedCurve, paramEncoding }));
const pss = (hashAlgorithm?: string): Key =>
  keyOf(generateKeyPairSync('rsa-pss', { modulusLength: 1024, hashAlgorithm }));

const usualKeys = [
  ...['P-256', 'P-384', 'P-521'].map((curve) => ec(curve)),
  keyOf(generateKeyPairSync('rsa', { modulusLength: 2048 })),
  keyOf(generateKeyPairSync('ed25519')),
];
const unusualKeys = [
  // The Oakley curves have no identifier, so no certificate can name them.
  ...getCurves().flatMap((curve) => (curve.startsWith('Oakley') ? [] : ec(curve))),
  ec('P-256', 'explicit'),
  compressed(ec('P-256')),
  ...[undefined, 'sha256', 'sha512-256'].map(pss),
  ...[256, 512, 4096, 16_384, 16_392].flatMap((bits) =>
    ['01', '03', '010001', '01'.repeat(9)].map((exponent) => rsaKey(bits, exponent)),
  ),
  keyOf(generateKeyPairSync('dsa', { modulusLength: 1024, divisorLength: 160 })),
  keyOf(generateKeyPairSync('ed448')),
  keyOf(generateKeyPairSync('x25519')),
  keyOf(generateKeyPairSync('ml-dsa-44')),
];

function nameOf(...values: Partial<asn.AttributeValue>[]): asn.Name {
  const attribute = (value: Partial<asn.AttributeValue>): asn.AttributeTypeAndValue =>
    new asn.AttributeTypeAndValue({ type: '2.5.4.3', value: new asn.AttributeValue(value) });
  return new asn.Name(values.map((value) => new asn.RelativeDistinguishedName([attribute(value)])));
}

const name = mostly(
  fc.nat().map((number) => nameOf({ utf8String: `CA ${number}` })),
  fc.constantFrom(
    nameOf(),
    new asn.Name([new asn.RelativeDistinguishedName([])]),
    nameOf({ utf8String: '' }),
    nameOf({ bmpString: 'Büro' }, { teletexString: 'a,b=c' }, { printableString: 'under_score' }),
    nameOf({ universalString: '店' }, { ia5String: 'a@b' }),
  ),
);

const uriCharacter = fc.constantFrom('a', '1', '.', '-', '_', ':', '/', '@', '%', '#', '?', '[', ' ');
const text = fc.oneof(
  fc.constantFrom(
    '',
    '.',
    'example.com',
    '.example.com',
    '*.example.com',
    'a_b.example',
    'a@example.com',
    'a@.',
  ),
  fc.constantFrom(
    'spiffe://cluster.local/ns/a',
    'urn:a:b',
    'https://example.com./',
    'https://a b',
    'a:',
    'a://',
  ),
  fc.string({ unit: uriCharacter, maxLength: 8 }).map((rest) => `x:${rest}`),
  fc.string({ unit: uriCharacter, maxLength: 8 }).map((rest) => `x://${rest}`),
);
const generalName = fc
  .oneof(
    fc.record({ dNSName: text }),
    fc.record({ rfc822Name: text }),
    fc.record({ uniformResourceIdentifier: text }),
    fc.record({ iPAddress: fc.constantFrom('10.0.0.1', '::1', '10.0.0.0/8') }),
    fc.record({ directoryName: name }),
    fc.constantFrom(
      { registeredID: '1.2.3' },
      { otherName: new asn.OtherName({ typeId: '1.2.3', value: bytes('0c0161') }) },
    ),
  )
  .map((fields) => new asn.GeneralName(fields));
const generalNames = fc.array(generalName, { maxLength: 2 });

const wellFormed = fc.oneof(
  generalNames.map(
    (names) => [asn.id_ce_subjectAltName, der(new asn.SubjectAlternativeName(names))] as const,
  ),
  generalNames.map((names) => {
    const permittedSubtrees = new asn.GeneralSubtrees(names.map((base) => new asn.GeneralSubtree({ base })));
    return [asn.id_ce_nameConstraints, der(new asn.NameConstraints({ permittedSubtrees }))] as const;
  }),
  fc.constantFrom(
    [asn.id_ce_basicConstraints, bytes('30030101ff')] as const,
    [asn.id_ce_basicConstraints, bytes('3003010100')] as const,
    [asn.id_ce_keyUsage, bytes('03020106')] as const,
    [asn.id_ce_extKeyUsage, bytes('300a06082b06010505070301')] as const,
    [asn.id_ce_certificatePolicies, bytes('300830060604551d2000')] as const,
    [asn.id_ce_policyConstraints, bytes('3003800100')] as const,
  ),
);
const malformed = fc.tuple(
  fc.oneof(
    fc.constantFrom(14, 15, 16, 17, 18, 19, 30, 31, 32, 33, 35, 36, 37, 54).map((last) => `2.5.29.${last}`),
    fc.constantFrom('1.3.6.1.5.5.7.1.1', '2.16.840.1.113730.1.1', '1.2.3.4'),
  ),
  fc
    .constantFrom(
      '',
      '0500',
      '3000',
      '020101',
      '0400',
      '030100',
      '30020500',
      '30023000',
      '3005870301020a',
      '3002a300',
      '3007a505a1030c0161',
    )
    .map(bytes),
);
const extension = fc
  .tuple(mostly<readonly [string, ArrayBuffer]>(wellFormed, malformed), fc.boolean())
  .map(
    ([[extnID, value], critical]) =>
      new asn.Extension({ extnID, critical, extnValue: new OctetString(value) }),
  );

function pssWith(hash: string): asn.AlgorithmIdentifier {
  const hashAlgorithm = algorithm(hash);
  const maskGenAlgorithm = algorithm(id_mgf1, der(hashAlgorithm));
  return algorithm(id_RSASSA_PSS, der(new RsaSaPssParams({ hashAlgorithm, maskGenAlgorithm })));
}

const ecdsa = algorithm('1.2.840.10045.4.3.2');
const signature = mostly(
  fc.constant(ecdsa),
  fc.constantFrom(algorithm('1.2.3.4'), pssWith('2.16.840.1.101.3.4.2.1'), pssWith('1.2.156.10197.1.401')),
);

type Fields = Pick<asn.TBSCertificate, 'version' | 'serialNumber' | 'issuer' | 'subject' | 'signature'>;

/** `cert` is empty if OpenSSL does not read it, and `key` if there is only a public one. */
function pairOf(
  key: Key,
  fields: Fields,
  extensions: asn.Extension[],
  signatureAlgorithm = fields.signature,
): KeyPair {
  const tbsCertificate = new asn.TBSCertificate({
    ...fields,
    validity: new asn.Validity({ notBefore: new Date('2020-01-01'), notAfter: new Date('2060-01-01') }),
    subjectPublicKeyInfo: key.info,
    extensions: extensions.length > 0 ? new asn.Extensions(extensions) : undefined,
  });
  const whole = der(new asn.Certificate({ tbsCertificate, signatureAlgorithm, signatureValue: bytes('01') }));
  const pem = `-----BEGIN CERTIFICATE-----\n${Buffer.from(whole).toString('base64')}\n-----END CERTIFICATE-----`;
  return {
    cert: parsePem(pem).certificates[0]?.pem ?? '',
    key: key.privateKey?.export({ type: 'pkcs8', format: 'pem' }).toString() ?? '',
  };
}

/** What cert-manager's SelfSigned issuer makes of a Certificate that has only `dnsNames`. */
export function selfSignedWithOnlyHost(dNSName: string): KeyPair {
  const extnValue = new OctetString(der(new asn.SubjectAlternativeName([new asn.GeneralName({ dNSName })])));
  const fields = {
    version: asn.Version.v3,
    serialNumber: bytes('01'),
    issuer: nameOf(),
    subject: nameOf(),
    signature: ecdsa,
  };
  return pairOf(ec('P-256'), fields, [
    new asn.Extension({ extnID: asn.id_ce_subjectAltName, critical: true, extnValue }),
  ]);
}

export const oddCertificate: fc.Arbitrary<KeyPair> = fc
  .record({
    key: fc.oneof({ arbitrary: fc.constantFrom(...usualKeys), weight: 2 }, fc.constantFrom(...unusualKeys)),
    version: mostly(fc.constant(asn.Version.v3), fc.constantFrom(asn.Version.v1, asn.Version.v2)),
    serialNumber: mostly(fc.constant('01'), fc.constantFrom('00', 'ff', '7f'.repeat(30))).map(bytes),
    issuer: name,
    subject: name,
    signature,
    extensions: fc.array(extension, { maxLength: 3 }),
    outerSignature: mostly(fc.constant(undefined), signature),
  })
  .map(({ key, extensions, outerSignature, ...fields }) => pairOf(key, fields, extensions, outerSignature))
  .filter(({ cert }) => cert !== '');
