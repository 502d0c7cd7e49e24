import { condaForge } from './conda.ts';
import { debianPackage } from './debian.ts';
import { goPlatform, release } from './release.ts';
import type { Source } from './source.ts';

/** The programs that the kit can find or fetch. */
export type ProgramName =
  | 'etcd'
  | 'kube-apiserver'
  | 'kube-controller-manager'
  | 'kubectl'
  | 'kind'
  | 'mysqld'
  | 'mariadbd'
  | 'slapd';

export interface Recipe {
  /** The arguments that make it print its version. */
  versionArgs: string[];
  /** Captures the version, and does not match another program of the same name. */
  version: RegExp;
  minimum: string;
  /** In order of preference. */
  sources: Source[];
  /** What to do when no source is available. */
  advice: string;
}

export const kubernetesVersion = '1.34.3';
const kindVersion = '0.31.0';

const { os, arch } = goPlatform;
const kubectlUrl = `https://dl.k8s.io/release/v${kubernetesVersion}/bin/${os}/${arch}/kubectl`;
const kindUrl = `https://github.com/kubernetes-sigs/kind/releases/download/v${kindVersion}/kind-${os}-${arch}`;

const installConda = 'Install micromamba (https://mamba.readthedocs.io), mamba or conda, and it is fetched';

const kubernetesServer: Recipe = {
  versionArgs: ['--version'],
  version: /^Kubernetes v([\d.]+)/,
  minimum: '1.31',
  sources: [condaForge('kubernetes-server', kubernetesVersion)],
  advice: `${installConda} from conda-forge's kubernetes-server.`,
};

export const catalog: Record<ProgramName, Recipe> = {
  etcd: {
    versionArgs: ['--version'],
    version: /^etcd Version: ([\d.]+)/m,
    minimum: '3.4.16',
    sources: [condaForge('etcd', '3.4')],
    advice: `${installConda} from conda-forge's etcd.`,
  },
  'kube-apiserver': kubernetesServer,
  'kube-controller-manager': kubernetesServer,
  kubectl: {
    versionArgs: ['version', '--client'],
    version: /^Client Version: v([\d.]+)/m,
    // kubectl supports servers within one minor version of its own.
    minimum: '1.33',
    sources: [
      condaForge('kubernetes-client', kubernetesVersion),
      release('kubectl', kubernetesVersion, kubectlUrl, '.sha256'),
    ],
    advice: 'Install kubectl: https://kubernetes.io/docs/tasks/tools/',
  },
  kind: {
    versionArgs: ['version'],
    version: /^kind v([\d.]+)/,
    minimum: '0.30',
    sources: [
      condaForge('kubernetes-kind', kindVersion),
      release('kind', kindVersion, kindUrl, '.sha256sum'),
    ],
    advice: 'Install kind: https://kind.sigs.k8s.io/docs/user/quick-start/',
  },
  mysqld: {
    versionArgs: ['--no-defaults', '--version'],
    version: /Ver ([\d.]+)(?!.*MariaDB)/,
    minimum: '8.0.30',
    sources: [condaForge('mysql-server', '9.6')],
    advice: `${installConda} from conda-forge's mysql-server.`,
  },
  mariadbd: {
    versionArgs: ['--no-defaults', '--version'],
    version: /Ver ([\d.]+)-MariaDB/,
    minimum: '10.11',
    sources: [debianPackage('mariadb-server-core')],
    advice: 'Install MariaDB: `brew install mariadb` or `dnf install mariadb-server`.',
  },
  slapd: {
    versionArgs: ['-VV'],
    version: /slapd ([\d.]+)/,
    minimum: '2.5',
    sources: [debianPackage('slapd')],
    advice:
      'Install OpenLDAP: `dnf install openldap-servers`, or `brew install openldap` with its libexec folder on PATH.',
  },
};
