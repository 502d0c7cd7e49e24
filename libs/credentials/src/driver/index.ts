/** `@windlass/credentials/driver`: all that a driver needs. Nothing here knows of Kubernetes. */
export {
  AdminPool,
  type Login,
  type PooledConnection,
  type Protocol,
  type ServerSettings,
} from './admin-pool.ts';
export { OnePasswordOnly, PasswordRefused, Problem } from './errors.ts';
export { LoginGate, unlessAborted } from './login-gate.ts';
export { newPassword } from './password.ts';
export type {
  AccountVerbs,
  Change,
  Changes,
  Claim,
  DataVerbs,
  Driver,
  DriverContext,
  Found,
  FoundAccount,
  Hash,
  Passwords,
} from './verbs.ts';
