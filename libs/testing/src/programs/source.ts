/** A place from which a program can be fetched into the cache. */
export interface Source {
  /** True if the program is cached already, or if this machine has the tools to fetch it. */
  available(): boolean;
  /** Returns what to install to make it available, or `undefined` if nothing would on this platform. */
  advice?(): string | undefined;
  fetch(program: string): Promise<{ path: string; env?: Record<string, string> }>;
}

/** How to recognise and get a program. */
export interface Recipe {
  /** The arguments that make it print its version. */
  versionArgs: string[];
  /** Captures the version, and does not match another program of the same name. */
  version: RegExp;
  minimum: string;
  /** The only minor version that will do, such as `1.31`. Default: any. */
  only?: string | undefined;
  /** In order of preference. */
  sources: Source[];
  /** How to install it by hand, where no source has it. */
  advice: string;
  /** The same on macOS, if it differs. */
  macAdvice?: string;
  /** Whom to run it as. Default: this process's user. */
  user?: { uid: number; gid: number } | undefined;
}
