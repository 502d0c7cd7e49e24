import { expect, test } from '@jest/globals';
import { VirtualClock } from '../../test/virtual-clock.ts';
import { LogOutput } from './log-output.ts';
import { logsTo } from './log.ts';

/** A log, and the messages that each write to its stream has held. */
function logAt(level) {
  const clock = new VirtualClock();
  const writes: unknown[] = [];
  const send = (bytes) => {
    writes.push(String(bytes).match(/(?<="msg":")\w+/g));
    return bytes.length;
  };
  return { clock, writes, log: logsTo(new LogOutput(send, clock, () => undefined), level)(String) };
}

test('ordinary lines are written together, within 50 ms', async () => {
  const { clock, writes, log } = logAt('info');
  log.info('a');
  log.info('b');
  await clock.advance(50);
  expect(writes).toEqual([['a', 'b']]);
});

test.each(['warn', 'error'] as const)(
  'a line at the level %s is written at once, with those before it',
  (level) => {
    const { writes, log } = logAt('info');
    log.info('a');
    log[level]('b');
    expect(writes).toEqual([['a', 'b']]);
  },
);

test('while somebody debugs, every line is written at once', () => {
  const { writes, log } = logAt('debug');
  log.debug('a');
  log.info('b');
  expect(writes).toEqual([['a'], ['b']]);
});

test('the lines for a reader that has gone are counted as dropped', () => {
  let dropped = 0;
  const send = () => {
    throw Object.assign(new Error('Broken pipe'), { code: 'EPIPE' });
  };
  const log = logsTo(new LogOutput(send, new VirtualClock(), (lines) => (dropped += lines)), 'info')(String);
  log.info('a');
  log.error('b');
  expect(dropped).toBe(2);
});
