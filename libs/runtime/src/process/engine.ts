import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** With less, a busy operator takes a quarter more CPU. More costs memory, and saves next to nothing. */
const youngGeneration = 3.5 * 2 ** 20;

/**
 * Left alone, V8 answers a burst of JSON by growing its young generation to 128 MiB and letting the old one
 * grow fourfold, and keeps that memory. An operator is mostly idle, so it is better off collecting more often.
 * The absolute limits are fixed before any of our code runs, but these flags are read each time that they matter.
 */
export function tuneEngine(): void {
  const given = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  if (/semi[-_]space/.test(given)) return;
  setFlagsFromString('--heap-growing-percent=50');
  // Waking other threads for so small a collection costs more than they save.
  setFlagsFromString('--no-parallel-scavenge');
  // V8's last compiler pays only for very hot code, and a pass spreads its time over hundreds of functions.
  setFlagsFromString('--invocation-count-for-turbofan=30000');

  let mayGrow: boolean | undefined;
  const limitYoungGeneration = (): void => {
    const space = getHeapSpaceStatistics().find(({ space_name }) => space_name === 'new_space');
    const isSmall = !space || space.space_used_size + space.space_available_size < youngGeneration;
    if (isSmall !== mayGrow) setFlagsFromString(`--semi-space-growth-factor=${isSmall ? 2 : 1}`);
    mayGrow = isSmall;
  };
  limitYoungGeneration();
  // V8 shrinks it in a quiet time, and it has to come back for the next burst.
  new PerformanceObserver(limitYoungGeneration).observe({ type: 'gc' });
}
