/** `@windlass/runtime/tooling`: what the manifest generator and the test kit need. An operator has no use for it. */
export { diagramOf } from './commands/diagram.ts';
export { reconcileOnce, type OnceOptions, type PassReport } from './commands/reconcile-once.ts';
export type { ExternalWrite } from './objects/context.ts';
export { digestKeyOf } from './objects/digest-key.ts';
export { settingsOf } from './operator/configuration.ts';
export { objectsIn, type Located } from './plan/documents.ts';
export { requirementsOf, type Requirements } from './operator/operator.ts';
export type { ObjectWrite, WriteRecord } from './report/write-record.ts';
export type { WebhookRequirements } from './webhooks/requirements.ts';
