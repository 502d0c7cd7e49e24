import {
  ConfigMap,
  Secret,
  type CustomResourceDefinition,
  type ValidatingWebhookConfiguration,
} from '@windlass/runtime';
import type { KeyPair, Scope, TestNamespace } from '@windlass/testing';

export const fromSecret = 'windlass.dev/inject-ca-from-secret';
export const fromConfigMap = 'windlass.dev/inject-ca-from-configmap';
export const certUtils = 'cert-utils-operator.redhat-cop.io/injectca-from-secret';
export const overlap = 'windlass.dev/ca-overlap';
export const sourceKey = 'windlass.dev/ca-source-key';
export const targetKey = 'windlass.dev/ca-target-key';
export const consent = 'windlass.dev/allow-injection-into';
export const ledger = 'windlass.dev/injected-ca';
export const origins = 'windlass.dev/injected-ca-origins';
export const spares = 'windlass.dev/injected-ca-spares';

/** Creates or changes a Secret that serves as a source. */
export function setSource(namespace: TestNamespace, name: string, pem: string): Promise<Secret> {
  return namespace.apply(Secret, name, { data: { 'ca.crt': Buffer.from(pem).toString('base64') } });
}

/** Makes a namespace with the source "ca" in it, and returns the annotations with which a target names it. */
export async function newSource(
  maker: { namespace(): Promise<TestNamespace> },
  { cert }: KeyPair,
): Promise<{ namespace: TestNamespace; annotations: Record<string, string> }> {
  const namespace = await maker.namespace();
  await setSource(namespace, 'ca', cert);
  return { namespace, annotations: { [fromSecret]: `${namespace.name}/ca` } };
}

/** Creates a ConfigMap with these annotations, which name its sources. */
export function createTarget(
  namespace: TestNamespace,
  name: string,
  annotations: Record<string, string>,
): Promise<ConfigMap> {
  return namespace.create(ConfigMap, name, { metadata: { annotations } });
}

type Webhook = NonNullable<ValidatingWebhookConfiguration['webhooks']>[number];

/** A webhook with no rules, which is never called. */
export function idle(name: string, caBundle?: string): Webhook {
  return {
    name: `${name}.example.com`,
    admissionReviewVersions: ['v1'],
    sideEffects: 'None',
    clientConfig: { url: 'https://127.0.0.1:1/', caBundle },
  };
}

/** The least that a CustomResourceDefinition for `widgets.<group>` needs. */
export function crdSpec(group: string): CustomResourceDefinition['spec'] {
  return {
    group,
    scope: 'Namespaced',
    names: { kind: 'Widget', plural: 'widgets' },
    versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { type: 'object' } } }],
  };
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
