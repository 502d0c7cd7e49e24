import { appFolder, appNames } from '../build/apps.ts';
import { starter } from '../generator/samples.ts';

/** Every folder whose generated files are committed: the operators, and the generator's starter. */
export function operatorFolders(): string[] {
  return [...appNames().map((name) => appFolder(name)), appFolder(starter.name, starter.root)];
}
