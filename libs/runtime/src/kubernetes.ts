/** `@windlass/runtime/kubernetes`. It is an entry of its own, because loading client-node costs about 60 MB. */
import type { RequestOptions } from 'node:https';
import { KubeConfig } from '@kubernetes/client-node';
import type { RuntimeHost } from './process/service-host.ts';
import { service, type OperatorService } from './settings/service.ts';

/**
 * A client-node `KubeConfig` for the operator's own connection, for what no dependent does: logs, exec, eviction and
 * tokens. List it in the operator's `services`, and the rights that it needs in `permissions`.
 */
export const kubernetes: OperatorService<KubeConfig> = service({
  settings: {},
  open(_settings, _log, host) {
    const { connection, transport } = host as RuntimeHost;
    const { server, insecure = false, serverName, proxy, headers, namespace } = connection;
    const impersonation = Object.fromEntries(
      Object.entries(headers ?? {}).filter(([, value]) => value.length > 0),
    );
    const name = 'operator';
    const config = new KubeConfig();
    config.loadFromOptions({
      clusters: [
        {
          name,
          server: server.href.replace(/\/$/, ''),
          // client-node refuses plain HTTP without this, as behind `kubectl proxy`.
          skipTLSVerify: insecure || server.protocol === 'http:',
          tlsServerName: serverName,
          proxyUrl: proxy,
        },
      ],
      users: [{ name }],
      contexts: [{ name, cluster: name, user: name, namespace }],
      currentContext: name,
    });
    // Each request asks the runtime, so a renewed token, certificate or CA reaches both clients.
    config.addAuthenticator({
      isAuthProvider: () => true,
      async applyAuthentication(_user, options: RequestOptions) {
        if (Object.values(impersonation).some((values) => Array.isArray(values) && values.length > 1))
          throw new Error('client-node cannot impersonate several groups. Leave one in the kubeconfig');
        const { token, cert, key, ca } = await transport.credentials();
        Object.assign(options, { cert, key, ca });
        Object.assign((options.headers ??= {}), impersonation, token && { Authorization: `Bearer ${token}` });
      },
    });
    return config;
  },
});
