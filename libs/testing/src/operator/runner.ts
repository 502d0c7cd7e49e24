import type { Exit } from '../system/child.ts';
import type { Environment } from './options.ts';

/** The answer of a probe or of the metrics endpoint. */
export interface Answer {
  status: number;
  text: string;
}

/** Runs an operator somewhere: as a local process, or in pods. */
export interface Runner extends AsyncDisposable {
  start(flags: string[], env: Environment): Promise<void>;
  /** Ends it by a signal, and waits. */
  end(signal: 'SIGTERM' | 'SIGKILL'): Promise<Exit>;
  /** How it ended, if it has. */
  exit(): Promise<Exit | undefined>;
  /** One answer a replica. */
  get(server: 'probes' | 'metrics', path: string): Promise<Answer[]>;
  /** Replaces the file behind a variable. */
  writeFile(variable: string, text: string): Promise<void>;
}
