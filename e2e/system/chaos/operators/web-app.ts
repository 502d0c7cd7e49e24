import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  ConfigMap,
  ControllerRevision,
  Deployment,
  Ingress,
  Job,
  PodDisruptionBudget,
  Secret,
  Service,
  type Kind,
} from '@windlass/runtime';
import { conditionOf } from '@windlass/testing';
import { WebApp } from '../../../../apps/web-app/src/resource.ts';
import { imageOf, isRunning } from '../../../web-app/workloads.ts';
import { reportPods } from '../../rollouts.ts';
import { numbered } from '../../../support/many.ts';
import { replace } from '../mishaps.ts';
import { messageOf, toOneOf, ignoreNotFoundOrConflict, type Prepare } from '../scenario.ts';

const names = numbered('app', 4);
const owned: Kind[] = [Deployment, Service, PodDisruptionBudget, Ingress];

/** What has happened to one image. No two WebApps have the same. */
interface Release {
  /** The UIDs of its Jobs. Only `endMigrations` ends a Job, so it sees every one. */
  jobs: Set<string>;
  retries: number;
  migrated: boolean;
  /** True if it had been migrated before a restore lost the record of that. */
  wasDeployed?: boolean;
}

/** The webhook refuses a write while both replicas are down or its read fails. A user then tries again. */
async function onceAdmitted<T>(write: () => Promise<T>): Promise<T> {
  for (const deadline = Date.now() + 60_000; ;) {
    try {
      return await write();
    } catch (error) {
      if (!messageOf(error).includes('failed calling webhook') || Date.now() > deadline) throw error;
    }
    await sleep(200);
  }
}

export const prepare: Prepare = async (namespace, dice) => {
  const passwords: string[] = [];
  /** The password that was current when a pod template was first seen to be up to date. */
  let templates = new Map<string, string>();
  let releases = new Map<string, Release>();
  /** The first broken guarantee. We keep it because a failed check is retried, and could pass once the Job is gone. */
  let violation: string | undefined;

  function releaseOf(image = ''): Release {
    return releases.get(image) ?? assert.fail(`Nobody asked for the image "${image}"`);
  }

  /** An image, with files that name it. */
  function newRelease(name: string): Pick<WebApp['spec'], 'image' | 'config'> {
    const image = `${name}:${randomUUID()}`;
    releases.set(image, { jobs: new Set(), retries: 0, migrated: false });
    return { image, config: { image } };
  }

  async function rotate(): Promise<string> {
    const password = randomUUID();
    passwords.push(password);
    await namespace.apply(Secret, 'database', { stringData: { password } });
    return 'database';
  }

  const edit = (name: string, spec: Partial<WebApp['spec']>): Promise<WebApp> =>
    onceAdmitted(() => namespace.patch(WebApp, name, { spec }));

  function create(name: string): Promise<WebApp> {
    const migration = { command: ['migrate'], ttlSecondsAfterFinished: dice.pick([0, 3600]) };
    const envFrom = [{ secretRef: { name: 'database' } }];
    const spec = { ...newRelease(name), migration, envFrom, ingress: { host: `${name}.example.com` } };
    return onceAdmitted(() => namespace.create(WebApp, name, { spec }));
  }

  /** Plays the Job controller. Every third migration fails. */
  async function endMigrations(): Promise<string> {
    for (const deployment of await namespace.list(Deployment)) {
      const { migrated, wasDeployed } = releaseOf(imageOf(deployment));
      if (!migrated && !wasDeployed)
        violation ??= `${deployment.metadata.name} has an image that was not migrated`;
    }

    const running = (await namespace.list(Job)).filter(isRunning);
    for (const job of running) {
      const release = releaseOf(imageOf(job));
      release.jobs.add(job.metadata.uid);
      if (release.migrated || release.jobs.size > 1 + release.retries)
        violation ??= `Job ${job.metadata.name} repeats a migration unasked`;
      const fails = dice.oneIn(3);
      release.migrated ||= !fails;
      await namespace
        .endJob(job.metadata.name, fails ? 'Failed' : 'Complete')
        .catch(ignoreNotFoundOrConflict);
    }
    assert.equal(violation, undefined, violation);
    return `${running.length} Jobs`;
  }

  async function retry(name: string): Promise<void> {
    const { spec } = await namespace.annotate(WebApp, name, { 'windlass.dev/retry': randomUUID() });
    releaseOf(spec.image).retries++;
  }

  async function assertCurrent(resource: WebApp): Promise<void> {
    const { metadata, spec, status } = resource;
    const { name } = metadata;
    const about = `${name} is out of date: ${JSON.stringify(status)}`;
    const { migrated } = releaseOf(spec.image);
    assert(!metadata.deletionTimestamp, `${name} is not gone yet`);
    assert.equal(status?.observedGeneration, metadata.generation, about);
    assert.equal(conditionOf(resource, 'Migration')?.reason, migrated ? 'Reconciled' : 'RunFailed', about);
    for (const kind of owned) if (kind !== Deployment) await namespace.get(kind, name);
    if (!migrated && !status?.image) return;

    const deployment = await namespace.get(Deployment, name);
    assert.equal(imageOf(deployment), migrated ? spec.image : status?.image, about);
    assert.equal(deployment.spec?.replicas, spec.replicas, about);
    const { data: files = {} } = await namespace.get(ConfigMap, `${name}-config`);
    if (migrated) assert.deepEqual(files, spec.config, about);
    assert.equal(files.image, imageOf(deployment), `${name} has the files of another release`);
    const template = JSON.stringify(deployment.spec.template);
    const { password = '' } = (await namespace.get(Secret, 'database')).data ?? {};
    const earlier = templates.get(template) ?? password;
    assert.equal(earlier, password, `${name} did not roll for a new password`);
    templates.set(template, password);
    await reportPods(namespace, name, spec.replicas);
    assert.equal(status?.replicas, spec.replicas, about);
    assert.equal(conditionOf(resource)?.status, migrated ? 'True' : 'False', about);
  }

  await rotate();
  for (const name of names) await create(name);

  return {
    acts: {
      'release an image': toOneOf(dice, names, (name) => edit(name, newRelease(name))),
      'rotate the password': rotate,
      'end the migrations': endMigrations,
      'retry a migration': toOneOf(dice, names, retry),
      'change the config': toOneOf(dice, names, (name) => edit(name, { config: { id: randomUUID() } })),
      scale: toOneOf(dice, names, (name) => edit(name, { replicas: dice.pick([0, 1, 2, 3]) })),
      'delete an owned object': toOneOf(dice, names, (name) => namespace.delete(dice.pick(owned), name)),
      'edit an owned object': toOneOf(dice, names, (name) =>
        namespace.patch(Deployment, name, { spec: { replicas: 7 } }),
      ),
      replace: toOneOf(dice, names, (name) => onceAdmitted(() => replace(namespace, WebApp, name))),
      'create a WebApp': toOneOf(dice, names.slice(2), create),
      'delete a WebApp': toOneOf(dice, names.slice(2), (name) => namespace.delete(WebApp, name)),
    },
    async createGuest(guests) {
      const spec = { image: 'guest', migration: { command: ['migrate'] } };
      await onceAdmitted(() => guests.create(WebApp, 'guest', { spec }));
      return WebApp;
    },
    async restored({ withStatus }) {
      // Status is the only record of a migration, and without it the last one rightly runs again.
      for (const { spec } of withStatus ? [] : await namespace.list(WebApp)) {
        const release = releaseOf(spec.image);
        Object.assign(release, {
          migrated: false,
          retries: release.retries + 1,
          wasDeployed: release.migrated || release.wasDeployed,
        });
      }
    },
    saveExpectations() {
      // A migration that is newer than the snapshot is lost with it, and rightly runs again.
      const saved = structuredClone({ releases, templates });
      return () => void ({ releases, templates } = saved);
    },

    async assertConverged() {
      await endMigrations();
      await Promise.all((await namespace.list(WebApp)).map(assertCurrent));
    },
    async removeAll() {
      for (const { metadata } of await namespace.list(WebApp)) await namespace.delete(WebApp, metadata.name);
    },
    async assertNothingLeft() {
      for (const kind of [WebApp, Job, ConfigMap, ControllerRevision, ...owned])
        assert.deepEqual(await namespace.list(kind), []);
    },
    secrets: () => passwords,
  };
};
