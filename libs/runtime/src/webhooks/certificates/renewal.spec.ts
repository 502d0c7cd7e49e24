import { expect, test } from '@jest/globals';
import { intactCertificatesIn } from './key-pair.ts';
import { nextDue, renewed, servable } from './renewal.ts';

const day = 86_400_000;
const start = Date.UTC(2047, 0, 1);
const hosts = ['lamps-webhooks.lamps.svc', '127.0.0.1', '::1'];
const renew = (material, situation = {}) =>
  renewed(material, { name: 'lamps', hosts, now: start, settled: false, ...situation });

/** Whether an API server with the caBundle of `trusting` accepts a replica with the certificate of `serving`. */
function accepts(trusting, serving, now) {
  const certificate = servable(serving, hosts, now);
  return intactCertificatesIn(trusting['ca.crt']).some(
    (authority) => authority.validToDate.getTime() > now && certificate?.verify(authority.publicKey),
  );
}

test('for seven years, each step is accepted by those who are one step behind or ahead', async () => {
  let material = await renew({});
  const authorities = new Set([material['ca.key']]);
  for (let now = start; now < start + 7 * 365 * day; now = nextDue(material, now)) {
    for (let next; (next = await renew(material, { now, settled: true })) !== material; material = next) {
      expect([accepts(material, next, now), accepts(next, material, now)]).toEqual([true, true]);
      authorities.add(next['ca.key']);
    }
    expect(intactCertificatesIn(material['ca.crt'])).toHaveLength(1);
  }
  expect(authorities.size).toBe(4);
});

test('a new CA signs nothing until it has been trusted for the overlap', async () => {
  const first = await renew({});
  const second = await renew({ ...first, 'ca.key': undefined }, { settled: true });
  expect(second['tls.crt']).toBe(first['tls.crt']);
  expect(await renew(second)).toBe(second);
  expect((await renew(second, { settled: true }))['tls.crt']).not.toBe(first['tls.crt']);
});

test('after years without an operator, everything is replaced at once', async () => {
  const now = start + 4 * 365 * day;
  const material = await renew(await renew({}), { now });
  expect(accepts(material, material, now)).toBe(true);
  expect(intactCertificatesIn(material['ca.crt'])).toHaveLength(1);
});

test('a new host gets a new certificate from the same CA', async () => {
  const first = await renew({});
  const second = await renew(first, { hosts: [...hosts, 'moved.svc'] });
  expect(second['ca.crt']).toBe(first['ca.crt']);
  expect(servable(second, ['moved.svc'], start)).toBeDefined();
});
