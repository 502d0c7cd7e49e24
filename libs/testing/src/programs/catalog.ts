import { condaForge } from './conda.ts';
import { debianPackage } from './debian.ts';
import { chosenKubernetes, minorOf, newestKubernetes } from './kubernetes-version.ts';
import {
  helmRelease,
  jdkRelease,
  kindRelease,
  kindVersion,
  kubectlRelease,
  prometheusRelease,
} from './releases.ts';
import type { Recipe } from './source.ts';

/** The programs that the kit can find or fetch. */
export type ProgramName =
  | 'etcd'
  | 'kube-apiserver'
  | 'kube-controller-manager'
  | 'kubectl'
  | 'kind'
  | 'mysqld'
  | 'mariadbd'
  | 'slapd'
  | 'java'
  | 'keytool'
  | 'helm'
  | 'prometheus'
  | 'promtool';

const linuxAndMac = ['linux/amd64', 'linux/arm64', 'darwin/amd64', 'darwin/arm64'];

/** Where conda-forge builds this version of Kubernetes. */
const kubernetesPlatforms = ['linux/amd64', 'darwin/arm64'];

const jdk = {
  minimum: '17',
  // Of conda-forge's releases with long-term support that run a source file, this is the smallest.
  sources: [condaForge('openjdk', '25', { platforms: linuxAndMac }), jdkRelease()],
  advice: 'Install a JDK, for example with `apt install default-jdk-headless`.',
  macAdvice: 'Run `brew install --cask temurin`.',
};

const prometheus: Recipe = {
  versionArgs: ['--version'],
  version: /^prom\w+, version ([\d.]+)/m,
  minimum: '2.34',
  // conda-forge's build has no promtool, and does not say its version.
  sources: [debianPackage('prometheus', 'usr/bin'), prometheusRelease()],
  advice: 'Download it from https://prometheus.io/download/ into a folder on PATH.',
  macAdvice: 'Run `brew install prometheus`.',
};

const others = {
  etcd: {
    versionArgs: ['--version'],
    version: /^etcd Version: ([\d.]+)/m,
    minimum: '3.4.16',
    sources: [condaForge('etcd', '3.4', { platforms: ['linux/amd64', 'darwin/amd64'] })],
    advice: 'Download it from https://github.com/etcd-io/etcd/releases into a folder on PATH.',
    macAdvice: 'Run `brew install etcd`.',
  },
  kind: {
    versionArgs: ['version'],
    version: /^kind v([\d.]+)/,
    minimum: '0.30',
    sources: [condaForge('kubernetes-kind', kindVersion, { platforms: ['linux/amd64'] }), kindRelease()],
    advice: 'Install kind: https://kind.sigs.k8s.io/docs/user/quick-start/',
  },
  mysqld: {
    versionArgs: ['--no-defaults', '--version'],
    version: /Ver ([\d.]+)(?!.*MariaDB)/,
    minimum: '8.0.30',
    sources: [condaForge('mysql-server', '9.6', { platforms: linuxAndMac })],
    advice: 'Install MySQL: https://dev.mysql.com/downloads/mysql/',
  },
  mariadbd: {
    versionArgs: ['--no-defaults', '--version'],
    version: /Ver ([\d.]+)-MariaDB/,
    minimum: '10.11',
    sources: [debianPackage('mariadb-server-core')],
    advice: 'Install MariaDB 10.11 or later, for example with `dnf install mariadb-server`.',
    macAdvice: 'Run `brew install mariadb`.',
  },
  slapd: {
    versionArgs: ['-VV'],
    version: /slapd ([\d.]+)/,
    minimum: '2.5',
    sources: [debianPackage('slapd')],
    advice: 'Install OpenLDAP 2.5 or later, for example with `dnf install openldap-servers`.',
    macAdvice: 'Run `brew install openldap`.',
  },
  // Without the compiler, java cannot run a source file.
  java: { ...jdk, versionArgs: ['--list-modules'], version: /^jdk\.compiler@([\d.]+)/m },
  keytool: { ...jdk, versionArgs: ['-J-version'], version: /^\w+ version "([\d.]+)/m },
  helm: {
    versionArgs: ['version', '--short'],
    version: /^v([\d.]+)/m,
    minimum: '4.0',
    sources: [condaForge('kubernetes-helm', '4.2', { platforms: ['linux/amd64'] }), helmRelease()],
    advice: 'Install Helm: https://helm.sh/docs/intro/install/',
    macAdvice: 'Run `brew install helm`.',
  },
  prometheus,
  promtool: prometheus,
} satisfies Record<string, Recipe>;

/** A function, so that a wrong `WINDLASS_KUBERNETES` is reported by whoever asks, and not when this file loads. */
export function catalog(): Record<ProgramName, Recipe> {
  const chosen = chosenKubernetes();
  const kubernetesVersion = chosen ?? newestKubernetes;
  const kubernetesServer: Recipe = {
    versionArgs: ['--version'],
    version: /^Kubernetes v([\d.]+)/,
    minimum: '1.31',
    only: chosen && minorOf(chosen),
    sources: [condaForge('kubernetes-server', kubernetesVersion, { platforms: kubernetesPlatforms })],
    advice: 'Download it from https://kubernetes.io/releases/download/ into a folder on PATH.',
    macAdvice:
      'Kubernetes publishes no servers for macOS. Use Docker, or build it from source into a folder on PATH.',
  };

  return {
    ...others,
    'kube-apiserver': kubernetesServer,
    'kube-controller-manager': kubernetesServer,
    kubectl: {
      versionArgs: ['version', '--client'],
      version: /^Client Version: v([\d.]+)/m,
      // kubectl supports servers within one minor version of its own.
      minimum: chosen ? minorOf(chosen) : '1.33',
      only: chosen && minorOf(chosen),
      sources: [
        condaForge('kubernetes-client', kubernetesVersion, { platforms: kubernetesPlatforms }),
        kubectlRelease(kubernetesVersion),
      ],
      advice: 'Install kubectl: https://kubernetes.io/docs/tasks/tools/',
    },
  };
}
