import { Namespace } from '@windlass/runtime';
import { Account } from '../cluster/account.ts';
import type { Cluster } from '../cluster/cluster.ts';
import { writeKubeconfig } from '../cluster/kubeconfig.ts';
import type { Session } from '../cluster/session.ts';
import { PodRunner } from '../kind/pod-runner.ts';
import { temporaryFolder } from '../system/folder.ts';
import { withLifetime } from '../system/lifetime.ts';
import { uniqueName } from '../system/names.ts';
import { saveLogAtEnd } from '../system/saved-logs.ts';
import { poll } from '../system/wait.ts';
import { OperatorLog } from './log.ts';
import type { Environment, OperatorOptions } from './options.ts';
import type { OperatorPackage } from './package.ts';
import { ProcessRunner } from './process-runner.ts';
import { RunningOperator, type OperatorParts } from './running-operator.ts';

const careLabel = 'testing.windlass.dev/operator';

export function startOperator(
  cluster: Cluster,
  session: Session,
  operator: OperatorPackage,
  options: OperatorOptions,
): Promise<RunningOperator> {
  return withLifetime(async (lifetime) => {
    const log = new OperatorLog();
    const ownAccount = await installOperator(cluster, session, operator);
    const account = options.account ?? ownAccount;

    saveLogAtEnd(lifetime, operator.name, () => log.text);
    const { kindName } = cluster.access;
    const needsProcess = options.asProcess ?? options.proxy ?? options.account ?? options.kubeconfig;
    const runner = lifetime.use(
      kindName && operator.folder && !needsProcess
        ? await PodRunner.create(cluster, kindName, operator.folder, log)
        : await connect(
            new ProcessRunner(operator.bundle, await temporaryFolder(lifetime, 'operator'), log),
            cluster,
            account,
            options,
          ),
    );

    const { env, ...confinement } = confine(operator.name, options.namespaces);
    if (!options.namespaces) await allowFollowingNamespaces(account);
    const { name } = operator;
    const running = new RunningOperator({ name, cluster, account, runner, log, lifetime, ...confinement });
    session.witnesses.add(running);
    lifetime.defer(() => void session.witnesses.delete(running));
    await running.start({ ...options, env: { WINDLASS_LOG_LEVEL: 'debug', ...env, ...options.env } });
    return running;
  });
}

/** Gives a local process its kubeconfig. */
async function connect(
  runner: ProcessRunner,
  cluster: Cluster,
  account: Account,
  { proxy, kubeconfig = {} }: OperatorOptions,
): Promise<ProcessRunner> {
  await runner.writeFile('token', await account.token());
  const { server, ca } = proxy ?? cluster.access;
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
  cluster: Cluster,
  session: Session,
  operator: OperatorPackage,
): Promise<Account> {
  const { name, namespace } = operator.rbac.find(({ kind }) => kind === 'ServiceAccount')?.metadata ?? {};
  if (!name) throw new Error(`The RBAC of ${operator.name} has no ServiceAccount.`);
  const account = new Account(session, namespace ?? operator.name, name);
  const home = { apiVersion: 'v1', kind: 'Namespace', metadata: { name: account.namespace } };
  const bringsHome = operator.rbac.some(({ kind }) => kind === 'Namespace');
  await cluster.install([...operator.crds, ...(bringsHome ? [] : [home]), ...operator.rbac]);
  return account;
}

/** Keeps an operator away from the namespaces of other tests. */
function confine(
  name: string,
  namespaces: OperatorOptions['namespaces'],
): Pick<OperatorParts, 'namespaceLabels' | 'watched'> & { env: Environment } {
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
  const env = { WINDLASS_NAMESPACE_SELECTOR: `${careLabel}=${id}` };
  return { env, namespaceLabels: { [careLabel]: id }, watched: new Set() };
}

/** The selector is the kit's choice, so the kit supplies the right that it takes. */
async function allowFollowingNamespaces(account: Account): Promise<void> {
  await account.grant([{ apiGroups: [''], resources: ['namespaces'], verbs: ['list', 'watch'] }]);
  await poll(() => account.can('watch', Namespace), { what: `${account.name} to get its rights` });
}
