import { once } from 'node:events';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { issueCertificate, type Cluster, type KeyPair } from '@windlass/testing';

/** An admission webhook that admits everything. */
export interface WebhookServer extends AsyncDisposable {
  url: string;
  readonly calls: number;
  /** Serves a certificate of another authority from now on. */
  switchTo(authority: KeyPair): Promise<void>;
}

export async function startWebhookServer(cluster: Cluster, authority: KeyPair): Promise<WebhookServer> {
  const { bind, name } = cluster.access.testHost;
  const identityFrom = (issuer: KeyPair): Promise<KeyPair> =>
    issueCertificate(issuer, { name, hosts: [name] });
  let calls = 0;
  const server = createServer(await identityFrom(authority), (incoming, outgoing) => {
    const admit = (body: unknown): void => {
      const { apiVersion, kind, request } = body as {
        apiVersion: string;
        kind: string;
        request: { uid: string };
      };
      calls++;
      // A connection that stayed open would spare the next call its check of the certificate.
      outgoing.writeHead(200, { 'content-type': 'application/json', connection: 'close' });
      outgoing.end(JSON.stringify({ apiVersion, kind, response: { uid: request.uid, allowed: true } }));
    };
    json(incoming).then(admit, () => outgoing.destroy());
  });
  await once(server.listen(0, bind), 'listening');
  return {
    url: `https://${name}:${(server.address() as AddressInfo).port}/`,
    get calls() {
      return calls;
    },
    switchTo: async (issuer) => server.setSecureContext(await identityFrom(issuer)),
    async [Symbol.asyncDispose]() {
      server.closeAllConnections();
      await server[Symbol.asyncDispose]();
    },
  };
}
