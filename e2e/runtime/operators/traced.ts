/** Notes, with an OpenTelemetry SDK loaded by `traced.main.ts`. */
export { operator } from './notes.ts';
