/** A real PostgreSQL with TLS, and the operator's settings for it. */
import { readFile } from 'node:fs/promises';
import { defineServer, type Endpoint, type Environment } from '@windlass/testing';
import { Client, type ClientConfig } from 'pg';

export interface Server {
  address: Endpoint;
  ca: string;
  /** Opens a connection, by default as the superuser. `await using` closes it. */
  connect: (login?: ClientConfig) => Promise<Client & AsyncDisposable>;
  /** Runs one statement on a connection of its own, and returns the rows. */
  query: (statement: string, login?: ClientConfig) => Promise<Record<string, unknown>[]>;
  /** Sets the server up as the README says, unless that is done, and returns the operator's settings. */
  install: () => Promise<Environment>;
}

/** Trades durability for speed, and switches TLS on. */
function flags(folder: string, key: string): string[] {
  const tls = ['ssl=on', `ssl_cert_file=${folder}/cert.pem`, `ssl_key_file=${key}`];
  const speed = ['fsync=off', 'full_page_writes=off', 'shared_buffers=32MB', 'autovacuum=off'];
  return [...tls, ...speed, 'max_connections=200', 'log_statement=ddl'].map((setting) => `--${setting}`);
}

export const server = defineServer({
  name: 'postgres',
  file: import.meta.url,
  program: {
    name: 'postgres',
    minimum: '16',
    conda: { name: 'postgresql', version: '18' },
    refusesRoot: true,
  },
  image: 'postgres:18',
  ports: { main: 5432 },
  stopSignal: 'SIGINT',

  async asProcess({ folder, hosts, ports, password, write, run }) {
    const superuser = ['--username=postgres', `--pwfile=${await write('password', password)}`];
    await run('initdb', ['data', ...superuser, '--encoding=UTF8', '--no-locale', '--no-sync']);
    await write('data/pg_hba.conf', 'host all all all scram-sha-256');
    const address = [
      `--listen_addresses=${hosts.join()}`,
      `--port=${ports.main}`,
      '--unix_socket_directories=',
    ];
    return ['-D', 'data', ...address, ...flags(folder, `${folder}/key.pem`)];
  },
  async inContainer({ image, folder, password }) {
    const { PostgreSqlContainer } = await import('@testcontainers/postgresql');
    // The server refuses a key that others can read.
    const start = `install -o postgres -m 600 ${folder}/key.pem /tmp && exec docker-entrypoint.sh postgres "$@"`;
    return {
      container: new PostgreSqlContainer(image)
        .withDatabase('postgres')
        .withUsername('postgres')
        .withPassword(password),
      command: ['sh', '-c', start, 'sh', ...flags(folder, '/tmp/key.pem')],
    };
  },

  client({ addresses, clusterAddresses, ca, password }): Server {
    const connect: Server['connect'] = async (login) => {
      const ssl = { ca, host: addresses.main.host };
      const client = new Client({ ...addresses.main, ssl, user: 'postgres', password, ...login });
      // Tests stop servers and end sessions on purpose. The next query reports it.
      client.on('error', () => undefined);
      await client.connect().catch(async (error: unknown) => {
        await client.end();
        throw error;
      });
      return Object.assign(client, { [Symbol.asyncDispose]: () => client.end() });
    };
    return {
      address: addresses.main,
      ca,
      connect,
      async query(statement, login) {
        await using client = await connect(login);
        return (await client.query<Record<string, unknown>>(statement)).rows;
      },
      async install() {
        await runAdminScript(connect, password);
        return {
          WINDLASS_INSTALLATION: 'prod',
          POSTGRES_HOST: clusterAddresses.main.host,
          POSTGRES_PORT: clusterAddresses.main.port,
          POSTGRES_USER: 'windlass_admin',
          POSTGRES_PASSWORD: password,
          POSTGRES_TLS_CA_FILE: { file: ca },
        };
      },
    };
  },
  ready: (client) => client.query('SELECT 1'),
});

/** Runs it as psql would, and as an account that is no superuser, like the first one of a managed server. */
async function runAdminScript(connect: Server['connect'], password: string): Promise<void> {
  await using superuser = await connect();
  // Several spec files may share the server.
  await superuser.query('SELECT pg_advisory_lock(1)');
  if ((await superuser.query("SELECT FROM pg_roles WHERE rolname = 'master'")).rowCount) return;
  await superuser.query(`CREATE ROLE master LOGIN CREATEDB CREATEROLE PASSWORD '${password}'`);

  const script = await readFile(
    new URL('../../apps/postgres-database/examples/admin.sql', import.meta.url),
    'utf8',
  );
  const [first = '', second = ''] = script.replace('choose a password', password).split('\\connect windlass');
  for (const [database, statements] of Object.entries({ postgres: first, windlass: second })) {
    await using master = await connect({ user: 'master', database });
    for (const statement of statements.split(';')) await master.query(statement);
  }
}
