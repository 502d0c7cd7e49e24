import { mkdtempDisposableSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { loadImages } from './command.ts';

test("a node's image that is too new for kind gets a message that names the kind it needs", async () => {
  using folder = mkdtempDisposableSync(join(tmpdir(), 'windlass-kind-'));
  const programs = {
    docker: 'exit 0',
    kind: '[ $1 = version ] && echo kind v0.31.0 && exit; echo "ERROR: unknown containerd config version: 4" >&2; exit 1',
  };
  for (const [name, text] of Object.entries(programs))
    writeFileSync(join(folder.path, name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
  process.env.PATH = folder.path;

  await expect(loadImages('any', ['shop'])).rejects.toThrow(/too new for kind 0.31.0.*0.32 or later/);
});
