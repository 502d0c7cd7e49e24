import { setFlagsFromString } from 'node:v8';

/**
 * Left alone, V8 answers a burst of JSON by growing its young generation to 128 MiB and letting the old one
 * grow fourfold, and keeps that memory. An operator is mostly idle, so it is better off collecting more often.
 * The absolute limits are fixed before any of our code runs, but these rates are read at each collection.
 */
export function keepHeapSmall(): void {
  const given = [...process.execArgv, process.env.NODE_OPTIONS].join(' ');
  if (/semi[-_]space/.test(given)) return;
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=50');
}
