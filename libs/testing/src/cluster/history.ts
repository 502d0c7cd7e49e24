import { createInterface } from 'node:readline';
import type { KubeObject } from '@windlass/runtime';
import type { Api } from './api.ts';

/** One change to an object. */
export interface Change<O> {
  type: 'ADDED' | 'MODIFIED' | 'DELETED';
  object: O;
}

/** Every change to some objects since a moment, in the server's order. */
export interface History<O> extends Disposable {
  /** Throws if the watch has broken, so that a gap never passes for "nothing changed". */
  readonly changes: Change<O>[];
}

export async function recordHistory<O extends KubeObject>(api: Api, path: string): Promise<History<O>> {
  const { metadata } = await api.json<KubeObject>('GET', path, { query: { limit: '1' } });
  const query = { watch: 'true', resourceVersion: metadata.resourceVersion, timeoutSeconds: '86400' };
  const input = await api.stream('GET', path, { query });
  const changes: Change<O>[] = [];
  let state: 'open' | 'broken' | 'stopped' = 'open';
  const broken = (): void => {
    if (state === 'open') state = 'broken';
  };
  createInterface({ input })
    .on('line', (line) => {
      const change = JSON.parse(line) as Change<O> | { type: 'ERROR' };
      if (change.type === 'ERROR') broken();
      else changes.push(change);
    })
    .on('error', broken)
    .on('close', broken);
  return {
    get changes() {
      if (state === 'broken') throw new Error(`The watch of ${path} broke, so its history is incomplete.`);
      return [...changes];
    },
    [Symbol.dispose]() {
      if (state === 'open') state = 'stopped';
      input.destroy();
    },
  };
}
