import type { ConfigMap, Fields } from '@windlass/runtime';
import { decodeText } from '@windlass/runtime/text';

/** A Secret or a ConfigMap. */
export type KeyHolder = Fields<Pick<ConfigMap, 'data' | 'binaryData'>> & { kind: string };

/** The text under one key of a Secret or ConfigMap. Returns `undefined` if there is no such key. */
export function textIn({ kind, data = {}, binaryData = {} }: KeyHolder, key: string): string | undefined {
  // `Object.hasOwn`, because a key may be called "constructor".
  if (Object.hasOwn(data, key)) return kind === 'Secret' ? decode(data[key]) : data[key];
  return Object.hasOwn(binaryData, key) ? decode(binaryData[key]) : undefined;
}

/** Whether Kubernetes allows this as a key of a Secret or ConfigMap. */
export function isKeyName(text: string): boolean {
  return /^(?!\.$|\.\.)[\w.-]{1,253}$/.test(text);
}

/** Quotes the first 320 characters of an annotation's value. A whole value could crowd out the rest of a message. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 320 ? `${text.slice(0, 320)}…` : text);
}

function decode(base64 = ''): string {
  return decodeText(Buffer.from(base64, 'base64'));
}
