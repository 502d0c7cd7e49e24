/**
 * Decides what the shared Secret should hold next. A CA is replaced in three steps, so that the API server trusts
 * every certificate that some replica may be serving:
 *
 *     ca.crt and each caBundle    tls.crt is signed by    the next step comes
 *     old                         old                     when a third of the CA's life is left
 *     new, old                    old                     when every caBundle has had both for the overlap
 *     new, old                    new                     after the overlap again
 *     new                         new
 */
import type { X509Certificate } from 'node:crypto';
import { isIP } from 'node:net';
import { timestamp } from '../../time/timestamp.ts';
import type { Order } from './issue.ts';
import { intactCertificatesIn, isKeyOf, type KeyPair } from './key-pair.ts';

/** The Secret's values. `ca.crt` has the CAs to trust, newest first, and `ca.key` is the key of the newest. */
export type Material = Partial<Record<'ca.crt' | 'ca.key' | 'tls.crt' | 'tls.key', string>>;

export interface Situation {
  /** The operator's name. */
  name: string;
  /** The names under which the API server calls the operator. */
  hosts: string[];
  now: number;
  /** True if the material has been as it is, and in every caBundle, for the whole overlap. */
  settled: boolean;
}

const hour = 60 * 60 * 1000;
const lifetimes = { authority: 3 * 365 * 24 * hour, certificate: 90 * 24 * hour };

/** Returns the material as it is if nothing is due before `nextDue`. */
export async function renewed(material: Material, situation: Situation): Promise<Material> {
  const { name, hosts, now, settled } = situation;
  const trusted = intactCertificatesIn(material['ca.crt']).filter((each) => endOf(each) > now);
  const [newest] = trusted;
  const key = material['ca.key'] ?? '';
  if (!newest || !canSign(newest, key) || dueAt(newest, 'authority') <= now) {
    const authority = await order({ name: `${name.slice(0, 30)} CA ${timestamp(now)}` }, 'authority', now);
    const next = { ...material, 'ca.crt': authority.cert + trusted.join(''), 'ca.key': authority.key };
    return renewed(next, { ...situation, settled: false });
  }

  const served = servable(material, hosts, now);
  const issuer = served && trusted.find((each) => served.verify(each.publicKey));
  if (!served || !issuer || (issuer === newest ? dueAt(served, 'certificate') <= now : settled)) {
    const server = { hosts, authority: { cert: newest.toString(), key } };
    const pair = await order({ name, server }, 'certificate', now);
    return { ...material, 'tls.crt': pair.cert, 'tls.key': pair.key };
  }
  return settled && material['ca.crt'] !== newest.toString()
    ? { ...material, 'ca.crt': newest.toString() }
    : material;
}

/** The next time after `now` at which a certificate's age changes what `renewed` does. */
export function nextDue(material: Material, now: number): number {
  const times = [
    ...intactCertificatesIn(material['ca.crt']).flatMap((each) => [dueAt(each, 'authority'), endOf(each)]),
    ...intactCertificatesIn(material['tls.crt']).flatMap((each) => [dueAt(each, 'certificate'), endOf(each)]),
  ];
  return Math.min(...times.filter((time) => time > now));
}

/** Returns the certificate if it has its key, covers the hosts and has not expired. */
export function servable(material: Material, hosts: string[], now: number): X509Certificate | undefined {
  const [certificate] = intactCertificatesIn(material['tls.crt']);
  const covers = (host: string): unknown =>
    isIP(host) ? certificate?.checkIP(host) : certificate?.checkHost(host, { subject: 'never' });
  const isGood = certificate && isKeyOf(certificate, material['tls.key']) && endOf(certificate) > now;
  return isGood && hosts.every(covers) ? certificate : undefined;
}

function canSign(authority: X509Certificate, key: string): boolean {
  return (
    authority.ca &&
    authority.publicKey.asymmetricKeyDetails?.namedCurve === 'prime256v1' &&
    isKeyOf(authority, key)
  );
}

function endOf(certificate: X509Certificate): number {
  return certificate.validToDate.getTime();
}

function dueAt(certificate: X509Certificate, role: keyof typeof lifetimes): number {
  return endOf(certificate) - lifetimes[role] / 3;
}

async function order(
  what: Pick<Order, 'name' | 'server'>,
  role: keyof typeof lifetimes,
  now: number,
): Promise<KeyPair> {
  const { issue } = await import('./issue.ts');
  // The API server's clock may be behind ours.
  return issue({ ...what, notBefore: now - 24 * hour, notAfter: now + lifetimes[role] });
}
