/** Bundles the operators that are named, or all of them, without Nx. */
import { appNames, buildApp } from './apps.ts';

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : appNames()) {
  try {
    await buildApp(name);
    console.log(`Built apps/${name}/dist/main.mjs`);
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
