/** `@windlass/testing/accounts`: the tests of every operator that is built on `@windlass/credentials`. */
export type { AccountServer, AccountSubject, ChosenNames, Keys } from './accounts/subject.ts';
export { Tenant } from './accounts/tenant.ts';
export { verifyAccountOperator } from './accounts/verify-account-operator.ts';
export { verifyAccounts } from './accounts/verify-accounts.ts';
