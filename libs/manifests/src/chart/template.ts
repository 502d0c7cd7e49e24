/**
 * Turns objects into a Helm template. Template code travels through the objects as marked strings, so the functions
 * that make the kustomize files can make the chart too. All other text stays text, even if it holds `{{`. From
 *
 *     { job: `${expression('.Release.Namespace')}/shop`, summary: '{{ $value }}', zone: ifSet('.Values.zone') }
 *
 * comes
 *
 *     job: {{ print (.Release.Namespace) "/shop" | toJson }}
 *     summary: {{ "{{ $value }}" | toJson }}
 *     {{- with .Values.zone }}
 *     zone: {{ toJson . }}
 *     {{- end }}
 */
import { randomUUID } from 'node:crypto';
import { Document, visit } from 'yaml';
import { yamlOptions } from '../yaml.ts';

// They are random, so that no author's text can contain one. None of them reaches the output.
const marks = { expression: randomUUID(), ifSet: randomUUID(), statement: randomUUID(), slot: randomUUID() };

/** Stands for the value of a template expression. It can be a whole value of any type, or part of a string. */
export function expression(code: string): string {
  return marks.expression + code + marks.expression;
}

/** Like `expression`, but the field is left out if the value is empty. It cannot be the first field of a list item. */
export function ifSet(code: string): string {
  return marks.ifSet + code;
}

/** Wraps items of a list, or whole objects of a file, in a statement such as `if .Values.x` or `range .Values.x`. */
export function block<T>(statement: string, items: T[]): (T | string)[] {
  return items.length > 0 ? [marks.statement + statement, ...items, `${marks.statement}end`] : [];
}

/** The text of a template file with these objects. */
export function template(objects: (object | string)[]): string {
  // The YAML library would quote template code. So it writes a numbered slot, and we then fill in each slot.
  const slots: string[] = [];
  const documents = objects.map((object) => {
    const document = new Document(object, yamlOptions);
    visit(document, {
      Scalar(_, node) {
        if (typeof node.value === 'string' && needsCode(node.value))
          node.value = `slot-${marks.slot}-${slots.push(node.value) - 1}`;
      },
    });
    // `{{-` removes the blank lines before it, which in a block scalar would be part of the value.
    const text = document.toString({ ...yamlOptions, blockQuote: false, directives: false });
    return typeof object === 'string' ? text : `---\n${text}`;
  });
  const slot = new RegExp(`slot-${marks.slot}-(\\d+)`, 'g');
  return documents.join('').replace(/^.+$/gm, (line) => {
    const texts = [...line.matchAll(slot)].map(([, index]) => slots[Number(index)] ?? '');
    const statement = after(marks.statement, texts);
    if (statement) return `{{- ${statement} }}`;
    const optional = after(marks.ifSet, texts);
    if (optional) return `{{- with ${optional} }}\n${line.replace(slot, '{{ toJson . }}')}\n{{- end }}`;
    return line.replace(slot, (_, index) => `{{ ${codeFor(slots[Number(index)] ?? '')} | toJson }}`);
  });
}

/** Helm runs whatever follows `{{`, and deletes `<no value>` from its output. `toJson` escapes the `<`. */
function needsCode(text: string): boolean {
  return ['{{', '<no value>', ...Object.values(marks)].some((part) => text.includes(part));
}

function after(mark: string, texts: string[]): string | undefined {
  return texts.find((text) => text.startsWith(mark))?.slice(mark.length);
}

/** After the split, text is at the even indexes and code at the odd ones. Go reads a JSON string as a string literal. */
function codeFor(text: string): string {
  const parts = text.split(marks.expression);
  if (parts.length === 1) return JSON.stringify(text);
  if (parts.length === 3 && !parts[0] && !parts[2]) return parts.join('');
  const operands = parts.map((part, index) => (index % 2 ? `(${part})` : part && JSON.stringify(part)));
  return `print ${operands.filter(Boolean).join(' ')}`;
}

/** Stands for `labels` plus the user's, from some maps in the values and from `commonLabels`. The earlier ones win. */
export function withLabelsFrom(labels: Record<string, string> = {}, ...maps: string[]): string {
  const pairs = Object.entries(labels)
    .flat()
    .map((text) => JSON.stringify(text));
  const others = [...maps, '.Values.commonLabels'].map((code) => `(${code} | default dict)`);
  return expression(`merge (dict ${pairs.join(' ')}) ${others.join(' ')}`);
}
