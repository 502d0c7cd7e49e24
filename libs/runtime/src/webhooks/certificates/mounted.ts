import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { describeError } from '../../errors.ts';
import { SettingsError } from '../../settings/setting.ts';
import type { Log } from '../../telemetry/log.ts';
import { sleep, type Clock } from '../../time/clock.ts';
import { intactCertificatesIn, isKeyOf, type KeyPair } from './key-pair.ts';
import type { CertificateSource } from './source.ts';
import { decodeText } from '../../text.ts';

const checkInterval = 2000;

/** Somebody else's certificate, in the files `tls.crt` and `tls.key` of a folder. They also set the caBundles. */
export function mountedCertificate(folder: string, clock: Clock, log: Log): CertificateSource {
  const stopped = new AbortController();

  async function read(): Promise<KeyPair> {
    const [pem, key] = await Promise.all(
      ['tls.crt', 'tls.key'].map((file) => readFile(join(folder, file)).then(decodeText)),
    );
    const chain = intactCertificatesIn(pem);
    if (!chain[0]) throw new Error(`${join(folder, 'tls.crt')} holds no PEM certificate`);
    if (!key || !isKeyOf(chain[0], key))
      throw new Error(`${join(folder, 'tls.key')} is not the unencrypted PEM key of tls.crt`);
    return { cert: chain.join(''), key };
  }

  /** The kubelet replaces a volume's files through symbolic links, which a watch on the files would miss. */
  async function follow(serve: (pair: KeyPair) => void): Promise<void> {
    let lastProblem: string | undefined;
    while (!stopped.signal.aborted) {
      await sleep(clock, checkInterval);
      const problem = await read()
        .then(serve)
        .then(() => undefined, describeError);
      if (problem && problem !== lastProblem)
        log.warn(`The webhooks keep their last certificate: ${problem}`);
      lastProblem = problem;
    }
  }

  return {
    problems: [],
    async start(serve) {
      await read()
        .then(serve)
        .catch((error: unknown) => {
          throw new SettingsError(`--webhook-cert-dir: ${describeError(error)}`);
        });
      void follow(serve);
    },
    stop: () => stopped.abort(),
  };
}
