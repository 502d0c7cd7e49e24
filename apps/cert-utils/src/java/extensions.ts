/** The extensions that Java is known to load. It skips one that it cannot parse, unless that is critical. */
import { AsnConvert } from '@peculiar/asn1-schema';
import * as asn from '@peculiar/asn1-x509';

/** Java parses only extensions of X.509 itself, of PKIX and of Netscape. It takes any other as it is. */
const parsedByJava = /^(2\.5\.29|1\.3\.6\.1\.5\.5\.7|2\.16\.840\.1\.113730)\./;

/** Those that may be critical, with the form that each must have. */
const forms: Record<string, new () => object> = {
  [asn.id_ce_authorityKeyIdentifier]: asn.AuthorityKeyIdentifier,
  [asn.id_ce_basicConstraints]: asn.BasicConstraints,
  [asn.id_ce_certificatePolicies]: asn.CertificatePolicies,
  [asn.id_ce_extKeyUsage]: asn.ExtendedKeyUsage,
  [asn.id_ce_inhibitAnyPolicy]: asn.InhibitAnyPolicy,
  [asn.id_ce_issuerAltName]: asn.IssueAlternativeName,
  [asn.id_ce_keyUsage]: asn.KeyUsage,
  [asn.id_ce_nameConstraints]: asn.NameConstraints,
  [asn.id_ce_policyConstraints]: asn.PolicyConstraints,
  [asn.id_ce_policyMappings]: asn.PolicyMappings,
  [asn.id_ce_subjectAltName]: asn.SubjectAlternativeName,
  [asn.id_ce_subjectKeyIdentifier]: asn.SubjectKeyIdentifier,
};

const host = String.raw`[a-z\d]([a-z\d-]*[a-z\d])?(\.[a-z\d]([a-z\d-]*[a-z\d])?)*`;
const uriText = String.raw`([\w.!~*'();/?:@&=+$,-]|%[\da-f]{2})`;
/** Such as `spiffe://cluster.local/ns/shop` or `urn:example:shop`. */
const uri = new RegExp(
  String.raw`^[a-z][a-z\d+.-]*:(//[\w-]+(\.[\w-]+)*(:\d+)?([/?]${uriText}*)?|(?!/)${uriText}+)(#${uriText}*)?$`,
  'i',
);
/** In a name constraint, a URI is only a host, or a domain after a dot. */
const uriConstraint = new RegExp(String.raw`^\.?${host}$`, 'i');

export function isKnownExtension({ extnID, critical, extnValue }: asn.Extension): boolean {
  if (!critical || !parsedByJava.test(extnID)) return true;
  const form = forms[extnID];
  if (!form) return false;
  try {
    const value = AsnConvert.parse(extnValue, form);
    // Many CAs spell out that this flag is false, which strict DER leaves out. Java takes both.
    if (value instanceof asn.BasicConstraints) return true;
    // The library reads more than Java does. What it writes back unchanged has just the standard form.
    if (!Buffer.from(AsnConvert.serialize(value)).equals(Buffer.from(extnValue.buffer))) return false;
    return hasKnownParts(value, value instanceof asn.NameConstraints ? uriConstraint : uri);
  } catch {
    return false;
  }
}

/** No list may be empty, and every name has to be known. */
function hasKnownParts(value: unknown, uriForm: RegExp): boolean {
  if (value instanceof asn.GeneralName) return isKnownName(value, uriForm);
  if (Array.isArray(value) && value.length === 0) return false;
  const parts = typeof value === 'object' && value !== null ? Object.values(value) : [];
  return parts.every((part) => hasKnownParts(part, uriForm));
}

function isKnownName(name: asn.GeneralName, uriForm: RegExp): boolean {
  const { dNSName, directoryName, registeredID, otherName, rfc822Name, iPAddress } = name;
  if (rfc822Name !== undefined) return /[a-z\d]$/i.test(rfc822Name);
  // The library gives an address of any other length as bare hex.
  if (iPAddress !== undefined) return /[.:]/.test(iPAddress);
  if (name.uniformResourceIdentifier !== undefined) return uriForm.test(name.uniformResourceIdentifier);
  return [dNSName, directoryName, registeredID, otherName].some((each) => each !== undefined);
}
