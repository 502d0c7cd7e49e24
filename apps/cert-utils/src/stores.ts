import { createPrivateKey, X509Certificate } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { derOf, quote, type Certificate } from '@windlass/certificates';
import { wait } from '@windlass/runtime';
import { passwordOf, sourceKeyOf } from './annotations.ts';
import { spellsOutCurve } from './java/algorithms.ts';
import { obstacleIn } from './java/loadable.ts';
import { readJks, writeJks, type Entry } from './jks/store.ts';
import type { Making, Output } from './outputs.ts';
import { certificatesIn, identityIn, type Identity } from './sources.ts';

/** The most certificates that one Warning names. */
const mostNamed = 3;

// Rewriting a store can restart the applications that watch it. So a store with the right content is kept byte for
// byte, whoever wrote it and whatever dates it has.

export const keyStore: Output = {
  key: 'keystore.jks',
  askedBy: 'generate-java-keystores',
  // A TLS Secret must have both keys, but they are empty in a Secret that only holds a CA.
  optionalSources: ['tls.crt', 'tls.key'],
  async make({ object: secret, present }) {
    const identity = identityIn(secret);
    const key = identity.key.object.export({ type: 'pkcs8', format: 'der' });
    const [obstacle] = (await sortOut(identity.chain, 'tls.crt')).obstacles;
    if (obstacle) wait(obstacle);
    if (spellsOutCurve(key))
      wait(
        'tls.key has explicit curve parameters, which Java cannot load. Replace it with one that names its curve',
      );
    const password = passwordOf(secret.metadata);
    if (present && holdsIdentity(readJks(present, password), identity)) return present;
    const created = Math.max(...identity.chain.map(({ starts }) => starts));
    return writeJks([{ alias: 'alias', created, key, certificates: identity.chain.map(derOf) }], password);
  },
};

export const trustStore: Output = {
  key: 'truststore.jks',
  askedBy: 'generate-java-keystores',
  // A certificate from a public CA often comes without a ca.crt.
  optionalSources: ['ca.crt'],
  make: (making) => trustStoreOf(making, 'ca.crt'),
};

export const configMapTrustStore: Output = {
  key: 'truststore.jks',
  askedBy: 'generate-java-truststore',
  make: (making) => trustStoreOf(making, sourceKeyOf(making.object.metadata)),
};

/** A CA that Java may not load is left out, so that it does not hold back what the others add or withdraw. */
async function trustStoreOf({ object, present, warn }: Making, source: string): Promise<Buffer> {
  const { loadable: authorities, obstacles } = await sortOut(certificatesIn(object, source), source);
  const more = obstacles.length > mostNamed ? [`So are ${obstacles.length - mostNamed} more`] : [];
  const summary = obstacles.slice(0, mostNamed).join('. ');
  if (authorities.length === 0) wait(summary);
  if (summary) warn('LeftOut', [`Left out of truststore.jks: ${summary}`, ...more].join('. '));

  const password = passwordOf(object.metadata);
  if (present && trustsExactly(readJks(present, password), authorities)) return present;
  // Aliases are numbered. The subject would not do as an alias, because two CAs can have the same subject.
  const entries = authorities.map((authority, index) => ({
    alias: `alias${index}`,
    created: authority.starts,
    certificates: [derOf(authority)],
  }));
  return writeJks(entries, password);
}

/** Returns the certificates that Java loads, and for each of the others a sentence that names it. */
async function sortOut(
  certificates: Certificate[],
  source: string,
): Promise<{ loadable: Certificate[]; obstacles: string[] }> {
  const loadable: Certificate[] = [];
  const obstacles: string[] = [];
  for (const [index, certificate] of certificates.entries()) {
    // A large bundle must not hold up other passes, or the renewal of the leader's Lease.
    if (index % 20 === 19) await setImmediate();
    const obstacle = obstacleIn(certificate);
    if (!obstacle) loadable.push(certificate);
    else
      obstacles.push(
        `Java may not load certificate ${index + 1} of ${source}, ${nameOf(certificate)}, because ${obstacle}`,
      );
  }
  return { loadable, obstacles };
}

function nameOf({ pem }: Certificate): string {
  const { subject, subjectAltName, serialNumber } = new X509Certificate(pem);
  // Node gives `undefined` for an empty subject, whatever its types say.
  const [name = `serial number ${serialNumber}`] = [subject, subjectAltName].filter(Boolean);
  return quote(name.split('\n').reverse().join(', '));
}

function holdsIdentity(entries: Entry[] | undefined, { key, chain }: Identity): boolean {
  const [entry, ...others] = entries ?? [];
  if (entry?.alias !== 'alias' || !entry.key || others.length > 0) return false;
  if (!isDeepStrictEqual(distinct(entry.certificates), distinct(chain.map(derOf)))) return false;
  try {
    // Compare keys and not bytes, because one key has several encodings in PKCS#8. cert-utils-operator also stores
    // other formats. Java cannot read those, and they throw here, so such a store is replaced.
    return createPrivateKey({ key: entry.key, format: 'der', type: 'pkcs8' }).equals(key.object);
  } catch {
    return false;
  }
}

function trustsExactly(entries: Entry[] | undefined, authorities: Certificate[]): boolean {
  if (!entries || entries.some(({ key }) => key)) return false;
  const trusted = entries.flatMap(({ certificates }) => certificates);
  return isDeepStrictEqual(distinct(trusted).sort(), distinct(authorities.map(derOf)).sort());
}

function distinct(certificates: Buffer[]): string[] {
  return [...new Set(certificates.map((der) => der.toString('base64')))];
}
