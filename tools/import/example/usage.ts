/** What the compiler must accept and refuse of imported kinds. `npm run typecheck` checks it. */
import { KubeObject } from './kube-object.ts';
import { Record } from './record.ts';

Record.of({
  spec: { host: 'a', port: 'dns', signed: {}, targets: [{ address: 'b' }], extras: { other: 1 } },
});
Record.patch({ spec: { ttl: 60 } });
KubeObject.of({ spec: { size: 1 }, anything: true });

// @ts-expect-error -- a misspelt field
Record.of({ spec: { host: 'a', tll: 60 } });
// @ts-expect-error -- a misspelt field in a list
Record.of({ spec: { host: 'a', targets: [{ address: 'b', adress: 'b' }] } });
// @ts-expect-error -- a misspelt field in a kind that keeps unknown ones at its root
KubeObject.of({ spec: { sise: 1 } });
// @ts-expect-error -- a required field is missing
Record.of({ spec: {} });
// @ts-expect-error -- a value that the enum lacks
Record.of({ spec: { host: 'a', class: 'its' } });
