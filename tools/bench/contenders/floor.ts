// The least that Node can spend: one list and the two writes on kept-alive connections. It has no watch, cache,
// retry, log or metric, and does not parse the answers to its writes. It is no operator.
import { Agent, request } from 'node:https';
import { text } from 'node:stream/consumers';
import { createSecureContext } from 'node:tls';
import type { IncomingMessage } from 'node:http';
import { concurrency, secretOf, statusOf, type Widget } from './bodies.ts';

const { server, ca, cert, key } = JSON.parse(process.env.BENCH_ACCESS ?? '{}') as Record<string, string>;
const { hostname, port } = new URL(server ?? '');
const agent = new Agent({ keepAlive: true, secureContext: createSecureContext({ ca, cert, key }) });
const widgets = '/apis/bench.windlass.dev/v1';

function send(method: string, path: string, type = '', body?: object): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    request({ hostname, port, agent, method, path, headers: { 'content-type': type } }, resolve)
      .on('error', reject)
      .end(body && JSON.stringify(body));
  });
}

async function patch(path: string, type: string, body: object): Promise<void> {
  const response = await send('PATCH', `${path}?fieldManager=bench`, `application/${type}`, body);
  if (Number(response.statusCode) >= 300) throw new Error(await text(response));
  await new Promise((resolve) => response.on('end', resolve).resume());
}

const { items } = JSON.parse(await text(await send('GET', `${widgets}/widgets`))) as { items: Widget[] };
const pending = items.values();

async function work(): Promise<void> {
  for (const widget of pending) {
    const { name, namespace } = widget.metadata;
    await patch(`/api/v1/namespaces/${namespace}/secrets/${name}`, 'apply-patch+yaml', secretOf(widget));
    await patch(`${widgets}/namespaces/${namespace}/widgets/${name}/status`, 'merge-patch+json', {
      status: statusOf(widget),
    });
  }
}

await Promise.all(Array.from({ length: concurrency }, work));
