/**
 * What an author writes. A controller's `build` function is given a `Workflow`, and declares dependents on it:
 *
 *     controller(Site, (workflow) => {
 *       const release = workflow.reads('Release', ConfigMap, { name: () => 'release' });
 *       const deployment = workflow.owns('Deployment', Deployment, {
 *         needs: { release },
 *         desired: ({ primary }, { release }) => deploymentFor(primary, release),
 *       });
 *       workflow.status({ deployment }, { replicas: ({ deployment }) => deployment.status?.replicas });
 *     });
 *
 * `build` runs once, when the program loads. It only declares: the callbacks run later, in each pass of each Site. From
 * these lines the runtime derives the watches, the RBAC, the order of work, the finalizer and the conditions.
 */
import type { ExternalOptions } from '../dependents/external.ts';
import type { Handle, Needs, NeedValues } from '../dependents/need.ts';
import type { NoNeeds } from '../dependents/options.ts';
import type { OwnsEachOptions, OwnsOptions } from '../dependents/owns-options.ts';
import type { PatchesStatusOptions } from '../dependents/patches-status.ts';
import type { PatchesOptions, PatchesPrimaryOptions } from '../dependents/patches.ts';
import type { ReadsEachOptions, ReadsOptions } from '../dependents/reads.ts';
import type { RunHandle, RunsOptions } from '../dependents/runs.ts';
import type { StepOptions } from '../dependents/step.ts';
import type { Job } from '../kinds/built-in.ts';
import type { Salvaged, StatusFields } from '../kinds/custom-resource.ts';
import type { Kind } from '../kinds/kind.ts';
import type { KubeObject } from '../kinds/wire.ts';
import type { ConditionState } from '../pass/findings.ts';
import type { Pass } from '../pass/pass.ts';
import type { Measure } from '../telemetry/author-metrics.ts';
import type { Alert } from './alert.ts';
import type { CommandOptions } from './command.ts';

/** Declares the dependents of primaries of type `P`. An `id` names the dependent's condition and field manager. */
export interface Workflow<P> {
  /**
   * An object that others own. While it is missing the dependent waits.
   *
   * ```ts
   * const token = workflow.reads('Token', Secret, { name: ({ primary }) => primary.spec.secretName });
   * ```
   */
  reads<O extends KubeObject, N extends Needs = NoNeeds, W = true, Kept = O>(
    id: string,
    kind: Kind<O>,
    options: ReadsOptions<P, N, W, O, Kept>,
  ): Handle<Kept>;

  /**
   * The objects that have one of the `names` or match the `query`, by name. Missing ones are left out.
   *
   * ```ts
   * const parts = workflow.readsEach('Parts', ConfigMap, {
   *   query: ({ primary }) => ({ selector: { matchLabels: { site: primary.metadata.name } } }),
   * });
   * ```
   */
  readsEach<O extends KubeObject, N extends Needs = NoNeeds, W = true, Kept = O>(
    id: string,
    kind: Kind<O>,
    options: ReadsEachOptions<P, N, W, O, Kept>,
  ): Handle<Kept[]>;

  /**
   * One object that the primary owns: created, kept as desired, and deleted with the primary.
   *
   * ```ts
   * const config = workflow.owns('Config', ConfigMap, {
   *   desired: ({ primary }) => ConfigMap.of({ data: { image: primary.spec.image } }),
   * });
   * ```
   */
  owns<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: OwnsOptions<P, N, W, O, K>,
  ): Handle<O>;

  /**
   * One owned object for each item. Those of items that are gone are deleted.
   *
   * ```ts
   * workflow.ownsEach('Accounts', ServiceAccount, {
   *   items: ({ primary }) => primary.spec.members,
   *   name: (member, primary) => `${primary.metadata.name}-${member}`,
   *   desired: () => ServiceAccount.of({ automountServiceAccountToken: false }),
   * });
   * ```
   */
  ownsEach<O extends KubeObject, K extends string, Item, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: OwnsEachOptions<P, N, W, O, K, Item>,
  ): Handle<O[]>;

  /**
   * Some fields of objects that others own. It waits for those that are missing.
   *
   * ```ts
   * workflow.patches('PullSecret', ServiceAccount, {
   *   names: () => ['default'],
   *   desired: ({ primary }) => ServiceAccount.patch({ imagePullSecrets: [{ name: primary.spec.secretName }] }),
   * });
   * ```
   */
  patches<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: PatchesOptions<P, N, W, O, K>,
  ): Handle<O[]>;

  /**
   * Some fields of the primary itself.
   *
   * ```ts
   * workflow.patchesPrimary('Label', { desired: () => Site.patch({ metadata: { labels: { tier: 'web' } } }) });
   * ```
   */
  patchesPrimary<N extends Needs = NoNeeds, W = true>(
    id: string,
    options: PatchesPrimaryOptions<P, N, W>,
  ): Handle<P>;

  /**
   * Some status fields of objects whose kind others define. It follows the rules of `patches`.
   *
   * ```ts
   * workflow.patchesStatus('Address', Ingress, {
   *   names: ({ primary }) => [primary.metadata.name],
   *   desired: () => Ingress.patchStatus({ loadBalancer: { ingress: [{ hostname: 'edge.example.com' }] } }),
   * });
   * ```
   */
  patchesStatus<O extends KubeObject, K extends string, N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<O, K>,
    options: PatchesStatusOptions<P, N, W, O, K>,
  ): Handle<O[]>;

  /**
   * One Job for each key. A success is stored in the primary's status, so no TTL, crash or restart repeats it.
   *
   * ```ts
   * const migration = workflow.runs('Migration', Job, {
   *   key: ({ primary }) => primary.spec.image,
   *   desired: ({ key: image }) =>
   *     Job.of({ spec: { template: { spec: { restartPolicy: 'Never', containers: [{ name: 'main', image }] } } } }),
   * });
   * ```
   */
  runs<N extends Needs = NoNeeds, W = true>(
    id: string,
    kind: Kind<Job, 'Job'>,
    options: RunsOptions<P, N, W>,
  ): RunHandle;

  /**
   * Something outside Kubernetes. It is polled for drift, and gives the primary a finalizer.
   *
   * ```ts
   * const bucket = workflow.external('Bucket', {
   *   id: ({ metadata }) => keyOf(metadata),
   *   observe: ({ id, use }) => use(storage).find(id),
   *   apply: ({ id, current, use }) => current ?? use(storage).create(id),
   *   delete: ({ id, use }) => use(storage).drop(id),
   * });
   * ```
   */
  external<Current, Output, Id = undefined, N extends Needs = NoNeeds, W = true, R extends Needs = NoNeeds>(
    id: string,
    options: ExternalOptions<P, N, W, Id, Current, Output, R>,
  ): Handle<Output>;

  /**
   * A plain function. A workflow of one step is a classic reconciler.
   *
   * ```ts
   * const key = workflow.step('Key', {
   *   needs: { token },
   *   run: (_, { token }) => secretText(token).key ?? wait('Put "key" in the Secret'),
   * });
   * ```
   */
  step<Output, N extends Needs = NoNeeds, W = true>(
    id: string,
    options: StepOptions<P, N, W, Output>,
  ): Handle<Output>;

  /**
   * Status fields: written when the needs have their outputs, even if a `ready` check is unmet. They are kept while a
   * need has none, and cleared while one is absent.
   *
   * ```ts
   * workflow.status({ config }, { configName: ({ config }) => config.metadata.name });
   * ```
   */
  status<N extends Needs>(
    needs: N,
    fields: {
      [Field in keyof StatusFields<P>]?: (needs: NeedValues<N>, pass: Pass<P>) => StatusFields<P>[Field];
    },
  ): void;

  /**
   * A condition of your own, written like a status field. `undefined` removes it. It has no bearing on Ready.
   *
   * ```ts
   * workflow.condition('Empty', { parts }, ({ parts }) => ({ status: parts.length === 0, reason: 'Counted' }));
   * ```
   */
  condition<N extends Needs>(
    type: string,
    needs: N,
    state: (needs: NeedValues<N>, pass: Pass<P>) => ConditionState | undefined,
  ): void;

  /**
   * A Prometheus gauge with a series for each primary. It is set at the end of every pass, however that went, from the
   * primary with its new status. `undefined` removes the series.
   *
   * ```ts
   * workflow.gauge({ name: 'site_replicas', help: 'Pods of a site' }, ({ status }) => status?.replicas);
   * ```
   */
  gauge(measure: Measure, value: (primary: Salvaged<P>) => number | undefined): void;

  /** Adds an alert to the operator's monitoring. Several controllers can declare the same one. */
  alert(alert: Alert): void;

  /**
   * Adds a command for administrators to the operator's program, beside `plan`.
   *
   * ```ts
   * workflow.command('count', { usage: '  count the resources', flags: {}, run: async ({ primaries }) => … });
   * ```
   */
  command<N extends Needs = NoNeeds>(name: string, options: CommandOptions<P, N>): void;

  /**
   * Names keys of Secrets whose values may appear in logs and messages. All others are redacted, except `type`,
   * `provider`, `host`, `port`, `username` and `namespace`.
   *
   * ```ts
   * workflow.nonSecretKeys('database', 'region');
   * ```
   */
  nonSecretKeys(...keys: string[]): void;
}
