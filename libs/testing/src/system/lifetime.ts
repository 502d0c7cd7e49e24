const open = new Set<AsyncDisposableStack>();

/** Runs `start` with a stack of things to undo: at once if it throws, else when its result is disposed. */
export async function withLifetime<T>(start: (lifetime: AsyncDisposableStack) => Promise<T>): Promise<T> {
  const lifetime = new AsyncDisposableStack();
  open.add(lifetime);
  lifetime.defer(() => void open.delete(lifetime));
  try {
    return await start(lifetime);
  } catch (error) {
    await lifetime.disposeAsync();
    throw error;
  }
}

/** Stops and removes all that this process has started through the kit, newest first. */
export async function stopEverything(): Promise<void> {
  const all = new AsyncDisposableStack();
  for (const lifetime of open) all.use(lifetime);
  await all.disposeAsync();
}
