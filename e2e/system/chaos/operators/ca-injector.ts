import assert from 'node:assert/strict';
import { ConfigMap, Secret, secretText, ValidatingWebhookConfiguration, type Kind } from '@windlass/runtime';
import { createAuthority, RequestError, type KeyPair } from '@windlass/testing';
import { fromSecret, holdsJust, overlap, setSource } from '../../../ca-injector/objects.ts';
import { numbered } from '../../../support/many.ts';
import { toOneOf, ignoreNotFoundOrConflict, type Prepare } from '../scenario.ts';

const sources = numbered('source', 3);

/**
 * One type of target. `create` gives the target a field that belongs to its owner. `read` checks that this field is
 * still there, and returns the CA bundle.
 */
interface TargetType {
  kind: Kind;
  create(name: string): Promise<unknown>;
  read(name: string): Promise<string | undefined>;
  /** The path of the bundle. */
  field: string;
}

export const prepare: Prepare = async (namespace, dice) => {
  const authorities = await Promise.all([1, 2, 3, 4].map(() => createAuthority()));
  const bundleIn = (data: Record<string, string> = {}): string | undefined => {
    assert.equal(data.own, 'kept');
    return data['ca.crt'];
  };
  const webhook = { name: 'check.example.com', admissionReviewVersions: ['v1'], sideEffects: 'None' };
  const clientConfig = { url: 'https://127.0.0.1:1' };
  const targetTypes: TargetType[] = [
    {
      kind: ConfigMap,
      create: (name) => namespace.create(ConfigMap, name, { data: { own: 'kept' } }),
      read: async (name) => bundleIn((await namespace.get(ConfigMap, name)).data),
      field: '/data/ca.crt',
    },
    {
      kind: Secret,
      create: (name) => namespace.create(Secret, name, { stringData: { own: 'kept' } }),
      read: async (name) => bundleIn(secretText(await namespace.get(Secret, name))),
      field: '/data/ca.crt',
    },
    {
      kind: ValidatingWebhookConfiguration,
      // It has no rules, so it is never called.
      create: (name) =>
        namespace.create(ValidatingWebhookConfiguration, name, { webhooks: [{ ...webhook, clientConfig }] }),
      async read(name) {
        const { webhooks } = await namespace.get(ValidatingWebhookConfiguration, name);
        const { caBundle, ...rest } = webhooks?.[0]?.clientConfig ?? {};
        assert.deepEqual({ ...rest }, clientConfig);
        return caBundle && Buffer.from(caBundle, 'base64').toString();
      },
      field: '/webhooks/0/clientConfig/caBundle',
    },
  ];
  const targets = new Map(
    targetTypes.flatMap((type) => numbered(type.kind.plural, 3).map((name) => [name, type] as const)),
  );
  const toTarget =
    (act: (name: string, type: TargetType) => Promise<unknown>) => async (): Promise<string> => {
      const [name, type] = dice.pick([...targets]);
      await act(name, type);
      return name;
    };

  /** The CAs in each valid source, and the sources that each opted-in target names. */
  let contents = new Map<string, KeyPair[]>();
  let requestedSources = new Map<string, string[]>();

  async function fill(source: string): Promise<void> {
    const chosen = [dice.pick(authorities), dice.pick(authorities)];
    await setSource(namespace, source, chosen.map(({ cert, key }) => key + cert).join(''));
    contents.set(source, chosen);
  }

  async function spoil(source: string): Promise<void> {
    await (dice.oneIn(2) ? namespace.delete(Secret, source) : setSource(namespace, source, 'not PEM'));
    contents.delete(source);
  }

  async function optIn(name: string, { kind }: TargetType): Promise<void> {
    const named = [dice.pick(sources), dice.pick(sources)];
    const references = named.map((source) => `${namespace.name}/${source}`).join(', ');
    await namespace.annotate(kind, name, { [fromSecret]: references, [overlap]: dice.pick(['0s', '2s']) });
    requestedSources.set(name, named);
  }

  async function optOut(name: string, { kind }: TargetType): Promise<void> {
    await namespace.annotate(kind, name, { [fromSecret]: null, [overlap]: null });
    requestedSources.delete(name);
  }

  async function recreate(name: string, type: TargetType): Promise<void> {
    await namespace.delete(type.kind, name).catch(ignoreNotFoundOrConflict);
    await type.create(name);
    await optIn(name, type);
  }

  async function strip(name: string, type: TargetType): Promise<void> {
    const removal = namespace.patch(type.kind, name, [{ op: 'remove', path: type.field }]);
    // There may be no bundle to remove.
    await removal.catch((error: unknown) => {
      if (!(error instanceof RequestError && error.status === 422)) throw error;
    });
  }

  for (const source of sources) await fill(source);
  for (const [name, type] of targets) await recreate(name, type);
  // A Secret with the same name as a target ConfigMap. The operator must never change it.
  let bystander = await setSource(namespace, 'configmaps-000', 'never opted in');

  async function assertConverged(): Promise<void> {
    assert.deepEqual(await namespace.get(Secret, bystander.metadata.name), bystander);
    for (const [name, type] of targets) {
      const bundle = await type.read(name);
      const named = requestedSources.get(name);
      assert(!bundle?.includes('PRIVATE KEY'), `${name} was given a key`);
      if (!named) {
        const { annotations } = (await namespace.get(type.kind, name)).metadata;
        assert(!bundle && !annotations, `${name} opted out, and still has something of the injector's`);
      } else if (named.every((source) => contents.has(source))) {
        const wanted = new Set(named.flatMap((source) => contents.get(source) ?? []));
        assert(holdsJust(bundle, ...wanted), `${name} does not hold just what ${named.join(' and ')} do`);
      } else {
        const offered = named.flatMap((source) => contents.get(source) ?? []);
        assert(
          offered.every(({ cert }) => bundle?.includes(cert)),
          `${name} does not follow its usable source`,
        );
      }
    }
  }

  return {
    acts: {
      'fill a source': toOneOf(dice, sources, fill),
      'spoil a source': toOneOf(dice, sources.slice(0, 1), spoil),
      'opt in': toTarget(optIn),
      'opt out': toTarget(optOut),
      'create a target again': toTarget(recreate),
      'strip a target': toTarget(strip),
    },
    saveExpectations() {
      const saved = { contents: new Map(contents), requestedSources: new Map(requestedSources) };
      return () => void ({ contents, requestedSources } = saved);
    },
    async restored() {
      bystander = await namespace.get(Secret, bystander.metadata.name);
    },
    assertConverged,
    async removeAll() {
      for (const [name, type] of targets) await optOut(name, type);
    },
    assertNothingLeft: assertConverged,
    secrets: () => authorities.flatMap(({ key }) => key.split('\n')[1] ?? []),
  };
};
