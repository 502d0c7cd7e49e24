import { concurrency } from '../contenders/bodies.ts';

/** What a careful user adds to either library: one run a key at a time, a few keys at once, and retries. */
export function keyedQueue(run: (key: string) => Promise<void>): (key: string) => void {
  const wanted = new Set<string>();
  const running = new Set<string>();

  function add(key: string): void {
    wanted.add(key);
    dispatch();
  }

  function dispatch(): void {
    for (const key of wanted) {
      if (running.size === concurrency) return;
      if (running.has(key)) continue;
      wanted.delete(key);
      running.add(key);
      void run(key)
        .catch((error: unknown) => {
          console.error(key, error);
          setTimeout(() => add(key), 1000);
        })
        .finally(() => {
          running.delete(key);
          setImmediate(dispatch);
        });
    }
  }

  return add;
}

export function keyOf({ metadata }: { metadata?: { namespace?: string; name?: string } }): string {
  return `${metadata?.namespace ?? ''}/${metadata?.name ?? ''}`;
}
