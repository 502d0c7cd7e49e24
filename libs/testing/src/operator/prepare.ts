import { Namespace } from '@windlass/runtime';
import { Account } from '../cluster/account.ts';
import type { ClusterAccess } from '../cluster/api.ts';
import { install } from '../cluster/install.ts';
import { writeKubeconfig } from '../cluster/kubeconfig.ts';
import type { Session } from '../cluster/session.ts';
import { PodRunner } from '../kind/pod-runner.ts';
import { temporaryFolder } from '../system/folder.ts';
import { uniqueName } from '../system/names.ts';
import { saveLogAtEnd } from '../system/saved-logs.ts';
import { poll } from '../system/wait.ts';
import { connectPods, connectProcess, serviceOf, type ConnectedWebhooks } from '../webhooks/connect.ts';
import { OperatorLog } from './log.ts';
import type { OperatorOptions } from './options.ts';
import type { OperatorPackage } from './package.ts';
import { ProcessRunner } from './process-runner.ts';
import type { Runner } from './runner.ts';

const watchedByLabel = 'testing.windlass.dev/operator';

/** All that it takes to start an operator and watch it. */
export interface OperatorParts extends ConnectedWebhooks {
  name: string;
  account: Account;
  runner: Runner;
  log: OperatorLog;
  /** The labels that make the operator watch a namespace. `undefined` if it was given a list of namespaces. */
  namespaceLabels: Record<string, string> | undefined;
  /** The namespaces that the operator watches. `undefined` if it watches all of them. */
  watched: Set<string> | undefined;
}

/** Installs an operator's CRDs, RBAC and webhooks, and chooses where it runs and which namespaces it watches. */
export async function prepareOperator(
  lifetime: AsyncDisposableStack,
  session: Session,
  operator: OperatorPackage,
  options: OperatorOptions,
): Promise<OperatorParts> {
  const { name } = operator;
  const log = new OperatorLog();
  const { access } = session.api;
  const needsProcess = [options.asProcess, options.proxy, options.account, options.kubeconfig].some(Boolean);
  const pods =
    access.kindName && operator.folder && !needsProcess
      ? ([access.kindName, operator.folder] as const)
      : undefined;
  const ownAccount = await installOperator(session, operator, !pods);
  const account = options.account ?? ownAccount;

  saveLogAtEnd(lifetime, name, () => log.text);
  const runner = lifetime.use(
    pods
      ? await PodRunner.create(session, ...pods, log)
      : await giveKubeconfig(
          new ProcessRunner(operator.bundle, await temporaryFolder(lifetime, 'operator'), log),
          access,
          account,
          options,
        ),
  );

  const limits = limitNamespaces(name, options.namespaces);
  if (!options.namespaces) await allowFollowingNamespaces(account);
  const webhooks = await connectWebhooks(lifetime, session, operator, runner, limits);
  // Tests run many copies side by side, and after a kill the next would wait for the Lease to expire.
  const election = pods ? {} : { WINDLASS_LEADER_ELECT: 'false' };
  const env = { WINDLASS_LOG_LEVEL: 'debug', ...election, ...limits.env, ...webhooks?.env, ...options.env };
  return { name, account, runner, log, ...limits, ...webhooks, env };
}

async function connectWebhooks(
  lifetime: AsyncDisposableStack,
  session: Session,
  operator: OperatorPackage,
  runner: ProcessRunner | PodRunner,
  { namespaceLabels, watched = new Set() }: Pick<OperatorParts, 'namespaceLabels' | 'watched'>,
): Promise<ConnectedWebhooks | undefined> {
  const service = serviceOf(operator);
  if (!service) return undefined;
  // The Service leads only to the pods of the installed Deployment, and not to those of a copy.
  if (runner instanceof PodRunner)
    return runner.name === operator.name ? connectPods(lifetime, session, operator, service) : undefined;

  // On kind, point the CRDs' conversion webhooks back at the Service when this process is gone.
  if (session.api.access.kindName)
    lifetime.defer(() => install(session, operator.crds).then(() => undefined));
  const terms = namespaceLabels
    ? Object.entries(namespaceLabels).map(([key, value]) => ({ key, values: [value] }))
    : [{ key: 'kubernetes.io/metadata.name', values: [...watched] }];
  const namespaces = terms.map((term) => ({ ...term, operator: 'In' }));
  return connectProcess(lifetime, session, operator, { runner, namespaces });
}

/** Gives a local process its kubeconfig. */
async function giveKubeconfig(
  runner: ProcessRunner,
  access: ClusterAccess,
  account: Account,
  { proxy, kubeconfig = {} }: OperatorOptions,
): Promise<ProcessRunner> {
  if (proxy && Object.keys(kubeconfig.user ?? {}).some((field) => field.startsWith('client-certificate')))
    throw new Error('A fault proxy cannot pass a client certificate on to the API server. Use a token.');
  await runner.writeFile('token', await account.token());
  const { server, ca } = proxy ?? access;
  const user = { tokenFile: runner.pathOf('token') };
  await writeKubeconfig(runner.pathOf('kubeconfig'), {
    server,
    ca,
    user,
    namespace: account.namespace,
    ...kubeconfig,
  });
  return runner;
}

async function installOperator(
  session: Session,
  operator: OperatorPackage,
  asProcess: boolean,
): Promise<Account> {
  const { name, namespace } = operator.rbac.find(({ kind }) => kind === 'ServiceAccount')?.metadata ?? {};
  if (!name) throw new Error(`The RBAC of ${operator.name} has no ServiceAccount.`);
  const account = new Account(session, namespace ?? operator.name, name);
  const namespaceManifest = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: account.namespace } };
  const shipsNamespace = operator.rbac.some(({ kind }) => kind === 'Namespace');
  const manifests = [...operator.crds, ...(shipsNamespace ? [] : [namespaceManifest]), ...operator.rbac];
  if (await install(session, manifests, asProcess)) await session.announceKinds();
  return account;
}

/** Keeps an operator away from the namespaces of other tests. */
function limitNamespaces(
  name: string,
  namespaces: OperatorOptions['namespaces'],
): Pick<OperatorParts, 'namespaceLabels' | 'watched' | 'env'> {
  if (namespaces === 'all') return { env: {}, namespaceLabels: {}, watched: undefined };
  if (namespaces) {
    const names = namespaces.map((namespace) => namespace.name);
    return {
      env: { WINDLASS_NAMESPACES: names.join(',') },
      namespaceLabels: undefined,
      watched: new Set(names),
    };
  }
  const id = uniqueName(name);
  const env = { WINDLASS_NAMESPACE_SELECTOR: `${watchedByLabel}=${id}` };
  return { env, namespaceLabels: { [watchedByLabel]: id }, watched: new Set() };
}

/**
 * `--namespace-selector` needs the right to list and watch namespaces. The kit sets that flag, so it grants the right.
 */
async function allowFollowingNamespaces(account: Account): Promise<void> {
  await account.grant([{ apiGroups: [''], resources: ['namespaces'], verbs: ['list', 'watch'] }]);
  await poll(() => account.can('watch', Namespace), { what: `${account.name} to get its rights` });
}
