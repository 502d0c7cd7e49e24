import { pool } from '../shared/servers.ts';
import { register, type ServerDefinition } from './definition.ts';
import { startServer, type ServerControls } from './start.ts';

/** A kind of server that tests can start. List it in the `servers` of a `dev.ts` to have it fetched beforehand. */
export interface Server<Client = unknown, Options = never> {
  readonly definition: ServerDefinition;
  /** Returns the one that all spec files with the same options share. The options must be JSON. */
  shared: (options?: Options) => Promise<Client>;
  /** Starts a new one. No other spec file uses it, so a test can stop and start it. */
  start: (options?: Options) => Promise<Client & ServerControls>;
}

/** Defines a server. It runs as a local process, or in a container on kind and wherever its program cannot be had. */
export function defineServer<Client extends object, Port extends string, Options extends object = object>(
  given: ServerDefinition<Client, Options, Port>,
): Server<Client, Options> {
  const definition = given as ServerDefinition<Client>;
  register(definition);
  const { file, name } = definition;
  return {
    definition,
    shared: async (options) => definition.client(await pool().server({ file, name, options: options ?? {} })),
    async start(options) {
      const { access, controls } = await startServer(definition, options ?? {});
      return Object.assign(definition.client(access), controls);
    },
  };
}
