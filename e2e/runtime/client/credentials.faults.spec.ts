import { expect, test } from '@jest/globals';
import { sharedCluster } from '@windlass/testing';
import { behindProxy } from '../support/behind-proxy.ts';
import { credential, expectToWork, plugin } from '../support/credentials.ts';
import { fixture } from '../support/fixture.ts';

const cluster = await sharedCluster();
const ownedSecret = await fixture('owned-secret');
const { account } = await cluster.startOperator(ownedSecret);

test.concurrent('a replaced token file is read when the old token is refused', async () => {
  await using rig = await behindProxy(cluster, ownedSecret);
  const { namespace, proxy, operator } = rig;

  const refusal = proxy.rejectToken(await operator.replaceToken());

  await expectToWork(namespace);
  expect(refusal.hits).not.toEqual([]);
  expect(operator.logs({ level: /warn|error/ })).toEqual([]);
});

test.concurrent('a credential plugin is asked again when its token is refused', async () => {
  const [first, second] = [await account.token(), await account.token()];
  const options = {
    env: { CREDENTIAL: credential({ token: first }) },
    kubeconfig: { user: { exec: plugin } },
  };
  await using rig = await behindProxy(cluster, ownedSecret, options);
  const { namespace, proxy, operator } = rig;

  await operator.writeFile('CREDENTIAL', credential({ token: second }).file);
  proxy.rejectToken(first);

  await expectToWork(namespace);
  expect(proxy.writes().at(-1)?.headers.authorization).toBe(`Bearer ${second}`);
});

test.concurrent('it impersonates a user with a UID, groups and extras', async () => {
  const impersonator = await (await cluster.namespace()).createAccount();
  await impersonator.grant([
    { apiGroups: [''], resources: ['serviceaccounts', 'groups'], verbs: ['impersonate'] },
    {
      apiGroups: ['authentication.k8s.io'],
      resources: ['uids', 'userextras/example.com/team'],
      verbs: ['impersonate'],
    },
  ]);
  const user = {
    token: await impersonator.token(),
    as: account.userName,
    'as-uid': '1234',
    'as-groups': ['robots'],
    'as-user-extra': { 'example.com/team': ['shop', 'billing'] },
  };
  await using rig = await behindProxy(cluster, ownedSecret, { kubeconfig: { user } });

  await expectToWork(rig.namespace);
  expect(rig.proxy.writes().at(-1)?.headers).toMatchObject({
    'impersonate-user': account.userName,
    'impersonate-uid': '1234',
    'impersonate-group': 'robots',
    'impersonate-extra-example.com%2fteam': 'shop, billing',
  });
});
