import { ConfigMap, Deployment, Lease, Pod, Secret } from '@windlass/runtime';
import { ignoreNotFound, type Api } from '../cluster/api.ts';
import { Scope } from '../cluster/scope.ts';
import type { Session } from '../cluster/session.ts';
import type { OperatorLog } from '../operator/log.ts';
import type { Environment } from '../operator/options.ts';
import { answerAt, type Answer, type Runner } from '../operator/runner.ts';
import { findContainer } from '../pods/container.ts';
import { exec } from '../pods/exec.ts';
import { portForward } from '../pods/port-forward.ts';
import type { Exit } from '../system/child.ts';
import { onNode } from './command.ts';
import { deploy, shippedDeployment } from './deploy.ts';
import { PodFollower } from './pod-follower.ts';
import { podLabels, secretFolder, secretKeyOf, settingsFor, testDeployment } from './test-deployment.ts';

const namesInUse = new Set<string>();
let lastDeployed: Promise<unknown> = Promise.resolve();

/**
 * On a busy machine a pod can go without CPU for longer than the usual renew deadline of 10 s. It would then give up
 * the Lease and exit.
 */
const longLease = {
  WINDLASS_LEADER_ELECT_LEASE_DURATION: '120s',
  WINDLASS_LEADER_ELECT_RENEW_DEADLINE: '90s',
};

/**
 * Runs an operator in pods, through its installed Deployment. If a test starts the same operator a second time while
 * the first is running, the second gets a copy of the Deployment and a Lease of its own.
 */
export class PodRunner implements Runner {
  readonly namespace: string;
  /** The name of its Deployment, ConfigMap, Secret and Lease. */
  readonly name: string;
  readonly #api: Api;
  readonly #objects: Scope;
  readonly #kindName: string;
  readonly #shipped: Deployment;
  readonly #follower: PodFollower;
  /** How many containers had ended before the present start. */
  #earlierExits = 0;
  #lastExit: Exit | undefined;
  #secret: Record<string, string> = {};

  private constructor(session: Session, kindName: string, shipped: Deployment, log: OperatorLog) {
    this.namespace = shipped.metadata.namespace;
    this.#api = session.api;
    this.#objects = new Scope(session, this.namespace);
    this.#kindName = kindName;
    this.#shipped = shipped;
    this.#follower = new PodFollower(session.api, (line) => log.add(line));
    this.name = shipped.metadata.name;
    for (let copy = 2; namesInUse.has(this.name); copy++) this.name = `${shipped.metadata.name}-${copy}`;
    namesInUse.add(this.name);
  }

  static async create(
    session: Session,
    kindName: string,
    folder: string,
    log: OperatorLog,
  ): Promise<PodRunner> {
    const shipped = await shippedDeployment(new Scope(session), folder);
    const objects = new Scope(session, shipped.metadata.namespace);
    // Deploying removes the operator's pods, so it must not happen again while another copy starts.
    const deployed = lastDeployed.then(async () => {
      if (!(await objects.find(Deployment, shipped.metadata.name))) await deploy(session, kindName, [folder]);
    });
    lastDeployed = deployed.catch(() => undefined);
    await deployed;
    const runner = new PodRunner(session, kindName, shipped, log);
    await runner.#removePodsAndLease();
    await runner.#follower.follow(runner.namespace, runner.#selector);
    return runner;
  }

  async start(flags: string[], env: Environment): Promise<void> {
    // Pods that ended by themselves would be restarted with their old settings.
    await this.#removePodsAndLease();
    const settings = settingsFor(this.#shipped, {
      WINDLASS_LEADER_ELECTION_ID: this.name,
      ...longLease,
      ...env,
    });
    await this.#objects.apply(ConfigMap, this.name, { data: settings.configMap }, { force: true });
    await this.#applySecret(settings.secret);
    this.#earlierExits = this.#follower.exits.length;
    this.#lastExit = undefined;
    const deployment = testDeployment(this.#shipped, this.name, flags, settings);
    await this.#objects.apply(Deployment, this.name, deployment, { force: true });
  }

  async end(signal: 'SIGTERM' | 'SIGKILL'): Promise<Exit> {
    // To simulate a crash, we freeze the process with SIGSTOP, scale down, and send SIGKILL once the pods are
    // terminating. A frozen process cannot handle the kubelet's SIGTERM, and a terminating pod is not restarted.
    if (signal === 'SIGKILL') await this.#signal('SIGSTOP');
    await this.#scaleDown(signal === 'SIGKILL' ? () => this.#signal('SIGKILL') : undefined);
    const exits = this.#follower.exits.slice(this.#earlierExits);
    const { code, signal: cause } = exits.find((exit) => exit.code !== 0) ?? { code: 0, signal: null };
    return (this.#lastExit = { code, signal: cause });
  }

  exit(): Promise<Exit | undefined> {
    const crash = this.#follower.exits.slice(this.#earlierExits).find(({ requested }) => !requested);
    return Promise.resolve(this.#lastExit ?? (crash && { code: crash.code, signal: crash.signal }));
  }

  async get(server: 'probes' | 'metrics', path: string): Promise<Answer[]> {
    const pods = this.#follower.pods.filter(
      ({ metadata, status }) => !metadata.deletionTimestamp && status?.podIP,
    );
    if (pods.length !== this.#shipped.spec?.replicas)
      throw new Error(`${pods.length} pods of ${this.name} have started.`);
    const port = this.#shipped.spec.template.spec?.containers[0]?.ports?.find(({ name }) => name === server);
    if (!port) throw new Error(`The Deployment ${this.name} has no port named "${server}".`);
    return Promise.all(
      pods.map(async ({ metadata }) => {
        const container = await findContainer(this.#api, this.namespace, metadata.name);
        await using forward = await portForward(container, port.containerPort);
        return await answerAt(forward.port, path);
      }),
    );
  }

  async writeFile(variable: string, content: string): Promise<void> {
    const key = secretKeyOf(variable);
    await this.#applySecret({ ...this.#secret, [key]: content });
    for (const { metadata } of this.#follower.pods) {
      await this.#objects.eventually(async () => {
        // A change to its pod makes the kubelet renew the volume now, and not within a minute or two.
        await this.#objects.annotate(Pod, metadata.name, {
          'testing.windlass.dev/renewed': String(Date.now()),
        });
        const container = await findContainer(this.#api, this.namespace, metadata.name);
        return (await exec(container, ['cat', `${secretFolder}/${key}`])) === content;
      });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    using _ = this.#follower;
    await this.#removePodsAndLease();
    if (this.name !== this.#shipped.metadata.name)
      await this.#objects.delete(Deployment, this.name).catch(ignoreNotFound);
    namesInUse.delete(this.name);
  }

  get #selector(): string {
    return Object.entries(podLabels(this.#shipped, this.name))
      .map((label) => label.join('='))
      .join(',');
  }

  async #applySecret(values: Record<string, string>): Promise<void> {
    this.#secret = values;
    const encoded = Object.entries(values).map(
      ([key, value]) => [key, Buffer.from(value).toString('base64')] as const,
    );
    await this.#objects.apply(Secret, this.name, { data: Object.fromEntries(encoded) }, { force: true });
  }

  /** The Lease goes too, so that the next operator of this name does not have to wait for it to expire. */
  async #removePodsAndLease(): Promise<void> {
    await this.#scaleDown();
    await this.#objects.delete(Lease, this.name).catch(ignoreNotFound);
  }

  async #scaleDown(onceTerminating?: () => Promise<void>): Promise<void> {
    await this.#objects.patch(Deployment, this.name, { spec: { replicas: 0 } }).catch(ignoreNotFound);
    const pods = (): Promise<Pod[]> => this.#objects.list(Pod, { labels: this.#selector });
    if (onceTerminating) {
      await this.#objects.eventually(async () =>
        (await pods()).every(({ metadata }) => metadata.deletionTimestamp),
      );
      await onceTerminating();
    }
    await this.#objects.eventually(async () => (await pods()).length + this.#follower.pods.length === 0);
    await this.#follower.drained();
  }

  async #signal(signal: NodeJS.Signals): Promise<void> {
    for (const { status } of this.#follower.pods) {
      const { containerID, state } = status?.containerStatuses?.[0] ?? {};
      const id = state?.running && containerID?.replace('containerd://', '');
      if (id)
        await onNode(this.#kindName, 'ctr', '--namespace=k8s.io', 'task', 'kill', `--signal=${signal}`, id);
    }
  }
}
