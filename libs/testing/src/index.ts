export { backend, chooseBackend, type Backend, type Needed } from './backend.ts';
export { prepareServers } from './prepare.ts';

export type { Account } from './cluster/account.ts';
export { RequestError, type Api, type ClusterAccess, type RequestOptions } from './cluster/api.ts';
export type { Cluster, NamespaceOptions, RunningOperator, TestNamespace } from './cluster/cluster.ts';
export { conditionOf, type ConditionMatch } from './cluster/conditions.ts';
export { startControlPlane, type ControlPlane, type ControlPlaneOptions } from './cluster/control-plane.ts';
export type { EtcdSnapshot, RestoreOptions } from './cluster/etcd.ts';
export type { Change, History } from './cluster/history.ts';
export { KubeEvent, type Manifest, type PolicyRule } from './cluster/kinds.ts';
export { certificateUser } from './cluster/kubeconfig.ts';
export { readManifests } from './cluster/manifests.ts';
export type { Draft, MergePatch, Objects, PatchStep, WriteOptions } from './cluster/objects.ts';
export type { EventMatch, Scope } from './cluster/scope.ts';

export {
  deleteKind,
  kindExists,
  startKind,
  type KindCluster,
  type KindOptions,
} from './kind/kind-cluster.ts';

export type { LogLine, LogMatch, Since } from './operator/log.ts';
export type { Metrics, Sample } from './operator/metrics.ts';
export type { Environment, OperatorOptions, StartOptions } from './operator/options.ts';
export { bundleOperator, loadCrds, loadOperator, type OperatorPackage } from './operator/package.ts';
export { variablesFor } from './operator/variables.ts';
export { runPass, type PassOptions } from './operator/run-pass.ts';
export { runCommand, runPlan, type PlanOptions, type PlanOutput } from './operator/run-command.ts';
export type { Answer } from './operator/runner.ts';

export type { ContainerOptions } from './pods/container.ts';
export type { ExecOptions } from './pods/exec.ts';
export { podCommand, type PodState } from './pods/state.ts';

export type { ProgramName } from './programs/catalog.ts';
export { findProgram, type Program } from './programs/find.ts';
export type { ProgramOptions } from './programs/own.ts';

export { FaultProxy } from './proxy/fault-proxy.ts';
export type { Fault, FaultMatch } from './proxy/fault.ts';
export type { ProxiedRequest, RequestMatch, RequestVerb } from './proxy/request.ts';
export { TcpProxy, type ProxiedConnection, type TcpFault } from './proxy/tcp-proxy.ts';

export { defineServer, type Server } from './servers/define.ts';
export type {
  ContainerSetup,
  ContainerSite,
  ProcessSite,
  ServerAccess,
  ServerDefinition,
  Site,
} from './servers/definition.ts';
export { sharedLDAP, startLDAP } from './servers/ldap.ts';
export type { LDAP, LDAPAccess } from './servers/ldap-client.ts';
export type { LDAPOptions } from './servers/ldap-config.ts';
export { sharedMySQL, startMySQL, type MySQLOptions } from './servers/mysql.ts';
export type { MySQL, MySQLAccess, MySQLFlavor } from './servers/mysql-client.ts';
export type { ServerControls } from './servers/start.ts';

export { startCluster, type ClusterOptions, type PoolOptions } from './shared/pool.ts';
export { sharedCluster, wholeCluster } from './shared/servers.ts';
export { shareServers } from './shared/socket.ts';

export type { WriteFault } from './verify/faults.ts';
export type { Mishap } from './verify/mishaps.ts';
export { restoreFromBackup, type BackupOptions } from './verify/restore.ts';
export type { Story } from './verify/story.ts';
export { verifyOperator, type Verification, type VerifyOptions } from './verify/verify-operator.ts';

export { checkConverters, type ConverterCheckOptions } from './webhooks/check-converters.ts';

export {
  createAuthority,
  issueCertificate,
  type CertificateOptions,
  type KeyPair,
} from './system/authority.ts';
export type { Exit } from './system/child.ts';
export { stopEverything } from './system/lifetime.ts';
export { uniqueName } from './system/names.ts';
export type { Endpoint } from './system/network.ts';
export { eventually, type WaitOptions } from './system/wait.ts';
