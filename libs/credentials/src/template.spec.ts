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
