import { setImmediate } from 'node:timers/promises';
// @peculiar/x509 needs this polyfill to be loaded first.
import 'reflect-metadata';
import { X509Certificate } from '@peculiar/x509';
import { reject, wait } from '@windlass/runtime';
import type { Output } from './outputs.ts';
import { certificatesIn } from './sources.ts';

/** A certificate's text has about 3 KiB, so not many more would fit in a Secret. */
const mostDescribed = 256;

/** The certificates under one key as readable text, much as `openssl x509 -text` prints them. */
export function infoOf(source: string): Output {
  return {
    key: `${source}.info`,
    askedBy: 'generate-cert-info',
    optionalSources: [source],
    async make({ object: secret }) {
      const certificates = certificatesIn(secret, source);
      if (certificates.length > mostDescribed)
        reject('InvalidSpec', `${source} holds more than ${mostDescribed} certificates`);
      const texts: string[] = [];
      for (const { pem } of certificates) {
        try {
          texts.push(`${new X509Certificate(pem).toString('text')}\n`);
        } catch {
          wait(`certificate ${texts.length + 1} of ${source} cannot be put into text`);
        }
        // Yield to the event loop. Each certificate takes milliseconds, and a large bundle must not hold up other
        // passes or the renewal of the leader's Lease.
        await setImmediate();
      }
      return Buffer.from(texts.join('\n'));
    },
  };
}
