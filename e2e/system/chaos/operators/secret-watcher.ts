import assert from 'node:assert/strict';
import { randomUUID } from 'node:crypto';
import { Secret, secretText } from '@windlass/runtime';
import { digestKeyOf } from '@windlass/runtime/tooling';
import { conditionOf } from '@windlass/testing';
import { fingerprintOf } from '../../../../apps/secret-watcher/src/fingerprint.ts';
import { SecretWatch } from '../../../../apps/secret-watcher/src/resource.ts';
import { summarise } from '../../../../apps/secret-watcher/src/summary.ts';
import { createWorkload, rollsOf } from '../../../secret-watcher/workloads.ts';
import { numbered } from '../../../support/many.ts';
import { replace } from '../mishaps.ts';
import { toOneOf, type Prepare } from '../scenario.ts';

/** Each of these Secrets has a SecretWatch and a Deployment of the same name, which stay as they are. */
const changing = numbered('changing', 6);
const untouched = 'untouched';
const secrets = [untouched, ...changing];
/** SecretWatches that come, go and change. */
const churning = numbered('churning', 4);

export const prepare: Prepare = async (namespace, dice, cluster) => {
  const values: string[] = [];
  /** How many contents each Secret has had. */
  let contents = new Map<string, number>();
  let checked = new Map<string, { fingerprint: string | undefined; rolls: number }>();

  async function setContent(name: string): Promise<void> {
    values.push(randomUUID());
    await namespace.apply(Secret, name, { stringData: { token: values.at(-1) } });
    contents.set(name, (contents.get(name) ?? 0) + 1);
  }

  async function watch(name: string, names: string[]): Promise<void> {
    const restart = [{ kind: 'Deployment' as const, name }];
    const spec = { secrets: names.map((secret) => ({ name: secret })), restart, debounce: '1s' };
    await namespace.apply(SecretWatch, name, { spec });
  }

  for (const name of [...secrets, ...churning]) await createWorkload(namespace, name);
  for (const name of secrets) await setContent(name).then(() => watch(name, [name]));

  async function fingerprintFor(found: Secret[]): Promise<string> {
    const stored = await cluster.in('secret-watcher').get(Secret, 'secret-watcher-digest-key');
    const seal = digestKeyOf(secretText(stored).key ?? '').digest;
    return fingerprintOf(
      found.map(summarise).map(({ id, digest }) => ({ id, digest: seal(digest) })),
      seal,
    );
  }

  /** Throws unless the status is up to date. Returns true if all the Secrets that the resource names exist. */
  async function assertCurrent(resource: SecretWatch): Promise<boolean> {
    const { metadata, spec, status } = resource;
    const found = (await namespace.list(Secret)).filter((secret) =>
      spec.secrets.some(({ name }) => name === secret.metadata.name),
    );
    const complete = found.length === spec.secrets.length;
    const about = `${metadata.name} is out of date: ${JSON.stringify(status)}`;
    assert.equal(status?.observedGeneration, metadata.generation, about);
    assert.equal(status?.secretCount, found.length, about);
    assert.equal(conditionOf(resource)?.reason, complete ? 'Reconciled' : 'Waiting', about);
    if (complete) assert.equal(status.fingerprint, await fingerprintFor(found), about);
    if (complete) assert.equal(status.restartPending, false, about);
    return complete;
  }

  return {
    acts: {
      'change a Secret': toOneOf(dice, changing, setContent),
      'change a busy Secret': toOneOf(dice, changing.slice(0, 2), setContent),
      'delete a Secret': toOneOf(dice, changing.slice(1, 4), (name) => namespace.delete(Secret, name)),
      'annotate a Secret': toOneOf(dice, secrets, (name) =>
        namespace.annotate(Secret, name, { touched: randomUUID() }),
      ),
      'apply a SecretWatch': toOneOf(dice, churning, (name) =>
        watch(name, [untouched, ...dice.some(changing)]),
      ),
      replace: toOneOf(dice, secrets, (name) => replace(namespace, SecretWatch, name)),
      'delete a SecretWatch': toOneOf(dice, churning, (name) => namespace.delete(SecretWatch, name)),
    },
    saveExpectations() {
      const saved = structuredClone({ contents, checked });
      return () => void ({ contents, checked } = saved);
    },
    // A restored Deployment counts its rolls from 0 again.
    restored: () => checked.clear(),

    async assertConverged() {
      const seen = new Map(checked);
      for (const resource of await namespace.list(SecretWatch)) {
        const { name } = resource.metadata;
        if (!(await assertCurrent(resource)) || churning.includes(name)) continue;
        const now = {
          fingerprint: resource.status?.fingerprint,
          rolls: await rollsOf(namespace, { kind: 'Deployment', name }),
        };
        const before = checked.get(name) ?? { ...now, rolls: 0 };
        assert(now.rolls < (contents.get(name) ?? 0), `${name} rolled more often than its Secret changed`);
        assert(now.fingerprint === before.fingerprint || now.rolls > before.rolls, `${name} missed a roll`);
        seen.set(name, now);
      }
      checked = seen;
    },
    async removeAll() {
      for (const { metadata } of await namespace.list(SecretWatch))
        await namespace.delete(SecretWatch, metadata.name);
    },
    async assertNothingLeft() {
      assert.deepEqual(await namespace.list(SecretWatch), []);
      assert.equal(await rollsOf(namespace, { kind: 'Deployment', name: untouched }), 0);
    },
    secrets: () => values,
  };
};
