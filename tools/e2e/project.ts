/** The Nx target `e2e`: runs the specs in one folder of `e2e/`, on servers of their own. Nx has built the operators. */
import { runTool } from '../setup/tool.ts';
import { runSpecs } from './run.ts';
import { operatorsOf, workspaceRun } from './suites.ts';

const [suite = '', ...jestArgs] = process.argv.slice(2);
// A project may have specs for only one back end.
const ownSpecs = [`--roots=<rootDir>/${suite}`, '--passWithNoTests'];
process.env.WINDLASS_LEAVE_OUT_SLOW = 'true';

await runTool(async () => runSpecs(await workspaceRun(operatorsOf(suite), [...ownSpecs, ...jestArgs])));
