/** A StatefulSet whose operator restarts the pods itself, and frees the claims that it no longer needs. */
import {
  access,
  controller,
  customResource,
  PersistentVolumeClaim,
  Pod,
  StatefulSet,
  wait,
  type KubeObject,
  type Operator,
} from '@windlass/runtime';
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';

export const Cache = customResource({
  group: 'recipes.windlass.dev',
  version: 'v1',
  kind: 'Cache',
  spec: z.object({
    image: z.string().describe("The server's image."),
    command: z.array(z.string()).optional().describe("Replaces the image's command."),
    replicas: z.int().min(0).default(3).describe('The number of servers.'),
    storage: schemas.quantity.default('1Gi').describe('The size of each new claim.'),
    freeClaims: z.boolean().default(false).describe('Deletes the data of servers that are scaled away.'),
  }),
});

const labelsOf = ({ metadata }: KubeObject): Record<string, string> => ({
  'recipes.windlass.dev/cache': metadata.name,
});
const ordinalOf = ({ metadata }: KubeObject): number => Number(metadata.name.split('-').at(-1));
const isReady = ({ metadata, status }: Pod): boolean =>
  !metadata.deletionTimestamp &&
  !!status?.conditions?.some(({ type, status }) => type === 'Ready' && status === 'True');

const caches = controller(Cache, (workflow) => {
  const set = workflow.owns('StatefulSet', StatefulSet, {
    onImmutable: 'recreateOrphaning',
    desired: ({ primary }) =>
      StatefulSet.of({
        spec: {
          replicas: primary.spec.replicas,
          updateStrategy: { type: 'OnDelete' },
          selector: { matchLabels: labelsOf(primary) },
          template: {
            metadata: { labels: labelsOf(primary) },
            spec: {
              containers: [
                {
                  name: 'cache',
                  image: primary.spec.image,
                  command: primary.spec.command,
                  readinessProbe: { tcpSocket: { port: 8080 }, periodSeconds: 2 },
                },
              ],
            },
          },
          volumeClaimTemplates: [
            {
              metadata: { name: 'data' },
              spec: {
                accessModes: ['ReadWriteOnce'],
                resources: { requests: { storage: primary.spec.storage } },
              },
            },
          ],
        },
      }),
    // Before that, its controller would replace a pod with one from the old template.
    ready: ({ metadata, status }) =>
      status?.observedGeneration === metadata.generation || 'Waiting for its controller',
  });

  const pods = workflow.step('Pods', {
    needs: { set, pods: access(Pod, 'list', 'deleteUnowned') },
    async run({ primary }, { set, pods }) {
      const labelled = await pods.list({ selector: { matchLabels: labelsOf(primary) } });
      const own = labelled.filter(({ metadata }) => metadata.ownerReferences?.[0]?.uid === set.metadata.uid);
      const allReady = own.length === primary.spec.replicas && own.every(isReady);

      // One that is not ready can go at any time. It may be waiting for this very change.
      const [outdated] = own
        .filter(
          ({ metadata }) => metadata.labels?.['controller-revision-hash'] !== set.status?.updateRevision,
        )
        .filter((pod) => allReady || !isReady(pod))
        .sort((a, b) => ordinalOf(b) - ordinalOf(a));
      if (!outdated) return allReady || wait('Waiting until every pod is ready');
      await pods.deleteUnowned(outdated);
      return wait(`Restarting ${outdated.metadata.name}`, { reason: 'Restarting' });
    },
  });

  workflow.step('Claims', {
    needs: { pods, claims: access(PersistentVolumeClaim, 'list', 'deleteUnowned') },
    when: ({ primary }) => primary.spec.freeClaims,
    async run({ primary }, { claims }) {
      for (const claim of await claims.list({ selector: { matchLabels: labelsOf(primary) } })) {
        const isOfTheSet = claim.metadata.name === `data-${primary.metadata.name}-${ordinalOf(claim)}`;
        if (isOfTheSet && ordinalOf(claim) >= primary.spec.replicas) await claims.deleteUnowned(claim);
      }
    },
  });
});

export const operator: Operator = { name: 'recipe-caches', controllers: [caches] };
