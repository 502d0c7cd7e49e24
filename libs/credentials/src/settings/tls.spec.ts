import { expect, test } from '@jest/globals';
import { assertTlsSettings, tlsSettings } from './tls.ts';

test('verify-ca is offered only on request, and needs a CA file', () => {
  expect(tlsSettings('MAIL', 'off').tls.schema.safeParse('verify-ca').success).toBe(false);
  const tls = tlsSettings('MAIL', 'verify-ca').tls.schema.parse('Verify-CA');
  expect(() => assertTlsSettings('MAIL', { tls, ca: undefined })).toThrow('needs MAIL_TLS_CA_FILE');
  expect(() => assertTlsSettings('MAIL', { tls, ca: () => [] })).not.toThrow();
});
