import type { KeyPair } from './key-pair.ts';

/** Where a replica gets its certificate, for as long as it runs. */
export interface CertificateSource {
  /** `serve` is called with the first certificate, and with each that replaces it. */
  start(serve: (pair: KeyPair) => void): void | Promise<void>;
  stop(): void;
  /** Why the API server does not trust the certificate, or soon will not. */
  readonly problems: string[];
}
