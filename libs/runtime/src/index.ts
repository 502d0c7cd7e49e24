// Kinds
export * from './kinds/built-in.ts';
export { customResource, immutable, withRules } from './kinds/custom-resource.ts';
export type {
  Column,
  Condition,
  CustomKind,
  Resource,
  ResourceSchema,
  Rule,
  StandardStatus,
} from './kinds/custom-resource.ts';
export { defineKind } from './kinds/kind.ts';
export type { Body, Desired, Fields, Kind, KindNames, ObjectOf, Patch, PatchOptions } from './kinds/kind.ts';
export { keyOf } from './kinds/wire.ts';
export { Secret, secretText } from './kinds/secret.ts';
export type {
  Address,
  KubeObject,
  LabelSelector,
  Metadata,
  NamespacedMetadata,
  Stored,
  Wire,
} from './kinds/wire.ts';
export { duration, milliseconds } from './time/duration.ts';

// Controllers and their workflows
export type { ControllerOptions } from './controller/definition.ts';
export { reject, wait, type Outcome, type Rejection } from './controller/outcome.ts';
export type { Pass, Trigger } from './controller/pass.ts';
export { NotWatchedError } from './controller/reads.ts';
export type { Salvaged } from './controller/spec.ts';
export { access, type Access } from './workflow/access.ts';
export { controller, type Controller, type DependentOutline } from './workflow/controller.ts';
export type { NeedValues, Handle, Need, Needs, Verb } from './workflow/need.ts';
export { allNamespaces } from './workflow/workflow.ts';
export type {
  Callback,
  DependentOptions,
  ExternalOptions,
  NoNeeds,
  PatchTarget,
  Query,
  Ref,
  ReleaseOption,
  StatusFields,
  SwitchedOn,
  Workflow,
} from './workflow/workflow.ts';

// The process
export { requirementsOf, type Operator, type Permission, type Requirements } from './operator/operator.ts';
export { runOperator } from './operator/run.ts';
export { service, type OperatorService } from './settings/service.ts';
export {
  setting,
  SettingsError,
  type Setting,
  type SettingOptions,
  type SettingValues,
} from './settings/setting.ts';
export type { Log, LogFields } from './telemetry/log.ts';
export type { Measure } from './telemetry/metrics.ts';
