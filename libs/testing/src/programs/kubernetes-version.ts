export const newestKubernetes = '1.34.3';

/** The latest patch of each version of Kubernetes that conda-forge has, oldest first. */
const patches = ['1.31.4', '1.32.3', '1.33.4', newestKubernetes];

/** The version of the local control plane that `WINDLASS_KUBERNETES` asks for, or `undefined` if any will do. */
export function chosenKubernetes(): string | undefined {
  const wanted = process.env.WINDLASS_KUBERNETES?.trim().replace(/^v/, '');
  if (!wanted) return undefined;
  const version = /^1\.(3[1-9]|[4-9]\d)\.\d+$/.test(wanted)
    ? wanted
    : patches.find((patch) => minorOf(patch) === wanted);
  if (version) return version;
  const minors = patches.map(minorOf).join(', ');
  throw new Error(
    `WINDLASS_KUBERNETES is "${wanted}". Set it to one of ${minors}, or to a whole version from 1.31.0 up, such as ${newestKubernetes}.`,
  );
}

export function minorOf(version: string): string {
  return version.split('.', 2).join('.');
}
