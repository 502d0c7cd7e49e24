import { ConfigMap, Secret } from '@windlass/runtime';
import type { KeyPair, Scope, TestNamespace } from '@windlass/testing';

export const fromSecret = 'windlass.dev/inject-ca-from-secret';
export const fromConfigMap = 'windlass.dev/inject-ca-from-configmap';
export const certUtils = 'cert-utils-operator.redhat-cop.io/injectca-from-secret';
export const overlap = 'windlass.dev/ca-overlap';
export const consent = 'windlass.dev/allow-injection-into';
export const ledger = 'windlass.dev/injected-ca';

/** Creates or changes a Secret that serves as a source. */
export function setSource(namespace: TestNamespace, name: string, pem: string): Promise<Secret> {
  return namespace.apply(Secret, name, { data: { 'ca.crt': Buffer.from(pem).toString('base64') } });
}

/** Whether a bundle is exactly these certificates, in any order. */
export function holdsJust(bundle: string | undefined, ...authorities: KeyPair[]): boolean {
  const blocks = bundle?.split(/(?=-----BEGIN)/) ?? [];
  return blocks.length === authorities.length && authorities.every(({ cert }) => blocks.includes(cert));
}

/** Waits until a ConfigMap's `ca.crt` is exactly these certificates. */
export function waitForBundle(namespace: Scope, name: string, ...authorities: KeyPair[]): Promise<ConfigMap> {
  return namespace.waitFor(ConfigMap, name, ({ data }) => holdsJust(data?.['ca.crt'], ...authorities));
}
