import { expect, test } from '@jest/globals';
import { describeError } from '../errors.ts';
import { Secret } from '../kinds/secret.ts';
import { logsTo } from './log.ts';
import { Redactor } from './redaction.ts';

const password = 'p@ss "word"';

function redactorOf(stringData) {
  const redactor = new Redactor(new Set(['admin-password']));
  redactor.learn(Secret.of({ stringData }).body);
  return redactor;
}

test.each([
  password,
  btoa(password),
  encodeURIComponent(password),
  JSON.stringify(password).slice(1, -1),
  'admin-password',
])('a secret value is taken out however it is spelt: %s', (spelling) => {
  expect(redactorOf({ password }).redact(`refused <${spelling}>`)).toBe('refused <[redacted]>');
});

test('the last lines of a value are taken out without the first', () => {
  const { redact } = redactorOf({ key: '{\r\n  "id": "first-line",\r\n  "key": "second-line"\r\n}\r\n' });
  expect(redact('  "key": "second-line"\n}\nExit 1')).toBe('  [redacted]\n}\nExit 1');
});

test.each([
  ['mysql://shop:typed-in@db:3306/shop', 'mysql://shop:[redacted]@db:3306/shop'],
  ['redis://:a@b@cache', 'redis://:[redacted]@cache'],
  [
    'jdbc:mysql://db/shop?user=shop&password=pw&ssl=1',
    'jdbc:mysql://db/shop?user=shop&password=[redacted]&ssl=1',
  ],
  ['Access denied for p@ss-word, or p%40ss-word', 'Access denied for [redacted], or [redacted]'],
  [
    'oci://registry:5000/shop@sha256:01 for ops@example.com',
    'oci://registry:5000/shop@sha256:01 for ops@example.com',
  ],
])('the password in a URL is taken out, and so is that of a Secret by itself: %s', (text, shown) => {
  expect(redactorOf({ uri: 'postgres://shop:p%40ss-word@db/shop' }).redact(text)).toBe(shown);
});

test('where to connect and as whom stays readable', () => {
  const { redact } = redactorOf({
    host: 'db.test',
    username: 'shop',
    url: 'ldap://dir.test:389',
    DB_USER: 'shop',
  });
  const message = 'shop cannot reach db.test or ldap://dir.test:389';
  expect(redact(message)).toBe(message);
});

test("a log line holds neither a secret value nor an error's other properties", () => {
  let output = '';
  const log = logsTo(
    { write: (line) => (output += line) },
    'info',
  )(redactorOf({ password: 'hunter2' }).redact);
  const error = Object.assign(new Error('near hunter2'), { sql: 'IDENTIFIED BY unknown-secret' });
  log.error('Refused hunter2', { error, nested: [{ text: 'hunter2', bytes: Buffer.from('hunter2') }] });
  expect(JSON.parse(output)).toMatchObject({
    msg: 'Refused [redacted]',
    nested: [{ text: '[redacted]', bytes: '[left out]' }],
  });
  expect(output).not.toMatch(/hunter2|unknown-secret/);
});

test('a patch that removes a key of a Secret does not break redaction', () => {
  const redactor = new Redactor(new Set([]));
  redactor.learn({ data: { removed: null as never, password: btoa('hunter2') } });
  expect(redactor.redact('near hunter2')).toBe('near [redacted]');
});

test('a key that a workflow declares as not secret stays readable', () => {
  const redactor = new Redactor(new Set([]), ['region']);
  redactor.learn(Secret.of({ stringData: { region: 'eu-west', database: 'shop' } }).body);
  expect(redactor.redact('shop in eu-west')).toBe('[redacted] in eu-west');
});

test.each([
  [{ code: 429, message: 'Slow down', request: 'hunter2' }, 'Slow down (429)'],
  [Object.create(null), 'An object with no message was thrown'],
  ['plain text', 'plain text'],
])('a thrown value that is no Error is described by its message and code (%#)', (thrown, message) => {
  expect(describeError(thrown)).toBe(message);
});

test('an error without a message is described by its cause', () => {
  const refused = new AggregateError([new Error('connect ECONNREFUSED ::1:3306')]);
  expect(describeError(new Error('MySQL failed', { cause: refused }))).toBe(
    'MySQL failed: connect ECONNREFUSED ::1:3306',
  );
});

test('of two values that overlap, no part is left', () => {
  const { redact } = redactorOf({ first: 'abcdefgh', second: 'efgh1234', part: 'bcde' });
  expect(redact('<abcdefgh1234> <bcde><bcde>')).toBe('<[redacted]> <[redacted]><[redacted]>');
});

test('a Secret that is learnt after the first redaction is taken out too, among thousands that begin alike', () => {
  const redactor = redactorOf({ password });
  expect(redactor.redact('token-4999.')).toBe('token-4999.');
  for (let index = 0; index < 5000; index++) redactor.learn({ data: { token: btoa(`token-${index}.`) } });
  expect(redactor.redact('token-4999. token-5000.')).toBe('[redacted] token-5000.');
});
