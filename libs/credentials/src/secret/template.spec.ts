import { expect, test } from '@jest/globals';
import { render } from './template.ts';

const standard = { uri: 'mysql://host', password: '$& {{uri}}' };

test('placeholders are filled in once, and all else stays text', () => {
  const templates = { URL: '{{ uri }}?pool=5', JSON: '{"db":{"password":"{{password}}"}}' };
  expect(render(templates, standard)).toEqual({
    URL: 'mysql://host?pool=5',
    JSON: '{"db":{"password":"$& {{uri}}"}}',
  });
});

test.each([
  [{ A: '{{url}}' }, 'spec.secretTemplate.A: {{url}} is unknown. Use one of uri, password'],
  [{ A: '{{ .uri }}' }, '{{ .uri }} is unknown'],
  [{ A: '{{constructor}}' }, '{{constructor}} is unknown'],
  [{ A: 'x', B: '{{A}}' }, '{{A}} is unknown'],
  [{ uri: 'x' }, 'spec.secretTemplate.uri: the operator writes this key'],
  [{ 'old-password': 'x' }, 'the operator writes this key'],
  [{ '..data': 'x' }, 'a key must be'],
])('%j is refused', (templates, message) => {
  expect(() => render(templates, standard)).toThrow(message);
});

test('the templates may give 512 KiB together, and are refused before they would give more', () => {
  const password = 'ü'.repeat(512);
  const templates = { A: '{{password}}'.repeat(256), B: '{{password}}'.repeat(256) };
  expect(Buffer.byteLength(Object.values(render(templates, { password })).join(''))).toBe(512 * 1024);
  expect(() => render({ ...templates, C: 'x' }, { password })).toThrow(/secretTemplate.C: .*512 KiB/);
  // No string can be as long as this result.
  expect(() => render(templates, { password: 'x'.repeat(2 ** 22) })).toThrow('512 KiB');
});
