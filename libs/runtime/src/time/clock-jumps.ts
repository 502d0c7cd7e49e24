import type { Cancel, Clock } from './clock.ts';

const checkInterval = 60_000;
/** The two clocks are not read at the same instant, so a smaller difference means nothing. */
const smallestJump = 100;

/**
 * Timers stand still while a machine is suspended, and do not notice when its clock is corrected. This calls back when
 * the time of day has got ahead of them. It looks every minute, and when a stopped process continues.
 */
export function onClockJump(clock: Clock, callback: () => void): Cancel {
  let lead = clock.now() - clock.elapsed();
  const check = (): void => {
    const before = lead;
    lead = clock.now() - clock.elapsed();
    if (lead - before >= smallestJump) callback();
  };
  const timer = setInterval(check, checkInterval).unref();
  process.on('SIGCONT', check);
  return () => {
    clearInterval(timer);
    process.off('SIGCONT', check);
  };
}
