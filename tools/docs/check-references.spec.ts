import { expect, test } from '@jest/globals';
import { workspaceRoot } from '../build/apps.ts';
import { referenceProblems } from './check-references.ts';
import { readRepository } from './repository.ts';

const repository = readRepository(workspaceRoot);
const check = (text, page = 'docs/page.md') => referenceProblems(new Map([[page, text]]), repository);
const shell = (...lines) => ['```sh', ...lines, '```'].join('\n');
const numberedTable = (row) =>
  `See \`scenarios/restores.ts\`.\n\n| # | Case |\n| - | - |\n| ${row} | A case |`;

// Each row has a correct text, the edit that plants a mistake in it, and the report.
test.each([
  ['[a](tools.md)', 'tools', 'tool', '1: the link tool.md leads to docs/tool.md, which does not exist'],
  ['[a]: ../LICENSE', 'SE', 'CE', '1: the link ../LICENCE leads to LICENCE, which does not exist'],
  ['[a](tools.md#bundles)', 'les', 'le', '1: docs/tools.md has no heading #bundle'],
  ['# A `b`, c\n# A `b`, c\n[a](#a-b-c-1)', '-1', '-2', '3: docs/page.md has no heading #a-b-c-2'],

  ['`tools/nx/plugin.ts`', 'nx/', '', '1: there is no file or folder tools/plugin.ts'],
  ['`cache/store.ts`', 'cache', 'pass', '1: there is no file or folder pass/store.ts'],
  ['`telemetry/`', 'try', 'ter', '1: there is no file or folder telemeter/'],
  ['`queue.spec.ts`', 'queue', 'cue', '1: there is no file or folder cue.spec.ts'],
  ['`e2e/<operator>/dev.ts`', 'dev', 'run', '1: there is no file or folder e2e/<operator>/run.ts'],
  [
    '`apps/web-app/dist/main.mjs`',
    'main',
    'mane',
    '1: there is no file or folder apps/web-app/dist/mane.mjs',
  ],
  ['`apps/web-app/dist/main.mjs`', 'web', 'wet', '1: there is no file or folder apps/wet-app/dist/main.mjs'],
  [
    shell('ls # apps/a', 'kubectl apply \\', '  -k apps/web-app/deploy'),
    'deploy',
    'base',
    '3: there is no file or folder apps/web-app/base',
  ],
  [
    '`npm run new -- shop` writes `apps/shop/src/main.ts`',
    'main',
    'index',
    '1: there is no file or folder apps/shop/src/index.ts',
  ],
  ['<!-- file: e2e/a/b.ts -->\n`e2e/a/b.ts`', 'b.ts`', 'c.ts`', '2: there is no file or folder e2e/a/c.ts'],

  [numberedTable(15), '15', '99', '5: there is no test "99" in scenarios/restores.ts'],

  ['`--poll-interval=1m`', 'interval', 'period', '1: there is no flag --poll-period'],
  [shell('npm run chaos -- --minutes 5'), 'minutes', 'hours', '2: there is no flag --hours'],
  ['`npm run new -- shop --skip-install`', 'install', 'all', '1: there is no flag --skip-all'],
  ['`node main.mjs plan --delete`', 'delete', 'server-side', '1: there is no flag --server-side'],
  ['`git log --oneline`, where `--oneline`', 'log --oneline', 'log', '1: there is no flag --oneline'],
  ['```yaml\nargs:\n  - --leader-elect\n```', 'elect', 'vote', '3: there is no flag --leader-vote'],

  ['`WINDLASS_POLL_INTERVAL`', 'INTERVAL', 'PERIOD', '1: there is no variable WINDLASS_POLL_PERIOD'],
  [shell('WINDLASS_BACKEND=kind npm test'), 'BACK', 'FRONT', '2: there is no variable WINDLASS_FRONTEND'],
  ['`WINDLASS_<FLAG>`, `WINDLASS_LEADER_*`', 'LEADER', 'BOSS', '1: there is no variable WINDLASS_BOSS_*'],
  ['`npm run e2e:kind`', 'kind', 'k3s', '1: there is no npm script e2e:k3s'],

  ['`workqueue_depth`', 'depth', 'width', '1: there is no metric workqueue_width'],
  ['`workqueue_adds_total`', 'workqueue', '…', '1: there is no metric _adds_total'],
  ['`nodejs_heap_size_used_bytes`', 'size_', '', '1: there is no metric nodejs_heap_used_bytes'],
  [
    '```promql\nrate(controller_runtime_webhook_latency_seconds_bucket[5m])\n```',
    'latency',
    'time',
    '2: there is no metric controller_runtime_webhook_time_seconds_bucket',
  ],
])('%j passes, and fails with %j changed to %j', (text, right, wrong, report) => {
  expect(check(text)).toEqual([]);
  expect(check(text.replace(right, wrong))).toEqual([`docs/page.md:${report}`]);
});

test("in an operator's README, src/ is that operator's folder", () => {
  expect(check('`src/expiry.ts`', 'apps/cert-utils/README.md')).toEqual([]);
  expect(check('`src/expiry.ts`', 'apps/web-app/README.md')).toEqual([
    'apps/web-app/README.md:1: there is no file or folder src/expiry.ts',
  ]);
});

test("other programs' flags, the reader's files and what only looks like a path are left alone", () => {
  const text = [
    '[A site](https://example.com/a.md#b), `[no link](a)`, `--max-old-space-size`, `windlass.dev/`, `/etc/a.conf`',
    '`@windlass/runtime/schemas`, `pods/exec`, `~/.kube/config`, `windlass_admin` and `saved.yaml`',
    shell('kubectl get secrets --all-namespaces > a/b.yaml', 'kubectl apply -f saved.yaml'),
    shell(
      'npm run import -- crd.yaml --out apps/shop/src/kinds',
      'npm run e2e -- e2e/runtime/controller/queue --runInBand',
    ),
    "```ts\nsetting.flag('shop-size', z.string(), {});\n```",
    '`--shop-size` or `WINDLASS_SHOP_SIZE`',
  ];
  expect(check(text.join('\n'))).toEqual([]);
});
