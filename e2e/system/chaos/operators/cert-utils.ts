import assert from 'node:assert/strict';
import { createPrivateKey, X509Certificate } from 'node:crypto';
import { join } from 'node:path';
import { Secret, secretText } from '@windlass/runtime';
import { createAuthority, issueCertificate } from '@windlass/testing';
import { readJks } from '../../../../apps/cert-utils/src/jks/store.ts';
import { Route } from '../../../../apps/cert-utils/src/route.ts';
import { bytesIn, createTls, prefixed, tlsData } from '../../../cert-utils/objects.ts';
import { numbered } from '../../../support/many.ts';
import { toOneOf, ignoreNotFoundOrConflict, type Prepare } from '../scenario.ts';

const secrets = numbered('tls', 4);
const routes = numbered('route', 3);
const outputs = ['keystore.jks', 'truststore.jks', 'tls.crt.info', 'ca.crt.info'];
const passwords = ['first-store-password', 'zweites-Paßwort'];

function assertClaimed({ metadata: { name, managedFields = [] } }: Pick<Route, 'metadata'>): void {
  assert(
    managedFields.some(({ manager }) => manager?.startsWith('cert-utils/')),
    `cert-utils could not remove its fields from ${name}`,
  );
}

/** Everything that users asked for is in the objects themselves, so a restore of etcd needs no bookkeeping. */
export const prepare: Prepare = async (namespace, dice) => {
  await namespace.kubectl([
    'apply',
    '--filename',
    join(import.meta.dirname, '../../../cert-utils/route-crd.yaml'),
  ]);
  await namespace.kubectl(['wait', '--for=condition=Established', `crd/${Route.plural}.${Route.group}`]);
  const identities = await Promise.all(
    numbered('server', 3).map(async (name) => {
      const authority = await createAuthority();
      return { name, data: tlsData(await issueCertificate(authority, { name }), authority) };
    }),
  );
  /** Returns `undefined` for a Secret whose key is spoilt. */
  const identityOf = (secret: Secret): (typeof identities)[number] | undefined =>
    identities.find(({ data }) => data['tls.key'] === secretText(secret)['tls.key']);

  const switches = (on: boolean): Record<string, string | null> =>
    prefixed({
      'generate-java-keystores': on ? 'true' : null,
      'generate-cert-info': on ? 'true' : null,
      'java-keystore-password': on ? dice.pick(passwords) : null,
    });
  const setSwitches = (name: string, on: boolean): Promise<Secret> =>
    namespace.annotate(Secret, name, switches(on));
  const point = (route: string, secret: string | null): Promise<Route> =>
    namespace.annotate(Route, route, prefixed({ 'certs-from-secret': secret }));

  async function recreate(name: string): Promise<void> {
    await namespace.delete(Secret, name).catch(ignoreNotFoundOrConflict);
    await createTls(namespace, name, { ...dice.pick(identities).data, own: 'kept' });
    await setSwitches(name, true);
  }

  for (const name of secrets) await recreate(name);
  for (const name of routes) {
    await namespace.create(Route, name, { spec: { tls: { termination: 'edge' } } });
    await point(name, dice.pick(secrets));
  }
  let bystander = await createTls(namespace, 'bystander', dice.pick(identities).data);

  function assertOutputs(secret: Secret): void {
    const { name, annotations = {} } = secret.metadata;
    const values = secretText(secret);
    assert.equal(values.own, 'kept');
    const password = Object.values(annotations).find((value) => passwords.includes(value));
    if (!password) {
      assert(!outputs.some((key) => key in values), `${name} opted out, and still has an output`);
      return;
    }
    const identity = identityOf(secret);
    if (!identity) return;
    assertClaimed(secret);
    const { 'tls.key': key = '', 'tls.crt': cert = '', 'ca.crt': ca = '' } = identity.data;
    const held = (store: string): unknown =>
      readJks(bytesIn(secret, store), password)?.map((entry) => [entry.key, ...entry.certificates]);
    const der = createPrivateKey(key).export({ type: 'pkcs8', format: 'der' });
    assert.deepEqual(
      held('keystore.jks'),
      [[der, new X509Certificate(cert).raw]],
      `${name} has a wrong key store`,
    );
    assert.deepEqual(
      held('truststore.jks'),
      [[undefined, new X509Certificate(ca).raw]],
      `${name} trusts wrongly`,
    );
    assert(values['tls.crt.info']?.includes(`CN=${identity.name}`), `${name} describes another certificate`);
  }

  async function assertFields({ metadata, spec }: Route): Promise<void> {
    const [source] = Object.values(metadata.annotations ?? {});
    const { termination, ...fields } = spec.tls ?? {};
    assert.equal(termination, 'edge');
    const matching = identities.find(({ data }) => data['tls.key'] === spec.tls?.key);
    // With a spoilt source it keeps whatever it had, but never the key of one and the certificate of another.
    const wanted = source ? (identityOf(await namespace.get(Secret, source)) ?? matching) : undefined;
    const { 'tls.key': key, 'tls.crt': certificate, 'ca.crt': caCertificate } = wanted?.data ?? {};
    assert.deepEqual(
      fields,
      wanted ? { key, certificate, caCertificate } : {},
      `${metadata.name} is out of date`,
    );
    if (wanted) assertClaimed({ metadata });
  }

  async function assertConverged(): Promise<void> {
    assert.deepEqual(await namespace.get(Secret, 'bystander'), bystander);
    for (const name of secrets) assertOutputs(await namespace.get(Secret, name));
    for (const route of await namespace.list(Route)) await assertFields(route);
  }

  return {
    acts: {
      renew: toOneOf(dice, secrets, (name) =>
        namespace.patch(Secret, name, { stringData: dice.pick(identities).data }),
      ),
      'spoil a key': toOneOf(dice, secrets.slice(0, 2), (name) =>
        namespace.patch(Secret, name, { stringData: { 'tls.key': 'not PEM' } }),
      ),
      'opt in, or change the password': toOneOf(dice, secrets, (name) => setSwitches(name, true)),
      'opt out': toOneOf(dice, secrets, (name) => setSwitches(name, false)),
      'remove an output': toOneOf(dice, secrets, (name) =>
        namespace.patch(Secret, name, { data: { [dice.pick(outputs)]: null } }),
      ),
      'create a Secret again': toOneOf(dice, secrets, recreate),
      'point a Route': toOneOf(dice, routes, (name) => point(name, dice.pick([...secrets, null]))),
    },
    saveExpectations: () => () => undefined,
    async restored() {
      bystander = await namespace.get(Secret, 'bystander');
      // The operator knows a restored field for its own by working it out again, which takes a usable source.
      for (const secret of await namespace.list(Secret))
        if (secrets.includes(secret.metadata.name) && !identityOf(secret))
          await namespace.patch(Secret, secret.metadata.name, { stringData: dice.pick(identities).data });
    },
    assertConverged,
    async removeAll() {
      for (const name of secrets) await setSwitches(name, false);
      for (const name of routes) await point(name, null);
    },
    assertNothingLeft: assertConverged,
    secrets: () => [...passwords, ...identities.flatMap(({ data }) => data['tls.key']?.split('\n')[2] ?? [])],
  };
};
