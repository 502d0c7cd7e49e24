/** Runs the story on a built checkout of a release, and saves all that its operators stored. See README.md. */
import { join } from 'node:path';
import { loadOperator, startControlPlane } from '@windlass/testing';
import { runScript } from '../script.ts';
import { has } from './features.ts';
import { releases, save } from './recording.ts';
import { namespaces, serverNames, startOperators, startServers } from './setup.ts';
import { beginRotations, createAccounts, deleteWhileStopped } from './story/accounts.ts';
import { createFurtherUsers, createOnFurtherServer } from './story/further-accounts.ts';
import { createJavaStores } from './story/java-stores.ts';
import { changeIgnoredKeysWhileStopped, createKeyFilters } from './story/key-filters.ts';
import { createOrphans } from './story/orphans.ts';
import { beginCaOverlap, createTargets } from './story/targets.ts';
import { beginDebounce, createWatches } from './story/watches.ts';
import { createWebApps } from './story/web-apps.ts';
import { prolongWebhookCertificates } from './story/webhook-certificates.ts';
import { startWebhookService } from './webhook-service.ts';

await runScript(async () => {
  const [release, checkout] = process.argv.slice(2);
  if (!release || !checkout) throw new Error('Give the name of the release, and the folder of its checkout.');
  if (releases().includes(release)) throw new Error(`${release} is recorded already. Choose another name.`);

  const [cluster, servers] = await Promise.all([startControlPlane(), startServers()]);
  const site = { release, cluster, servers, webhooks: await startWebhookService() };
  for (const name of namespaces) await cluster.namespace({ name });
  const proxy = await cluster.startProxy();
  const operators = await startOperators(site, (name) => loadOperator(join(checkout, 'apps', name)), proxy);

  for (const server of serverNames) await createAccounts(cluster, servers, server);
  await createWatches(cluster);
  await createTargets(cluster);
  if (has(release, 'further users and servers')) {
    await createFurtherUsers(cluster, servers);
    await createOnFurtherServer(cluster, servers);
  }
  if (has(release, 'Orphan')) for (const server of serverNames) await createOrphans(cluster, server);
  if (has(release, 'key filters')) await createKeyFilters(cluster);
  if (has(release, 'cert-utils')) await createJavaStores(cluster);
  if (has(release, 'web-app')) {
    await prolongWebhookCertificates(cluster);
    await createWebApps(cluster);
  }

  // What begins here must still be under way when the operators are killed.
  await Promise.all([
    ...serverNames.map((server) => beginRotations(cluster, proxy, server)),
    beginDebounce(cluster),
    beginCaOverlap(cluster),
  ]);
  await Promise.all(Object.values(operators).map((operator) => operator.kill()));
  for (const server of serverNames) await deleteWhileStopped(cluster, server);
  if (has(release, 'key filters')) await changeIgnoredKeysWhileStopped(cluster);

  await save(site);
  console.log(`Recorded ${release}. Run "npm run format".`);
});
