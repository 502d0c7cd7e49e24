import { join } from 'node:path';
import { loadOperator, startLDAP, startMySQL, type TestNamespace } from '@windlass/testing';
import type { Stage } from './chapter.ts';
import type { Narration } from './narration.ts';

interface StageOptions {
  name: string;
  folder: string;
  narration: Narration;
  namespace: TestNamespace;
}

export function stageFor({ name, folder, narration, namespace }: StageOptions): Stage {
  const { cluster } = namespace;
  return {
    cluster,
    folder,
    mysql: () =>
      narration.step('Start MySQL', startMySQL, ({ address }) => `${address.host}:${address.port}`),
    ldap: (options) =>
      narration.step(
        'Start OpenLDAP',
        () => startLDAP(options),
        ({ url }) => url,
      ),
    server: (title, server) =>
      narration.step(
        `Start ${title}`,
        () => server.start(),
        ({ address }) => `${address.host}:${address.port}`,
      ),
    async startOperator({ env, flags } = {}) {
      const options = { namespaces: 'all', flags, env: { WINDLASS_LOG_LEVEL: 'info', ...env } } as const;
      await narration.step(
        `Start ${name}`,
        async () => cluster.startOperator(await loadOperator(folder), options),
        ({ account }) => `as ${account.userName}`,
      );
    },
    async applyExample(file) {
      const apply = (): Promise<string> =>
        namespace.kubectl(['apply', '--filename', join(folder, 'examples', file)]);
      await narration.step(`kubectl apply -f apps/${name}/examples/${file}`, apply, String);
      return namespace;
    },
    async step(title, action) {
      await narration.step(title, action, (text) => text);
    },
  };
}
