import { once } from 'node:events';
import { createServer, request, type IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { temporaryFolder } from '../system/folder.ts';
import { withLifetime } from '../system/lifetime.ts';
import { messageOf } from '../system/errors.ts';
import { createPool, type Pool, type PoolOptions } from './pool.ts';

interface Call {
  method: keyof Pool;
  options: object;
}

/**
 * Offers shared servers to other processes until `stopEverything`, and returns the path of a socket.
 * A test process that has that path in `WINDLASS_SERVERS` uses them.
 */
export function shareServers(options?: PoolOptions): Promise<string> {
  return withLifetime(async (lifetime) => {
    const pool = createPool(options);
    const serve = async (incoming: IncomingMessage): Promise<unknown> => {
      const call = (await json(incoming)) as Call;
      return pool[call.method](call.options as never);
    };
    const server = createServer((incoming, response) => {
      void serve(incoming)
        .then(
          (result) => ({ result }),
          (error: unknown) => ({ error: messageOf(error) }),
        )
        .then((answer) => response.end(JSON.stringify(answer)));
    });
    const socket = join(await temporaryFolder(lifetime, 'servers'), 'socket');
    await once(server.listen(socket), 'listening');
    lifetime.defer(() => server.close().closeAllConnections());
    return socket;
  });
}

export function poolAt(socketPath: string): Pool {
  const call = async <T>(method: Call['method'], options: object = {}): Promise<T> => {
    const response = await new Promise<IncomingMessage>((resolve, reject) => {
      const outgoing = request({ socketPath, method: 'POST', agent: false }, resolve);
      outgoing.on('error', reject).end(JSON.stringify({ method, options }));
    });
    const answer = (await json(response)) as { result: T } | { error: string };
    if ('error' in answer) throw new Error(answer.error);
    return answer.result;
  };
  return {
    cluster: (options) => call('cluster', options),
    keepsNamespaces: () => call('keepsNamespaces'),
    announceKinds: (options) => call('announceKinds', options),
    route: (request) => call('route', request),
    server: (request) => call('server', request),
  };
}
