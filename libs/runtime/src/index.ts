// Kinds
export * from './kinds/built-in.ts';
export {
  customResource,
  immutable,
  withRules,
  type Column,
  type Condition,
  type CustomKind,
  type Resource,
  type ResourceSchema,
  type Rule,
  type Scale,
  type StandardStatus,
  type Version,
  type Salvaged,
  type StatusFields,
} from './kinds/custom-resource.ts';
export {
  defineKind,
  type Body,
  type Desired,
  type Fields,
  type Kind,
  type KindNames,
  type ObjectOf,
  type Patch,
  type PatchOptions,
  type StatusOf,
  type StatusPatch,
} from './kinds/kind.ts';
export {
  keyOf,
  type Address,
  type KubeObject,
  type LabelSelector,
  type Metadata,
  type NamespacedMetadata,
  type Stored,
  type Wire,
} from './kinds/wire.ts';
export { inputsOf, type PodInput } from './kinds/pod-inputs.ts';
export { Secret, secretText } from './kinds/secret.ts';
export { duration, milliseconds } from './time/duration.ts';

// Controllers and their workflows
export { controller, type Controller } from './controller/controller.ts';
export type { ControllerOptions } from './controller/definition.ts';
export { access, digestKey, namespaceUid, type Access } from './dependents/access.ts';
export type { ExternalOptions } from './dependents/external.ts';
export { keepBy } from './dependents/keep-by.ts';
export type { Handle, Need, Needs, NeedValues, Verb } from './dependents/need.ts';
export type { Callback, DependentOptions, NoNeeds, SwitchedOn } from './dependents/options.ts';
export type { OwningOptions } from './dependents/owns-options.ts';
export type { PatchTarget } from './dependents/patches.ts';
export type { RunHandle } from './dependents/runs.ts';
export { allNamespaces, type Query, type Ref } from './objects/addressing.ts';
export type { DigestKey } from './objects/digest-key.ts';
export type { Trigger } from './objects/inbox.ts';
export { NotWatchedError } from './objects/reader.ts';
export {
  assertReady,
  reject,
  standAside,
  wait,
  type RejectOptions,
  type WaitOptions,
} from './outcome/halt.ts';
export type { Attempt, Outcome, Rejection } from './outcome/outcome.ts';
export type { ReleaseOption } from './ownership/patched-fields.ts';
export type { ConditionState } from './pass/findings.ts';
export type { Pass } from './pass/pass.ts';
export type { Command, CommandOptions } from './workflow/command.ts';
export type { Workflow } from './workflow/workflow.ts';

// Webhooks and versions
export { convert, type Versioned } from './versions/convert.ts';
export {
  mutates,
  validates,
  type Admission,
  type Hook,
  type HookOptions,
  type HookReader,
  type Mutation,
  type Operation,
  type Problems,
  type Webhook,
} from './webhooks/hook.ts';
export type { HookQuery } from './webhooks/reads.ts';

// The process
export type { Operator, Permission } from './operator/operator.ts';
export type { FieldPlan, ObjectPlan, Plan, ResourcePlan } from './plan/plan.ts';
export { apiServer, type ApiServer } from './process/api-server.ts';
export { runOperator } from './commands/run.ts';
export { service, type OperatorService, type ServiceHost, type UseService } from './settings/service.ts';
export {
  setting,
  SettingsError,
  type Setting,
  type SettingOptions,
  type SettingValues,
} from './settings/setting.ts';
export type { Log, LogFields } from './telemetry/log.ts';
export type { CounterMeasure, HistogramMeasure, Measure, MetricLabels } from './telemetry/author-metrics.ts';
export type { Alert } from './workflow/alert.ts';
