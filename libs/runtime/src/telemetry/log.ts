import { pino } from 'pino';
import { describeError } from '../errors.ts';

export const logLevels = ['debug', 'info', 'warn', 'error'] as const;
export type LogLevel = (typeof logLevels)[number];

/** Facts that go with a log message. */
export type LogFields = Record<string, unknown>;

/** Writes structured log lines, with known secret values taken out. */
export type Log = Record<'debug' | 'info' | 'warn' | 'error', (message: string, fields?: LogFields) => void>;

export type Redact = (text: string) => string;

/** Makes logs that share one output. What `context` returns goes on every line. */
export type Logs = (redact: Redact, context?: () => LogFields) => Log;

/** Where lines go. It may hold them back for a moment, until `flush`. */
interface Output {
  write(line: string): unknown;
  flush?(): void;
}

export async function openLogs(output: Output, level: LogLevel, format: 'json' | 'text'): Promise<Logs> {
  if (format === 'json') return logsTo(output, level);
  const { prettyFactory } = (await import('pino-pretty')).default;
  const prettify = prettyFactory({ singleLine: true, translateTime: 'SYS:HH:MM:ss' });
  return logsTo({ write: (line) => output.write(prettify(line)), flush: () => output.flush?.() }, level);
}

export function logsTo(output: Output, threshold: LogLevel): Logs {
  const logger = pino(
    {
      level: threshold,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    output,
  );
  return (redact, context) => {
    const at = (level: LogLevel) => (message: string, fields?: LogFields) => {
      if (!logger.isLevelEnabled(level)) return;
      const line: LogFields = context?.() ?? {};
      for (const name in fields) line[redact(name)] = cleaned(fields[name], redact);
      logger[level](line, redact(message));
      // If the process is killed, these are the lines that must not be lost.
      if (level !== 'info' || threshold === 'debug') output.flush?.();
    };
    return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
  };
}

/** Errors lose their other properties: drivers keep whole statements there, passwords included. */
function cleaned(value: unknown, redact: Redact, depth = 0): unknown {
  if (typeof value === 'string') return redact(value);
  if (typeof value !== 'object' || value === null || value instanceof Date) return value;
  if (value instanceof Error) return redact(value.stack ?? describeError(value));
  if (ArrayBuffer.isView(value) || depth > 5) return '[left out]';
  const clean = (inner: unknown): unknown => cleaned(inner, redact, depth + 1);
  if (Array.isArray(value)) return value.map(clean);
  return Object.fromEntries(Object.entries(value).map(([name, inner]) => [redact(name), clean(inner)]));
}
