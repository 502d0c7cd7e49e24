// Loaded into each measured process. Plain JavaScript, so that the process need not load Node's type stripper.
const { subscribe } = process.getBuiltinModule('node:diagnostics_channel');
const { existsSync, readFileSync } = process.getBuiltinModule('node:fs');

/** On Linux, maxRSS starts at the peak of the process that forked this one. */
function peakKiB() {
  if (!existsSync('/proc/self/status')) return process.resourceUsage().maxRSS;
  return Number(/VmHWM:\s*(\d+)/.exec(readFileSync('/proc/self/status', 'utf8'))?.[1]);
}

let connections = 0;
subscribe('net.client.socket', () => connections++);

// The longest gap between two ticks, since the last report, is at most one interval more than the longest pause.
const interval = Number(process.env.BENCH_TICK_MS);
let [lastTick, longestGap] = [process.uptime(), 0];
globalThis.setInterval(() => {
  longestGap = Math.max(longestGap, process.uptime() - lastTick);
  lastTick = process.uptime();
}, interval);

process.on('disconnect', () => process.exit());
process.on('message', ({ collect }) => {
  const { user, system } = process.cpuUsage();
  if (collect) for (let round = 0; round < 3; round++) globalThis.gc();
  process.send({
    cpuSeconds: (user + system) / 1e6,
    peakMiB: peakKiB() / 1024,
    heapMiB: process.memoryUsage().heapUsed / 2 ** 20,
    connections,
    longestPauseSeconds: longestGap,
  });
  longestGap = 0;
});
