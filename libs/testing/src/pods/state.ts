/** How a test says what a pod does. On kind a small program obeys, and locally the stand-in for the kubelet does. */
import type { Pod } from '@windlass/runtime';

/** `running` is a pod that has started, and is neither ready nor finished. */
export type PodState = 'ready' | 'running' | 'complete' | 'failed';

export const stateAnnotation = 'testing.windlass.dev/state';
export const stateFile = '/tmp/windlass-state';

const program = `
  const server = http.createServer((_, response) => response.end());
  process.on('SIGTERM', () => process.exit(143));
  setInterval(() => {
    const state = (fs.existsSync('${stateFile}') && fs.readFileSync('${stateFile}', 'utf8')) || process.argv[1];
    if (state === 'complete' || state === 'failed') process.exit(state === 'complete' ? 0 : 1);
    if (state === 'ready' && !server.listening) server.listen(8080);
    if (state === 'running' && server.listening) server.close();
  }, 100);`;

/** A command for a container of a `podImage`. Its pod starts in this state, and is ready by answering HTTP on port 8080. */
export function podCommand(state: PodState): string[] {
  return ['node', '--eval', program, state];
}

/** What the test has said. If it has said nothing, a server is ready and any other pod completes. */
export function wantedState({ metadata, spec }: Pod): PodState {
  const containers = [...(spec?.initContainers ?? []), ...(spec?.containers ?? [])];
  const words = containers.flatMap(({ command = [], args = [] }) => [...command, ...args]);
  const states = words.filter((_, index) => words[index - 1] === program);
  // A pod is only as far as its least advanced container.
  const initial = ['failed', 'running', 'ready', 'complete'].find((state) => states.includes(state));
  const said = metadata.annotations?.[stateAnnotation] ?? initial;
  return (said as PodState | undefined) ?? (spec?.restartPolicy === 'Always' ? 'ready' : 'complete');
}
