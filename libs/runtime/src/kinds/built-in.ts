import type * as k8s from '@kubernetes/client-node';
import { defineKind, type Kind } from './kind.ts';
import type { KubeObject, Metadata, Stored } from './wire.ts';

function builtIn<O extends KubeObject, Name extends string>(
  group: string,
  kind: Name,
  scope?: 'Cluster',
): Kind<O, Name> {
  return defineKind({ group, version: 'v1', kind, scope });
}

/** A stored ConfigMap. */
export type ConfigMap = Stored<k8s.V1ConfigMap>;
/** The kind `v1` ConfigMap. */
export const ConfigMap: Kind<ConfigMap, 'ConfigMap'> = builtIn('', 'ConfigMap');

/** A stored PersistentVolumeClaim. */
export type PersistentVolumeClaim = Stored<k8s.V1PersistentVolumeClaim>;
/** The kind `v1` PersistentVolumeClaim. */
export const PersistentVolumeClaim: Kind<PersistentVolumeClaim, 'PersistentVolumeClaim'> = builtIn(
  '',
  'PersistentVolumeClaim',
);

/** A stored Pod. */
export type Pod = Stored<k8s.V1Pod>;
/** The kind `v1` Pod. */
export const Pod: Kind<Pod, 'Pod'> = builtIn('', 'Pod');

/** A stored Service. */
export type Service = Stored<k8s.V1Service>;
/** The kind `v1` Service. */
export const Service: Kind<Service, 'Service'> = builtIn('', 'Service');

/** A stored ServiceAccount. */
export type ServiceAccount = Stored<k8s.V1ServiceAccount>;
/** The kind `v1` ServiceAccount. */
export const ServiceAccount: Kind<ServiceAccount, 'ServiceAccount'> = builtIn('', 'ServiceAccount');

/** A stored Namespace. */
export type Namespace = Stored<k8s.V1Namespace, Metadata>;
/** The kind `v1` Namespace. */
export const Namespace: Kind<Namespace, 'Namespace'> = builtIn('', 'Namespace', 'Cluster');

/** A stored DaemonSet. */
export type DaemonSet = Stored<k8s.V1DaemonSet>;
/** The kind `apps/v1` DaemonSet. */
export const DaemonSet: Kind<DaemonSet, 'DaemonSet'> = builtIn('apps', 'DaemonSet');

/** A stored Deployment. */
export type Deployment = Stored<k8s.V1Deployment>;
/** The kind `apps/v1` Deployment. */
export const Deployment: Kind<Deployment, 'Deployment'> = builtIn('apps', 'Deployment');

/** A stored StatefulSet. */
export type StatefulSet = Stored<k8s.V1StatefulSet>;
/** The kind `apps/v1` StatefulSet. */
export const StatefulSet: Kind<StatefulSet, 'StatefulSet'> = builtIn('apps', 'StatefulSet');

/** A stored CronJob. */
export type CronJob = Stored<k8s.V1CronJob>;
/** The kind `batch/v1` CronJob. */
export const CronJob: Kind<CronJob, 'CronJob'> = builtIn('batch', 'CronJob');

/** A stored Job. */
export type Job = Stored<k8s.V1Job>;
/** The kind `batch/v1` Job. */
export const Job: Kind<Job, 'Job'> = builtIn('batch', 'Job');

/** A stored Ingress. */
export type Ingress = Stored<k8s.V1Ingress>;
/** The kind `networking.k8s.io/v1` Ingress. */
export const Ingress: Kind<Ingress, 'Ingress'> = builtIn('networking.k8s.io', 'Ingress');

/** A stored NetworkPolicy. */
export type NetworkPolicy = Stored<k8s.V1NetworkPolicy>;
/** The kind `networking.k8s.io/v1` NetworkPolicy. */
export const NetworkPolicy: Kind<NetworkPolicy, 'NetworkPolicy'> = builtIn(
  'networking.k8s.io',
  'NetworkPolicy',
);

/** A stored Lease. */
export type Lease = Stored<k8s.V1Lease>;
/** The kind `coordination.k8s.io/v1` Lease. */
export const Lease: Kind<Lease, 'Lease'> = builtIn('coordination.k8s.io', 'Lease');

/** A stored MutatingWebhookConfiguration. */
export type MutatingWebhookConfiguration = Stored<k8s.V1MutatingWebhookConfiguration, Metadata>;
/** The kind `admissionregistration.k8s.io/v1` MutatingWebhookConfiguration. */
export const MutatingWebhookConfiguration: Kind<
  MutatingWebhookConfiguration,
  'MutatingWebhookConfiguration'
> = builtIn('admissionregistration.k8s.io', 'MutatingWebhookConfiguration', 'Cluster');

/** A stored ValidatingWebhookConfiguration. */
export type ValidatingWebhookConfiguration = Stored<k8s.V1ValidatingWebhookConfiguration, Metadata>;
/** The kind `admissionregistration.k8s.io/v1` ValidatingWebhookConfiguration. */
export const ValidatingWebhookConfiguration: Kind<
  ValidatingWebhookConfiguration,
  'ValidatingWebhookConfiguration'
> = builtIn('admissionregistration.k8s.io', 'ValidatingWebhookConfiguration', 'Cluster');

/** A stored CustomResourceDefinition. */
export type CustomResourceDefinition = Stored<k8s.V1CustomResourceDefinition, Metadata>;
/** The kind `apiextensions.k8s.io/v1` CustomResourceDefinition. */
export const CustomResourceDefinition: Kind<CustomResourceDefinition, 'CustomResourceDefinition'> = builtIn(
  'apiextensions.k8s.io',
  'CustomResourceDefinition',
  'Cluster',
);

/** A stored APIService. */
export type APIService = Stored<k8s.V1APIService, Metadata>;
/** The kind `apiregistration.k8s.io/v1` APIService. */
export const APIService: Kind<APIService, 'APIService'> = builtIn(
  'apiregistration.k8s.io',
  'APIService',
  'Cluster',
);
