import { execFile } from 'node:child_process';
import { messageOf } from '../system/errors.ts';
import { catalog, type ProgramName } from './catalog.ts';
import { minorOf } from './kubernetes-version.ts';
import { recipeFor, type ProgramOptions } from './own.ts';
import { executables } from './path.ts';
import type { Recipe } from './source.ts';

/** A program that runs on this machine. */
export interface Program {
  path: string;
  version: string;
  /** Variables that it needs. */
  env?: Record<string, string> | undefined;
  /** Whom to run it as, if it refuses this process's user. */
  user?: Recipe['user'];
}

/** One that the kit knows, or any other. */
export type Wanted = ProgramName | ProgramOptions;

const found = new Map<Wanted, Promise<Program>>();

/** Finds a usable program on PATH, or else fetches it into the user's cache. */
export function findProgram(wanted: Wanted): Promise<Program> {
  const program = found.get(wanted) ?? locate(wanted);
  found.set(wanted, program);
  return program;
}

/** Whether `findProgram` has a way to get the program. Fetches nothing. */
export async function canFind(wanted: Wanted): Promise<boolean> {
  const recipe = recipeOf(wanted);
  return recipe.sources.some((source) => source.available()) || (await onPath(recipe, [])) !== undefined;
}

/** Says how to get a program on this platform. */
export function adviceFor(wanted: Wanted): string {
  const { sources, advice, macAdvice = advice } = recipeOf(wanted);
  const [toEnableSource] = sources
    .filter((source) => !source.available())
    .flatMap((source) => source.advice?.() ?? []);
  return toEnableSource ?? (process.platform === 'darwin' ? macAdvice : advice);
}

export function isAtLeast(version: string, minimum: string): boolean {
  return version.localeCompare(minimum, 'en', { numeric: true }) >= 0;
}

/** The same as `findProgram`, but it searches again on every call. */
export async function locate(wanted: Wanted): Promise<Program> {
  const recipe = recipeOf(wanted);
  const { name, sources, minimum, only } = recipe;
  const problems: string[] = [];
  const installed = await onPath(recipe, problems);
  if (installed) return installed;
  for (const source of sources.filter((each) => each.available())) {
    try {
      return await inspect(recipe, await source.fetch(name));
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  const version = only ?? `${minimum} or later`;
  throw new Error([`Cannot find or fetch ${name} ${version}.`, ...problems, adviceFor(wanted)].join('\n'));
}

type NamedRecipe = Recipe & { name: string };

function recipeOf(wanted: Wanted): NamedRecipe {
  return typeof wanted === 'string'
    ? { ...catalog()[wanted], name: wanted }
    : { ...recipeFor(wanted), name: wanted.name };
}

async function onPath(recipe: NamedRecipe, problems: string[]): Promise<Program | undefined> {
  for (const path of executables(recipe.name)) {
    try {
      return await inspect(recipe, { path });
    } catch (error) {
      problems.push(messageOf(error));
    }
  }
  return undefined;
}

async function inspect(recipe: NamedRecipe, { path, env }: Omit<Program, 'version'>): Promise<Program> {
  const { name, versionArgs, minimum, only, user } = recipe;
  // Some builds of kubectl call the current cluster even to print their own version.
  const options = { env: { ...process.env, ...env, KUBECONFIG: '/dev/null' }, timeout: 30_000, ...user };
  const output = await new Promise<string>((resolve) => {
    execFile(path, versionArgs, options, (_, stdout, stderr) => resolve(stdout + stderr));
  });
  const version = recipe.version.exec(output)?.[1];
  if (!version) throw new Error(`${path} is not the ${name} that is needed. It says: ${output.trim()}`);
  if (!isAtLeast(version, minimum)) throw new Error(`${path} is too old: ${version}.`);
  if (only && minorOf(version) !== only) throw new Error(`${path} is ${version}, and not ${only}.`);
  return { path, version, env, user };
}
