import { mostCertificates } from '@windlass/certificates';

/** The limits on what a tenant can write. The README states each of them. */
export const limits = {
  /** Different sources that one target names. */
  sources: 256,
  /** Indirect sources: the sources of a target's sources, at any depth. */
  furtherSources: 256,
  /** Bytes of the different certificates in all direct and indirect sources. The operator holds them in memory. */
  upstreamBytes: 4 * 2 ** 20,
  /** Different certificates in one source or one bundle. */
  certificates: mostCertificates,
  /** Webhooks in one configuration. */
  webhooks: 512,
  /** Bytes of all the copies of a bundle in one target. By default etcd stores no larger object. */
  bytes: 1.5 * 2 ** 20,
  /** Bytes of a target's spare copies. All its annotations together, its owner's too, must fit 256 KiB. */
  spareBytes: 32 * 2 ** 10,
};
