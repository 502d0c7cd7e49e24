/** Where the programs' own makers publish them, for a machine without conda. */
import { platform } from './platform.ts';
import { release } from './release.ts';
import type { Source } from './source.ts';

export const kindVersion = '0.31.0';
const helmVersion = '4.2.0';
const prometheusVersion = '2.53.3';
const jdkVersion = '21.0.5+11';

const target = platform().replace('/', '-');

export function kubectlRelease(version: string): Source {
  const url = `https://dl.k8s.io/release/v${version}/bin/${platform()}/kubectl`;
  return release({ name: `kubectl-${version}`, url, checksumUrl: `${url}.sha256` });
}

export function kindRelease(): Source {
  const url = `https://github.com/kubernetes-sigs/kind/releases/download/v${kindVersion}/kind-${target}`;
  return release({ name: `kind-${kindVersion}`, url, checksumUrl: `${url}.sha256sum` });
}

export function helmRelease(): Source {
  const url = `https://get.helm.sh/helm-v${helmVersion}-${target}.tar.gz`;
  return release({ name: `helm-${helmVersion}`, url, checksumUrl: `${url}.sha256sum`, folder: target });
}

export function prometheusRelease(): Source {
  const base = `https://github.com/prometheus/prometheus/releases/download/v${prometheusVersion}`;
  const folder = `prometheus-${prometheusVersion}.${target}`;
  const name = `prometheus-${prometheusVersion}`;
  return release({ name, url: `${base}/${folder}.tar.gz`, checksumUrl: `${base}/sha256sums.txt`, folder });
}

/** Eclipse Temurin. */
export function jdkRelease(): Source {
  const isMac = process.platform === 'darwin';
  const machine = `${process.arch === 'arm64' ? 'aarch64' : 'x64'}_${isMac ? 'mac' : 'linux'}`;
  const base = `https://github.com/adoptium/temurin21-binaries/releases/download/jdk-${encodeURIComponent(jdkVersion)}`;
  const url = `${base}/OpenJDK21U-jdk_${machine}_hotspot_${jdkVersion.replace('+', '_')}.tar.gz`;
  const folder = `jdk-${jdkVersion}/${isMac ? 'Contents/Home/' : ''}bin`;
  return release({ name: `jdk-${jdkVersion}`, url, checksumUrl: `${url}.sha256.txt`, folder });
}
