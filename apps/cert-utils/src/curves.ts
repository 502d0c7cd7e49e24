import { wait } from '@windlass/runtime';

/** Explicit curve parameters start with an object identifier under 1.2.840.10045.1. This is that prefix in DER. */
const explicitParameters = Buffer.from('06072a8648ce3d01', 'hex');

/**
 * Waits if a certificate or private key, in DER, lists its curve's parameters instead of naming the curve. OpenSSL
 * reads both forms. Java reads only named curves, and one such certificate keeps the whole store from loading.
 */
export function requireNamedCurve(der: Buffer, title: string): void {
  if (der.includes(explicitParameters))
    wait(
      `${title} has explicit curve parameters, which Java cannot load. Replace it with one that names its curve`,
    );
}
