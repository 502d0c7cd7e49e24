/**
 * The servers get a new release whole, and only after its image is migrated.
 * The spec no longer has the last one by then, so a ControllerRevision records it.
 */
import { hash } from 'node:crypto';
import { access, ConfigMap, ControllerRevision, Deployment, wait } from '@windlass/runtime';
import type { Handle, KubeObject, Need, NeedValues, Workflow } from '@windlass/runtime';
import { configNameOf, nameOf, serverLabel, serverLabels } from './names.ts';
import { containerName } from './pod.ts';
import type { WebApp } from './resource.ts';
import { Release } from './spec.ts';

const lookups = {
  records: access(ControllerRevision, 'list'),
  deployments: access(Deployment, 'getOwned'),
  configMaps: access(ConfigMap, 'getOwned'),
};
type Readers = NeedValues<typeof lookups>;

/** Yields the release that the servers are to have now. */
export function chooseRelease(workflow: Workflow<WebApp>, migration: Handle<string>): Handle<Release> {
  return workflow.step('Release', {
    // With `outcome()`, this step runs however the migration stands. That is `absent` if the spec has none.
    needs: { migration: migration.outcome(), ...lookups },
    plan: true,
    async run({ primary }, { migration, ...readers }) {
      if (migration.state === 'ready' || migration.state === 'absent') return Release.parse(primary.spec);
      const earlier = (await recorded(primary, readers)) ?? (await running(primary, readers));
      return earlier ?? wait('Waiting for the first migration');
    },
  });
}

/**
 * Records a release once the Deployment has it, so that one which the API server refuses is never held on to. Each
 * release gives another name, and the runtime deletes the old record only when the new one exists.
 */
export function recordRelease(
  workflow: Workflow<WebApp>,
  needs: { release: Need<Release>; deployment: Need<Deployment> },
): void {
  workflow.owns('Record', ControllerRevision, {
    needs,
    // The Deployment needs Secrets, but only the release goes into the record.
    showInPlan: true,
    when: ({ primary }) => primary.spec.migration,
    name: (primary, { release }) =>
      `${nameOf(primary)}-${hash('sha256', JSON.stringify(release)).slice(0, 10)}`,
    desired: ({ primary }, { release }) =>
      ControllerRevision.of({ metadata: { labels: serverLabels(primary) }, revision: 1, data: release }),
  });
}

async function recorded(app: WebApp, { records }: Readers): Promise<Release | undefined> {
  const found = await records.list({ selector: { matchLabels: serverLabels(app) } });
  const timeOf = ({ metadata }: KubeObject): number => Date.parse(metadata.creationTimestamp);
  const [newest] = found.filter((record) => isOf(app, record)).sort((a, b) => timeOf(b) - timeOf(a));
  return Release.safeParse(newest?.data).data;
}

/** There is no record if `migration` was just added to the spec, or somebody has deleted it. So we look at what runs. */
async function running(app: WebApp, { deployments, configMaps }: Readers): Promise<Release | undefined> {
  const deployment = await deployments.getOwned(nameOf(app));
  const config = await configMaps.getOwned(configNameOf(app));
  const { metadata, spec: pod } = deployment?.spec?.template ?? {};
  if (!deployment || !config || !isOf(app, deployment) || !metadata?.labels?.[serverLabel]) return undefined;

  const container = pod?.containers.find(({ name }) => name === containerName);
  return Release.safeParse({
    ...container,
    // The API server fills in an empty one.
    resources: Object.keys(container?.resources ?? {}).length > 0 ? container?.resources : undefined,
    port: container?.ports?.[0]?.containerPort,
    readinessPath: container?.readinessProbe?.httpGet?.path,
    config: config.data,
    tolerations: pod?.tolerations,
    runAsUser: pod?.securityContext?.runAsUser,
  }).data;
}

/** What a deleted WebApp of the same name has left is about to go. What was restored has no owner yet. */
function isOf(app: WebApp, { metadata }: KubeObject): boolean {
  return (metadata.ownerReferences ?? []).every(({ uid }) => uid === app.metadata.uid);
}
