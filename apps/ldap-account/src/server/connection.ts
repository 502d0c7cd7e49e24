import { connect, isIP, type Socket } from 'node:net';
import { connect as connectSecurely, type ConnectionOptions } from 'node:tls';
import { unlessAborted } from '@windlass/credentials/driver';
import { Client } from 'ldapts';
import type { Entry } from './entry.ts';

/** Where the directory is, and how to trust it. */
export interface Server {
  url: URL;
  /** Unless it is `off`, an `ldap://` URL uses StartTLS. */
  tls: 'verify' | 'verify-ca' | 'off';
  ca: (() => string[]) | undefined;
}

export type Request<T> = (client: Client) => Promise<T>;

/** For a whole login, and for each request after it. */
export const timeout = 15_000;

/**
 * One socket, which binds once and never reconnects. By default ldapts replaces a closed socket with one that is
 * anonymous and skips StartTLS. Entries would then look missing, and the next password would be sent unencrypted.
 */
export class Connection {
  readonly server: Server;
  /** The base entries, and the top of each one's tree. Another login may have other rights, or another server. */
  readonly bases = new Map<string, Entry>();
  readonly suffixes = new Map<string, string>();
  readonly #client: Client;
  #socket: Socket | undefined;

  private constructor(server: Server, tls: ConnectionOptions) {
    this.server = server;
    const { url } = server;
    const port = Number(url.port) || (url.protocol === 'ldaps:' ? 636 : 389);
    const once = <S extends Socket>(open: () => S): S => {
      if (this.#socket) throw new Error('The connection has ended');
      return (this.#socket = open());
    };
    this.#client = new Client({
      url: url.href,
      timeout,
      createConnection: () => once(() => connect(port, hostOf(url))),
      ...(url.protocol === 'ldaps:' && {
        createSecureConnection: () => once(() => connectSecurely({ ...tls, port })),
      }),
    });
  }

  static async open(server: Server, dn: string, password: string): Promise<Connection> {
    const { url, tls, ca } = server;
    const host = hostOf(url);
    const options: ConnectionOptions = { ca: ca?.(), host, servername: isIP(host) ? undefined : host };
    if (tls === 'verify-ca') options.checkServerIdentity = () => undefined;
    const connection = new Connection(server, options);
    const logIn = async (client: Client): Promise<void> => {
      if (tls !== 'off' && url.protocol === 'ldap:') await client.startTLS(options);
      await client.bind(dn, password);
    };
    try {
      await unlessAborted(connection.send(logIn), AbortSignal.timeout(timeout));
      return connection;
    } catch (error) {
      connection.#socket?.destroy();
      throw error;
    }
  }

  get ended(): boolean {
    return this.#socket !== undefined && (this.#socket.destroyed || !this.#client.isConnected);
  }

  /** Requests may overlap: LDAP tells the answers apart. */
  async send<T>(request: Request<T>): Promise<T> {
    if (this.ended) throw new Error('The connection has ended');
    return request(this.#client);
  }

  async close(): Promise<void> {
    if (!this.ended) await this.#client.unbind();
  }
}

/** A URL has brackets around an IPv6 address. */
function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|\]$/g, '');
}
