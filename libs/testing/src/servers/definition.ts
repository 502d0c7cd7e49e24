/** What an author says about a server, so that the kit can run it as a local process or in a container. */
import type { GenericContainer } from 'testcontainers';
import type { ProgramName } from '../programs/catalog.ts';
import type { Program } from '../programs/find.ts';
import type { ProgramOptions } from '../programs/own.ts';
import type { Endpoint } from '../system/network.ts';

/** The argument of `defineServer`. */
export interface ServerDefinition<Client = unknown, Options = never, Port extends string = string> {
  /** Names its log, its container and its temporary folder. */
  name: string;
  /** `import.meta.url`. The process that runs a shared server imports that file, so it cannot be a spec. */
  file: string;
  /** Where its program comes from. */
  program: ProgramName | ProgramOptions;
  /** Its image, or a function that chooses or builds one. It is pulled unless the engine has it. */
  image: string | (() => Promise<string>);
  /** The ports that it has in a container, by name. A local process gets free ones. */
  ports: Record<Port, number>;
  /** Sets its folder up, and returns the program's arguments. A restart uses the same again. */
  asProcess(site: ProcessSite<Port>, options: Options): string[] | Promise<string[]>;
  inContainer(site: ContainerSite<Port>, options: Options): ContainerSetup | Promise<ContainerSetup>;
  /** Returns what tests get: its addresses, and functions that talk to it. It must open no connection yet. */
  client(access: ServerAccess<Port>): Client;
  /** Throws or returns `false` until the server can serve. */
  ready(client: NoInfer<Client>): Promise<unknown>;
  /** What stops its process at once and cleanly, even with clients connected. PostgreSQL needs `SIGINT`. Default `SIGTERM`. */
  stopSignal?: NodeJS.Signals;
  /** Slow work for a local process that is needed only once, and so is done before the tests. Default: none. */
  prepare?(program: Program): Promise<unknown>;
}

/** What the kit has arranged for one server. */
export interface Site<Port extends string> {
  /** Its own folder. It has `ca.pem`, `cert.pem` and `key.pem`, for TLS. */
  folder: string;
  /** The ports to listen on. */
  ports: Record<Port, number>;
  /** A random one, for its administrator. */
  password: string;
}

/** The site of a local process. */
export interface ProcessSite<Port extends string> extends Site<Port> {
  program: Program;
  /** The addresses to listen on: loopback, and rarely one more for pods. */
  hosts: string[];
  /** Writes a file into the folder, and returns its path. */
  write: (name: string, text: string) => Promise<string>;
  /** Runs a program that stands beside the server's own, such as `initdb`, as the server's user. */
  run: (program: string, args: string[], input?: string) => Promise<string>;
}

/** The site of a container. */
export interface ContainerSite<Port extends string> extends Site<Port> {
  image: string;
}

/** How a server's container starts. */
export interface ContainerSetup {
  /** Default: the image's. */
  command?: string[];
  env?: Record<string, string>;
  /** Further files for the folder, by name. */
  files?: Record<string, string>;
  /** From one of Testcontainers' modules, or with further settings. Default: a plain one of the image. */
  container?: GenericContainer;
}

/** How to reach a server. */
export interface ServerAccess<Port extends string = string> {
  /** Where tests, and operators that are local processes, reach each port. */
  addresses: Record<Port, Endpoint>;
  /** Where the operator under test reaches them. They differ on kind. */
  clusterAddresses: Record<Port, Endpoint>;
  /** The PEM of the authority that signed its certificate. */
  ca: string;
  password: string;
}

/** Every server that this process has defined, by `<file> <name>`. */
const defined = new Map<string, ServerDefinition>();

export function register(definition: ServerDefinition): void {
  defined.set(`${definition.file} ${definition.name}`, definition);
}

/** Finds a definition that another process has named. */
export async function definitionIn(file: string, name: string): Promise<ServerDefinition> {
  if (file.endsWith('.spec.ts'))
    throw new Error(`To share the server "${name}", define it in a file that is not a spec.`);
  if (!defined.has(`${file} ${name}`)) await import(file);
  const definition = defined.get(`${file} ${name}`);
  if (!definition)
    throw new Error(`${file} defines no server "${name}". Call defineServer at its top level.`);
  return definition;
}
