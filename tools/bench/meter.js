// Loaded into each measured process. Plain JavaScript, so that the process need not load Node's type stripper.
import { existsSync, readFileSync } from 'node:fs';

/** On Linux, maxRSS starts at the peak of the process that forked this one. */
function peakKiB() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

process.on('disconnect', () => process.exit());
process.on('message', ({ collect }) => {
  const { user, system } = process.cpuUsage();
  if (collect) for (let round = 0; round < 3; round++) globalThis.gc();
  process.send({
    cpuSeconds: (user + system) / 1e6,
    peakMiB: peakKiB() / 1024,
    heapMiB: process.memoryUsage().heapUsed / 2 ** 20,
  });
});
