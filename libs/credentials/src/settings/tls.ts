import { readFileSync } from 'node:fs';
import { setting, SettingsError, type Setting } from '@windlass/runtime';
import { certificatesIn } from '@windlass/runtime/pem';
import { decodeText } from '@windlass/runtime/text';
import { z } from 'zod';

/** `verify` checks the server's certificate and name, and `verify-ca` only who signed it. `require` only encrypts. */
type TlsMode = 'verify' | 'verify-ca' | 'require' | 'off';

/** Spread these into a service's `settings`. */
export interface TlsSettings<Mode extends TlsMode> {
  tls: Setting<Mode | 'verify'>;
  /** Returns the authorities as PEM. Call it for each connection, because the file can change. */
  ca: Setting<(() => string[]) | undefined>;
}

/** `<PREFIX>_TLS`, which is `verify` by default or one of the weaker modes given, and `<PREFIX>_TLS_CA_FILE`. */
export function tlsSettings<Mode extends TlsMode>(prefix: string, ...weaker: Mode[]): TlsSettings<Mode> {
  const modes = ['verify' as const, ...weaker];
  const choice = `one of ${modes.join(', ')}`;
  const mode = z
    .string()
    .toLowerCase()
    .pipe(z.literal(modes, `must be ${choice}`));
  return {
    tls: setting.env(`${prefix}_TLS`, mode, {
      description: `How the connection is protected: ${choice}.`,
      default: 'verify',
    }),
    ca: setting.env(`${prefix}_TLS_CA_FILE`, z.string().transform(authoritiesIn).optional(), {
      description:
        "A PEM file of the authorities that sign the server's certificate. Default: Node's own list.",
    }),
  };
}

/** Call it in the service's `open`. Without a name to check, any certificate that a public authority sold would pass. */
export function assertTlsSettings(prefix: string, { tls, ca }: { tls: TlsMode; ca: unknown }): void {
  if (tls === 'verify-ca' && !ca)
    throw new SettingsError(`${prefix}_TLS is verify-ca, which needs ${prefix}_TLS_CA_FILE. Set that too`);
}

function authoritiesIn(file: string, context: z.RefinementCtx): () => string[] {
  let certificates: string[] = [];
  try {
    certificates = readAuthorities(file);
  } catch (error) {
    context.addIssue(`cannot use ${file}: ${error instanceof Error ? error.message : String(error)}`);
  }
  return () => {
    try {
      certificates = readAuthorities(file);
    } catch {
      // A file that is being replaced is missing or partial for a moment: the last content is the best there is.
    }
    return certificates;
  };
}

/** OpenSSL skips without a word what it cannot read, such as an indented block, so each is parsed here. */
function readAuthorities(file: string): string[] {
  const certificates = certificatesIn(decodeText(readFileSync(file)));
  if (certificates.length === 0) throw new Error('it holds no PEM certificate');
  return certificates.map(String);
}
