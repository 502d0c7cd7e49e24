export { accounts } from './accounts.ts';
export type { AccountsOptions, Naming, Part } from './options.ts';
export { accountFields, rotationSchema, type AccountResource } from './resource/spec.ts';
export { accountStatusFields, rotationStatusFields } from './resource/status.ts';
export { allowListSetting, type AllowList } from './settings/allow-list.ts';
export { serverService, serverSettings, type ServerKind } from './settings/server.ts';
export { accountSettings } from './settings/service.ts';
export { assertTlsSettings, tlsSettings, type TlsSettings } from './settings/tls.ts';
