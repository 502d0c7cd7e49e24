import type { Cluster, TestNamespace } from '../cluster/cluster.ts';
import { verifyOperator, type Verification, type VerifyOptions } from '../verify/verify-operator.ts';
import type { AccountSubject } from './subject.ts';
import { Tenant } from './tenant.ts';

/** Runs `verifyOperator` with a story that suits every operator that keeps accounts: create, rotate, edit and delete. */
export function verifyAccountOperator(
  cluster: Cluster,
  subject: AccountSubject,
  options: Pick<VerifyOptions, 'faults' | 'mishaps' | 'sample' | 'seed'> = {},
): Promise<Verification> {
  const { server, rights } = subject;
  const step =
    (act: (shop: Tenant) => Promise<unknown>) =>
    (namespace: TestNamespace): Promise<unknown> =>
      act(new Tenant(subject, namespace));

  return verifyOperator(cluster, subject.operator, {
    ...options,
    env: server.env,
    externalState: step(async (shop) => ({
      claims: (await server.claimsOf(shop.owner())).length,
      logins: await shop.logins(...(await shop.allKeys())),
    })),
    broken: step((shop) => shop.edit({ secretTemplate: { LINK: '{{typo}}' } })),
    story: {
      create: step((shop) =>
        shop.create({ ...rights?.wide, deletionPolicy: 'Delete' }).then(() => shop.ready()),
      ),
      rotate: step(async (shop) => {
        const { password } = await shop.keys();
        await shop.annotate({ 'windlass.dev/rotate': 'once' });
        await shop.nextKeys(password);
      }),
      edit: step((shop) =>
        shop.edit({ ...rights?.narrow, secretTemplate: { USER: '{{username}}' } }).then(() => shop.ready()),
      ),
      delete: step((shop) => shop.remove()),
    },
  });
}
