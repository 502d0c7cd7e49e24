import { expect, test } from '@jest/globals';
import { Deployment } from '@windlass/runtime';
import { sharedCluster } from '@windlass/testing';
import { ObjectOwner } from '../fixtures/own-any-object.ts';
import { behindProxy } from '../support/behind-proxy.ts';
import { fixture } from '../support/fixture.ts';
import { containerOf, deployment } from '../support/workloads.ts';

const [cluster, ownAnyObject] = await Promise.all([sharedCluster(), fixture('own-any-object')]);

test('a field that a repair put back can still be removed after a kill in mid-repair', async () => {
  await using rig = await behindProxy(cluster, ownAnyObject);
  const { namespace, proxy, operator } = rig;
  const probed = deployment({ container: { readinessProbe: { httpGet: { port: 80 } } } });
  await namespace.create(ObjectOwner, 'web', { spec: { kind: 'Deployment', body: JSON.stringify(probed) } });
  await namespace.waitForReady(ObjectOwner, 'web');
  const repair = proxy.holdResponse({
    kind: Deployment,
    where: ({ headers, query }) =>
      headers['content-type'] === 'application/merge-patch+json' && !query.dryRun,
  });

  const path = '/spec/template/spec/containers/0/readinessProbe';
  await namespace.patch(Deployment, 'web', [{ op: 'replace', path, value: { tcpSocket: { port: 80 } } }]);
  await repair.waitForHit();
  await operator.kill();
  repair.remove();
  await namespace.patch(ObjectOwner, 'web', { spec: { body: JSON.stringify(deployment()) } });
  await operator.start();

  await namespace.waitForReady(ObjectOwner, 'web');
  expect(containerOf(await namespace.get(Deployment, 'web'))?.readinessProbe?.httpGet).toBeUndefined();
});
