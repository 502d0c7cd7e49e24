import { generateKeyPairSync, X509Certificate, type KeyObject } from 'node:crypto';
import { rootCertificates } from 'node:tls';
import { expect, test } from '@jest/globals';
import { formatBlock } from '@windlass/runtime/pem';
import { parsePem } from './certificates.ts';
import { belongsTo, parsePrivateKey, type PrivateKey } from './private-key.ts';

const rsa = generateKeyPairSync('rsa', { modulusLength: 2048 });
const ec = generateKeyPairSync('ec', { namedCurve: 'P-384' });
const ed25519 = generateKeyPairSync('ed25519');

const pemOf = (key: KeyObject, type = 'pkcs8', options = {}) =>
  key.export({ type: type as 'pkcs8', format: 'pem', ...options }).toString();
const read = (text: string) => parsePrivateKey(text) as PrivateKey;
const blockOf = (label: string, der: Buffer) => formatBlock({ label, base64: der.toString('base64') });

/** A public root, with this key put in place of its own. Nothing here checks a certificate's signature. */
function certificateFor(publicKey: KeyObject) {
  const spki = (key: KeyObject) => key.export({ type: 'spki', format: 'der' });
  const root = rootCertificates
    .map((pem) => new X509Certificate(pem))
    .find((each) => spki(each.publicKey).length === spki(publicKey).length)!;
  const der = Buffer.from(root.raw);
  spki(publicKey).copy(der, der.indexOf(spki(root.publicKey)));
  return parsePem(blockOf('CERTIFICATE', der)).certificates[0]!;
}

test.each([
  ['RSA', 'pkcs1', rsa],
  ['RSA', 'pkcs8', rsa],
  ['EC', 'sec1', ec],
  ['EC', 'pkcs8', ec],
  ['Ed25519', 'pkcs8', ed25519],
])('%s in %s reads the same however it was saved', (_, type, { privateKey }) => {
  const pem = pemOf(privateKey, type);
  const parameters = blockOf('EC PARAMETERS', Buffer.from('06052b81040022', 'hex'));
  for (const text of [
    pem,
    pem.trimEnd(),
    `\uFEFF${pem.replaceAll('\n', '\r\n')}`,
    pem.replace(/^/gm, '    '),
    pem.replaceAll('\n', '\\n'),
    `Bag Attributes\n    friendlyName: my-key\n${pem}`,
    parameters + pem,
    `${rootCertificates[0]!}\n${pem}`,
  ]) {
    expect(read(text).pem).toBe(pem);
    expect(read(text).object.equals(privateKey)).toBe(true);
  }
});

const locked = { cipher: 'aes-128-cbc', passphrase: 'secret' };

test.each([
  ['white space', ' \n', 'it is empty'],
  ['a public key', pemOf(ec.publicKey, 'spki'), 'no PEM private key'],
  ['encrypted PKCS#8', pemOf(ec.privateKey, 'pkcs8', locked), 'is encrypted'],
  ['encrypted PKCS#1', pemOf(rsa.privateKey, 'pkcs1', locked), 'is encrypted'],
  ['encrypted SEC1', pemOf(ec.privateKey, 'sec1', locked), 'is encrypted'],
  ["OpenSSH's format", blockOf('OPENSSH PRIVATE KEY', Buffer.from('openssh-key-v1')), 'OpenSSH'],
  ['a key with no end', pemOf(rsa.privateKey).slice(0, 500), 'is damaged'],
  ['a key that lost a line', pemOf(rsa.privateKey).split('\n').toSpliced(5, 1).join('\n'), 'is damaged'],
  ['an enormous key', blockOf('PRIVATE KEY', Buffer.alloc(7000)), 'longer than 8192'],
])('%s gives a problem that names the cause', (_, text, cause) => {
  expect(parsePrivateKey(text)).toEqual({ problem: expect.stringContaining(cause) });
});

test('a key belongs to its own certificate, and to no other of any type', () => {
  const certificates = [rsa, ec].map(({ publicKey }) => certificateFor(publicKey));
  const strangers = [generateKeyPairSync('ec', { namedCurve: 'P-384' }), generateKeyPairSync('x25519')];
  const owners = [rsa, ec, ed25519, ...strangers].map(({ privateKey }) =>
    certificates.findIndex((certificate) => belongsTo(read(pemOf(privateKey)), certificate)),
  );
  expect(owners).toEqual([0, 1, -1, -1, -1]);
});

test('a key with one wrong bit belongs to no certificate, though its public half is right', () => {
  const der = ec.privateKey.export({ type: 'sec1', format: 'der' });
  der[20]! ^= 1;
  expect(belongsTo(read(blockOf('EC PRIVATE KEY', der)), certificateFor(ec.publicKey))).toBe(false);
});

test('an RSA key with one wrong bit among its primes is damaged, though OpenSSL would sign with it', () => {
  const sound = rsa.privateKey.export({ type: 'pkcs1', format: 'der' });
  // The five numbers at its end have 128 bytes each.
  for (let fromEnd = 1; fromEnd < 5 * 128; fromEnd += 7) {
    const der = Buffer.from(sound);
    der[der.length - fromEnd]! ^= 16;
    expect(parsePrivateKey(blockOf('RSA PRIVATE KEY', der))).toEqual({ problem: 'the key is damaged' });
  }
});
