import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { expect, test } from '@jest/globals';
import { eventually } from './wait.ts';

/** Starts a server and makes a folder, says where they are, and fails when it reads anything. */
const owner = `
  import { Child } from './child.ts';
  import { temporaryFolder } from './folder.ts';
  const folder = await temporaryFolder(new AsyncDisposableStack(), 'guard');
  const server = "net.createServer().listen(0, '127.0.0.1', function () { console.log(this.address().port) })";
  new Child(process.execPath, ['-e', server], { env: {} }, (port) => console.log(JSON.stringify({ folder, port })));
  process.stdin.on('data', () => { throw new Error('Failed'); });`;

async function listens(port) {
  const socket = connect(Number(port), '127.0.0.1');
  const connected = await once(socket, 'connect').catch(() => undefined);
  socket.destroy();
  return connected !== undefined;
}

/** Ends a process and all its descendants, leaves first, as Nx does with a task that is interrupted. */
function killTree(pid) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' });
  const rows = table
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ +/).map(Number));
  const treeOf = (root) => [...rows.flatMap(([id, parent]) => (parent === root ? treeOf(id) : [])), root];
  // `kill` goes on if one of them has ended meanwhile.
  spawnSync('/bin/sh', ['-c', 'kill -9 "$@"', 'kill', ...treeOf(pid).map(String)]);
}

test.concurrent.each([
  ['an uncaught error', (child) => child.stdin.write('fail')],
  ['Ctrl-C', (child) => process.kill(-child.pid, 'SIGINT')],
  ['kill -9', (child) => child.kill('SIGKILL')],
  ['Ctrl-C under Nx', (child) => killTree(child.pid)],
])('servers and folders go after %s', async (_, end) => {
  const options = { cwd: import.meta.dirname, detached: true };
  const child = spawn(process.execPath, ['--input-type=module', '-e', owner], options);
  const { folder, port } = JSON.parse(String(await once(child.stdout, 'data')));
  expect([existsSync(folder), await listens(port)]).toEqual([true, true]);

  end(child);
  await eventually(async () => expect([existsSync(folder), await listens(port)]).toEqual([false, false]));
});
