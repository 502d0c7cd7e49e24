import { writeFile } from 'node:fs/promises';
import type { KeyPair } from '../system/authority.ts';

interface Kubeconfig {
  server: string;
  ca: string;
  user: object;
  /** Further fields of the cluster entry. */
  cluster?: object | undefined;
  namespace?: string;
}

const base64 = (text: string): string => Buffer.from(text).toString('base64');

/** The `user` entry of a kubeconfig for a client certificate. */
export function certificateUser({ cert, key }: KeyPair): Record<string, string> {
  return { 'client-certificate-data': base64(cert), 'client-key-data': base64(key) };
}

export function writeKubeconfig(
  file: string,
  { server, ca, user, cluster, namespace }: Kubeconfig,
): Promise<void> {
  const name = 'windlass';
  const config = {
    apiVersion: 'v1',
    kind: 'Config',
    clusters: [{ name, cluster: { server, 'certificate-authority-data': base64(ca), ...cluster } }],
    users: [{ name, user }],
    contexts: [{ name, context: { cluster: name, user: name, namespace } }],
    'current-context': name,
  };
  return writeFile(file, JSON.stringify(config, null, 2), { mode: 0o600 });
}
