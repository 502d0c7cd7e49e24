/** A server that the kit does not know. */
import { once } from 'node:events';
import { connect } from 'node:net';
import { defineServer } from '@windlass/testing';

export const valkey = defineServer({
  name: 'valkey',
  file: import.meta.url,
  program: { name: 'valkey-server', minimum: '8', conda: { name: 'valkey-server', version: '9' } },
  image: 'valkey/valkey:9',
  ports: { main: 6379 },
  asProcess: ({ hosts, ports, password }) => [
    '--bind',
    ...hosts,
    '--port',
    `${ports.main}`,
    '--requirepass',
    password,
  ],
  inContainer: ({ password }) => ({ command: ['valkey-server', '--requirepass', password] }),
  client: ({ addresses, clusterAddresses, password }) => ({
    address: addresses.main,
    clusterAddress: clusterAddresses.main,
    /** Sends one command as the administrator, and returns the last line of the answer. */
    async send(command: string): Promise<string | undefined> {
      const socket = connect(addresses.main).end(`AUTH ${password}\r\n${command}\r\n`);
      await once(socket, 'connect');
      return (await socket.toArray()).join('').trim().split('\r\n').at(-1);
    },
  }),
  ready: async (server) => (await server.send('PING')) === '+PONG',
});
