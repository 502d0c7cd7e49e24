import { randomUUID } from 'node:crypto';
import { Secret, secretText } from '@windlass/runtime';
import type { Scope, TestNamespace } from '@windlass/testing';
import { LDAPServiceAccount } from '../../apps/ldap-account/src/resource.ts';

type Spec = Partial<Omit<LDAPServiceAccount['spec'], 'rotation'>> & {
  rotation?: Partial<LDAPServiceAccount['spec']['rotation']>;
};

export interface Login {
  dn: string;
  password: string;
}

/** Creates a resource that leaves nothing when it goes, waits until it is Ready, and gives what its Secret says. */
export async function provision(namespace: TestNamespace, name: string, spec: Spec = {}): Promise<Login> {
  await namespace.create(LDAPServiceAccount, name, { spec: { deletionPolicy: 'Delete', ...spec } });
  await namespace.waitForReady(LDAPServiceAccount, name);
  return loginOf(namespace, name);
}

export async function loginOf(namespace: TestNamespace, name: string): Promise<Login> {
  const { 'bind-dn': dn = '', password = '' } = secretText(await namespace.get(Secret, `ldap-sa-${name}`));
  return { dn, password };
}

/** Changes the spec, and waits until that is Ready. */
export async function change(
  namespace: TestNamespace,
  name: string,
  spec: Spec,
): Promise<LDAPServiceAccount> {
  await namespace.patch(LDAPServiceAccount, name, { spec });
  return namespace.waitForReady(LDAPServiceAccount, name);
}

/** Deletes a resource, and waits until it has gone. */
export async function remove(namespace: Scope, name: string): Promise<void> {
  await namespace.delete(LDAPServiceAccount, name);
  await namespace.waitForDeletion(LDAPServiceAccount, name);
}

export async function requestRotation(namespace: TestNamespace, name: string): Promise<void> {
  await namespace.annotate(LDAPServiceAccount, name, { 'windlass.dev/rotate': randomUUID() });
}

/** Waits until the Secret has a password other than this one, and gives it. */
export async function nextPassword(namespace: TestNamespace, name: string, old: string): Promise<string> {
  const secret = await namespace.waitFor(Secret, `ldap-sa-${name}`, (s) => secretText(s).password !== old);
  return secretText(secret).password ?? '';
}
