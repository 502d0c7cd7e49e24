import { existsSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { isIPv6 } from 'node:net';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { describeError } from '../errors.ts';
import { SettingsError } from '../settings/setting.ts';
import type { Identity, IdentitySource } from './credentials.ts';
import { runPlugin } from './exec-plugin.ts';
import { readContext, type ClusterEntry, type Context, type UserEntry } from './kubeconfig.ts';
import { proxyFor } from './proxy.ts';
import { decodeText } from '../text.ts';

/** Where the API server is, and who we are to it. */
export interface Connection {
  server: URL;
  /** Reads the PEM of the authorities to trust. It is called again from time to time, because a file can change. */
  ca: () => Promise<string | undefined>;
  insecure?: boolean;
  serverName?: string | undefined;
  proxy?: string | undefined;
  headers?: Record<string, string | string[]>;
  /** The operator's own namespace. Outside a pod, that is the kubeconfig's. */
  namespace: string;
  isInPod?: true;
  identity: IdentitySource;
  usesPlugin?: boolean;
}

export interface ConnectionSettings {
  kubeconfig?: string | undefined;
  context?: string | undefined;
}

const serviceAccount = '/var/run/secrets/kubernetes.io/serviceaccount';

/** How long a token or CA file is cached. The kubelet replaces a token long before it expires. */
export const fileLifetime = 60_000;

/** Tries `--kubeconfig`, `KUBECONFIG`, the pod's ServiceAccount and `~/.kube/config`, and never guesses. */
export async function findConnection(
  { kubeconfig, context }: ConnectionSettings,
  variables: NodeJS.ProcessEnv,
): Promise<Connection> {
  const { KUBECONFIG, KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port = '443' } = variables;
  const home = join(variables.HOME ?? homedir(), '.kube', 'config');
  try {
    if (kubeconfig) return await fromContext(await readContext([kubeconfig], context), variables);
    if (KUBECONFIG) {
      const files = KUBECONFIG.split(delimiter).filter((file) => existsSync(file));
      if (files.length === 0) throw new SettingsError(`KUBECONFIG names no file that exists: ${KUBECONFIG}`);
      return await fromContext(await readContext(files, context), variables);
    }
    if (host && !context) return inCluster(host, port);
    if (existsSync(home)) return await fromContext(await readContext([home], context), variables);
  } catch (error) {
    throw error instanceof SettingsError
      ? error
      : new SettingsError(`Cannot read credentials: ${describeError(error)}`);
  }
  throw new SettingsError('No cluster is configured: pass --kubeconfig, set KUBECONFIG or run in a pod');
}

function inCluster(host: string, port: string): Connection {
  return {
    server: new URL(`https://${isIPv6(host) ? `[${host}]` : host}:${port}`),
    ca: () => readFile(join(serviceAccount, 'ca.crt'), 'utf8'),
    namespace: readFileSync(join(serviceAccount, 'namespace'), 'utf8').trim(),
    isInPod: true,
    identity: async () => ({
      token: (await readFile(join(serviceAccount, 'token'), 'utf8')).trim(),
      expires: Date.now() + fileLifetime,
    }),
  };
}

async function fromContext(
  { cluster, user, namespace = 'default' }: Context,
  variables: NodeJS.ProcessEnv,
): Promise<Connection> {
  const ca = (): Promise<string | undefined> =>
    pem(cluster, cluster['certificate-authority-data'], cluster['certificate-authority']);
  // Both are read now, because a missing file is a bad setting and should be reported as one.
  const [, stored] = await Promise.all([ca(), user && storedIdentity(user)]);
  const server = new URL(cluster.server);
  return {
    server,
    ca,
    insecure: cluster['insecure-skip-tls-verify'],
    serverName: cluster['tls-server-name'],
    proxy: cluster['proxy-url'] ?? proxyFor(server, variables),
    headers: user && impersonationHeaders(user),
    namespace,
    identity: async () => (user ? identityOf(user, cluster, await ca()) : {}),
    usesPlugin: !!user?.exec && !stored?.token && !stored?.cert,
  };
}

function impersonationHeaders(user: UserEntry): Connection['headers'] {
  if (!user.as) return {};
  const extras = Object.entries(user['as-user-extra'] ?? {});
  const headers: [string, string[]][] = [
    ['user', [user.as]],
    ['uid', user['as-uid'] ? [user['as-uid']] : []],
    ['group', user['as-groups']],
    ...extras.map(([key, values]): [string, string[]] => [`extra-${encodeURIComponent(key)}`, values]),
  ];
  // Node writes a header as Latin-1, and the server reads it as UTF-8.
  const asBytes = (value: string): string => Buffer.from(value).toString('latin1');
  return Object.fromEntries(headers.map(([name, values]) => [`impersonate-${name}`, values.map(asBytes)]));
}

/** As in client-go, a token or certificate in the kubeconfig wins over a plugin. */
async function identityOf(user: UserEntry, cluster: ClusterEntry, ca: string | undefined): Promise<Identity> {
  const stored = await storedIdentity(user);
  if (!user.exec || stored.token || stored.cert) return stored;
  const { command, env, provideClusterInfo, ...plugin } = user.exec;
  const clusterInfo = {
    server: cluster.server,
    'tls-server-name': cluster['tls-server-name'],
    'insecure-skip-tls-verify': cluster['insecure-skip-tls-verify'],
    'certificate-authority-data': ca && Buffer.from(ca).toString('base64'),
    'proxy-url': cluster['proxy-url'],
    config: cluster.extensions.find((entry) => entry?.name === 'client.authentication.k8s.io/exec')
      ?.extension,
  };
  return runPlugin({
    ...plugin,
    command: command.includes('/') ? user.path(command) : command,
    env: Object.fromEntries(env.map(({ name, value = '' }) => [name, value])),
    cluster: provideClusterInfo ? clusterInfo : undefined,
  });
}

async function storedIdentity(user: UserEntry): Promise<Identity> {
  const readToken = (file: string): Promise<string> =>
    readFile(user.path(file)).then(decodeText, (error: unknown) => {
      if (user.token) return user.token;
      throw error;
    });
  return {
    token: (user.tokenFile ? await readToken(user.tokenFile) : user.token)?.trim(),
    cert: await pem(user, user['client-certificate-data'], user['client-certificate']),
    key: await pem(user, user['client-key-data'], user['client-key']),
    expires: Date.now() + fileLifetime,
  };
}

async function pem(
  entry: ClusterEntry | UserEntry,
  data?: string,
  file?: string,
): Promise<string | undefined> {
  if (data) return decodeText(Buffer.from(data, 'base64'));
  return file ? decodeText(await readFile(entry.path(file))) : undefined;
}
