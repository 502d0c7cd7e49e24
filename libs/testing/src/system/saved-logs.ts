import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { uniqueName } from './names.ts';

/** When `lifetime` ends, saves a log in the folder `WINDLASS_LOGS`, if that is set. */
export function saveLogAtEnd(
  lifetime: AsyncDisposableStack,
  name: string,
  read: () => string[] | Promise<string[]>,
): void {
  const folder = process.env.WINDLASS_LOGS;
  if (!folder) return;
  lifetime.defer(async () => {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, `${uniqueName(name)}.log`), `${(await read()).join('\n')}\n`);
  });
}
