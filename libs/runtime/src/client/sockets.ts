import http from 'node:http';
import https from 'node:https';
import { isIP } from 'node:net';
import { createSecureContext } from 'node:tls';
import { urlToHttpOptions } from 'node:url';
import { blocksIn, formatBlock } from '../pem.ts';
import type { Connection } from './connection.ts';
import type { Identity } from './credentials.ts';

/** The connections to one API server, for one client certificate and one set of authorities. */
export interface Sockets {
  cert: string | undefined;
  ca: string | undefined;
  /** A request has its connection to itself until it ends. The next one, such as a watch's renewal, then takes it over. */
  request(method: string, path: string, headers: http.OutgoingHttpHeaders): http.ClientRequest;
  /** After one connection has gone silent, the idle ones are likely to be dead too. */
  closeIdle(): void;
}

export async function openSockets(
  connection: Connection,
  { cert, key }: Identity,
  ca: string | undefined,
): Promise<Sockets> {
  const { server, insecure, serverName } = connection;
  const { protocol, hostname, port } = urlToHttpOptions(server);
  const send = protocol === 'https:' ? https.request : http.request;
  const prefix = server.pathname.replace(/\/$/, '');
  // Given `ca` and `cert` instead, Node would parse them for each connection and hash them for each request.
  // As in Go, an authority that we are told to trust need not be a root.
  // OpenSSL stops at a damaged block, so each is given on its own.
  const secureContext = createSecureContext({
    ca: ca && [...blocksIn(ca)].map(formatBlock),
    cert,
    key,
    allowPartialTrustChain: true,
  });
  const rejectUnauthorized = !insecure;
  // Left out, Node would work this out for each request. An address is not sent as a name.
  const servername = serverName ?? (isIP(hostname ?? '') ? '' : (hostname ?? undefined));
  // The API server closes a connection after 90 idle seconds. Closing it first avoids a race with that.
  const pool = await agentFor(connection, { keepAlive: true, maxFreeSockets: 64, timeout: 60_000 });
  return {
    cert,
    ca,
    request: (method, path, headers) => {
      const options = {
        hostname,
        port,
        secureContext,
        servername,
        rejectUnauthorized,
        method,
        path: prefix + path,
        headers,
        agent: pool,
      };
      return send(options);
    },
    closeIdle: () => {
      for (const socket of Object.values(pool.freeSockets).flat()) socket?.destroy();
    },
  };
}

async function agentFor({ server, proxy }: Connection, options: http.AgentOptions): Promise<http.Agent> {
  if (proxy?.startsWith('socks5')) {
    const { SocksProxyAgent } = await import('socks-proxy-agent');
    // As with kubectl, it is the proxy that resolves the server's name.
    return new SocksProxyAgent(proxy.replace('socks5:', 'socks5h:'), options);
  }
  if (proxy) return new (await import('https-proxy-agent')).HttpsProxyAgent(proxy, options);
  return server.protocol === 'https:' ? new https.Agent(options) : new http.Agent(options);
}
