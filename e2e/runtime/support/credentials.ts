import { expect } from '@jest/globals';
import type { TestNamespace } from '@windlass/testing';
import { Note } from '../fixtures/owned-secret.ts';

/** A credential plugin that prints the status in the file `$CREDENTIAL`. */
export const plugin = {
  apiVersion: 'client.authentication.k8s.io/v1',
  command: 'sh',
  args: ['-c', `printf '{"kind":"ExecCredential","status":%s}' "$(cat "$CREDENTIAL")"`],
};

export const credential = (status: object): { file: string } => ({ file: JSON.stringify(status) });

export async function expectToWork(namespace: TestNamespace): Promise<void> {
  await namespace.create(Note, 'memo');
  expect(await namespace.waitForReady(Note, 'memo')).toBeReady();
}
