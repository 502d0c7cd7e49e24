export { allowList, type AllowList } from './allow-list.ts';
export { assertSameName, assertSameServer, type AccountKeys } from './restore-checks.ts';
export { LoginGate, unlessAborted } from './login-gate.ts';
export { rotationGauges } from './metrics.ts';
export { derivedName, installation, ownerId, ownerOf, type NameLimits, type Owner } from './owner.ts';
export { newPassword, passwordGenerator } from './password.ts';
export type { Passwords } from './rotation.ts';
export { seal } from './seal.ts';
export type { CredentialSecretOptions, SecretItem, SecretOptions } from './secret-options.ts';
export { credentialSecret, credentialSecrets } from './secret.ts';
export {
  credentialFields,
  isOrphan,
  rotationSchema,
  type AnyCredentialResource,
  type CredentialFields,
  type CredentialResource,
  type CredentialSpec,
  type DeletionPolicy,
  type FieldDefaults,
} from './spec.ts';
export { rotationStatus, rotationStatusFields, rotationStatusRules, type RotationStatus } from './status.ts';
export {
  OnePasswordOnly,
  PasswordRefused,
  syncPasswords,
  type PasswordStore,
  type SyncOptions,
} from './sync.ts';
export { assertTlsSettings, tlsSettings, type TlsMode, type TlsSettings } from './tls.ts';
