/** Starts today's builds on a recording, and follows every object from then on. */
import { expect } from '@jest/globals';
import type { Kind, KubeObject } from '@windlass/runtime';
import type { Cluster, Scope } from '@windlass/testing';
import { app } from '../../support/app.ts';
import { has } from './features.ts';
import { dumpServers, restore } from './recording.ts';
import { startOperators, type Operators, type Servers } from './setup.ts';
import { dumpObjects, kindOf, servedKinds, withoutNullTimes } from './stores/kubernetes.ts';
import { manifestsFor } from './webhook-service.ts';

export interface Upgrade {
  cluster: Cluster;
  servers: Servers;
  operators: Operators;
  /** The objects of the recording. */
  recorded: KubeObject[];
  /** What the cluster and the servers held just before today's builds started. */
  before: { objects: KubeObject[]; servers: Record<keyof Servers, string> };
  /** Returns an object of the recording. The namespace of a cluster-scoped one is `''`. */
  recordedOf: <O extends KubeObject>(kind: Kind<O>, namespace: string, name: string) => O;
  /** Returns every version that an object has had since the upgrade began, the present one included. */
  versionsOf: <O extends KubeObject>(object: O) => Promise<O[]>;
  /** Returns the UIDs of the objects of a kind that were created since the upgrade began. */
  createdOf: (kind: Kind) => string[];
}

type WithStatus = KubeObject & { status?: { conditions?: { message?: string }[] } };

export async function startUpgrade(release: string): Promise<Upgrade> {
  const { cluster, servers, webhooks, objects: recorded } = await restore(release);
  const before = { objects: await dumpObjects(cluster), servers: await dumpServers(servers) };
  // The API server ends the watches of a kind a moment after its CRD changes. We restart it, so that this cannot hit
  // the watches that we open below.
  for (const name of ['mysql-schema', 'ldap-account', 'secret-watcher'])
    await cluster.install((await app(name)).crds);
  if (has(release, 'web-app')) await cluster.install(manifestsFor(await app('web-app'), webhooks));
  await cluster.restartApiServer();
  // Until its cache of a kind is filled, the API server answers a watch with 429.
  const histories = await Promise.all(
    (await servedKinds(cluster)).map((kind) => cluster.eventually(() => cluster.record(kind))),
  );
  const operators = await startOperators({ release, cluster, servers, webhooks }, app);

  const changes = (): { type: string; object: KubeObject }[] => histories.flatMap((each) => each.changes);
  return {
    ...{ cluster, servers, operators, recorded, before },
    recordedOf<O extends KubeObject>({ kind }: Kind<O>, namespace: string, name: string): O {
      const found = recorded.find((object) => idOf(object) === `${kind} ${namespace}/${name}`);
      if (!found) throw new Error(`The recording of ${release} has no ${kind} ${namespace}/${name}.`);
      return found as O;
    },
    async versionsOf<O extends KubeObject>(object: O): Promise<O[]> {
      const { uid, name } = object.metadata;
      const earlier = changes().flatMap((change) =>
        change.object.metadata.uid === uid ? [change.object] : [],
      );
      return withoutNullTimes([...earlier, await scopeOf(cluster, object).get(kindOf(object), name)]) as O[];
    },
    createdOf: ({ kind }) =>
      changes()
        .filter(({ type, object }) => type === 'ADDED' && object.kind === kind)
        .map(({ object }) => object.metadata.uid),
  };
}

export function scopeOf(cluster: Cluster, { metadata }: KubeObject): Scope {
  return metadata.namespace ? cluster.in(metadata.namespace) : cluster;
}

/** A new build may add to an object's metadata and status, and reword a message. It also seals the digests of a SecretWatch. The rest must stay as it is. */
export async function expectUnchanged({ versionsOf }: Upgrade, object: WithStatus): Promise<void> {
  const { metadata, status: { conditions = [], ...fields } = {}, ...content } = object;
  const { managedFields = [], ...identity } = metadata;
  for (const version of await versionsOf(object)) {
    expect({ status: {}, ...version }).toMatchObject({ metadata: identity, status: withAnyDigests(fields) });
    for (const { message, ...condition } of conditions)
      expect(version.status?.conditions).toContainEqual(expect.objectContaining(condition));
    for (const { manager } of managedFields)
      expect(version.metadata.managedFields).toContainEqual(expect.objectContaining({ manager }));
    expect({ ...version, metadata: undefined, status: undefined }).toEqual(content);
  }
}

function withAnyDigests(status: object): object {
  const isDigest = (field: string): boolean => field === 'fingerprint' || field === 'digest';
  return JSON.parse(JSON.stringify(status), (field, value: unknown) =>
    isDigest(field) ? expect.any(String) : value,
  ) as object;
}

function idOf({ kind, metadata }: KubeObject): string {
  return `${kind} ${metadata.namespace ?? ''}/${metadata.name}`;
}
