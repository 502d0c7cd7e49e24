import {
  APIService,
  ConfigMap,
  CustomResourceDefinition,
  DaemonSet,
  Deployment,
  Ingress,
  Job,
  MutatingWebhookConfiguration,
  Namespace,
  PodDisruptionBudget,
  Secret,
  Service,
  StatefulSet,
  ValidatingWebhookConfiguration,
  type Kind,
  type KubeObject,
} from '@windlass/runtime';
import type { Cluster, ControlPlane } from '@windlass/testing';
import { LDAPServiceAccount } from '../../../../apps/ldap-account/src/resource.ts';
import { MySQLSchema } from '../../../../apps/mysql-schema/src/resource.ts';
import { SecretWatch } from '../../../../apps/secret-watcher/src/resource.ts';
import { WebApp } from '../../../../apps/web-app/src/resource.ts';
import { ledger } from '../../../ca-injector/objects.ts';
import { namespaces } from '../setup.ts';
import { addToSnapshot } from './etcd.ts';

/** The kinds that are recorded. */
const kinds: Kind[] = [
  Namespace,
  CustomResourceDefinition,
  MySQLSchema,
  LDAPServiceAccount,
  SecretWatch,
  WebApp,
  Secret,
  ConfigMap,
  Deployment,
  StatefulSet,
  DaemonSet,
  Job,
  Service,
  Ingress,
  PodDisruptionBudget,
  ValidatingWebhookConfiguration,
  MutatingWebhookConfiguration,
  APIService,
];

/** Returns the recorded kinds that a cluster has. One of a release without web-app has no WebApps. */
export async function servedKinds(cluster: Cluster): Promise<Kind[]> {
  const hasWebApps = await cluster.find(CustomResourceDefinition, `${WebApp.plural}.${WebApp.group}`);
  return kinds.filter((kind) => kind !== WebApp || hasWebApps);
}

export function kindOf(object: KubeObject): Kind {
  const found = kinds.find(({ kind }) => kind === object.kind);
  if (!found) throw new Error(`${object.kind} is not among the recorded kinds. Add it to them`);
  return found;
}

/** Returns every object that the story or the operators wrote. */
export async function dumpObjects(cluster: Cluster): Promise<KubeObject[]> {
  // web-app keeps its certificates in its own namespace. Its webhook configuration has the same name.
  const names = [...namespaces, 'web-app'];
  const served = await servedKinds(cluster);
  const objects = (await Promise.all(served.map((kind) => cluster.list(kind)))).flat();
  return withoutNullTimes(objects).filter(
    ({ kind, metadata: { name, namespace = name, annotations = {} } }) =>
      kind === CustomResourceDefinition.kind || ledger in annotations || names.includes(namespace),
  );
}

/** Before 1.34, Kubernetes serves each pod template with `creationTimestamp: null`. That is not stored. */
export function withoutNullTimes<T>(value: T): T {
  const dropNullTime = (key: string, inner: unknown): unknown =>
    key === 'creationTimestamp' && inner === null ? undefined : inner;
  return JSON.parse(JSON.stringify(value, dropNullTime)) as T;
}

/**
 * Puts objects straight into etcd. A create through the API server would give them a new UID, generation and
 * creation time, and owner references, seals, fingerprints and status all depend on those.
 */
export async function restoreObjects(cluster: ControlPlane, objects: KubeObject[]): Promise<void> {
  const snapshot = await cluster.snapshotEtcd();
  // The API server writes built-in kinds as protobuf, but it reads JSON too.
  await addToSnapshot(
    snapshot,
    objects.map((object) => [etcdKeyOf(object), JSON.stringify(object)]),
  );
  await cluster.restoreEtcd(snapshot);
}

function etcdKeyOf(object: KubeObject): string {
  const { group, plural } = kindOf(object);
  const { namespace, name } = object.metadata;
  // The kinds of kube-apiserver proper are stored without their group, and two of them not under their plural.
  const builtIn = ['apps', 'batch', 'policy', 'networking.k8s.io', 'admissionregistration.k8s.io'];
  const prefix = builtIn.includes(group) ? '' : group;
  const folder = { services: 'services/specs', ingresses: 'ingress' }[plural] ?? plural;
  return ['/registry', prefix, folder, namespace, name].filter(Boolean).join('/');
}
