// npm's "prepare" script: the only one that it runs both for "npm pack" and for an install from git.
// It also runs it after every install in a checkout, where there is nothing to do.
import { realpathSync } from 'node:fs';

const { npm_command: command, npm_config_local_prefix: project = '.' } = process.env;

if (command === 'pack' || command === 'publish' || realpathSync(project) !== realpathSync('.')) {
  process.argv.splice(2, Infinity, 'tools/pack/command.ts');
  await import('../setup/bootstrap.js');
}
