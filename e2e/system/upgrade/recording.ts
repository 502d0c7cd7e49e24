import { isUtf8 } from 'node:buffer';
import { readdirSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Secret, type KubeObject } from '@windlass/runtime';
import { startControlPlane, type ControlPlane } from '@windlass/testing';
import { parseAllDocuments, stringify } from 'yaml';
import { startServers, type Servers, type Site } from './setup.ts';
import { dumpObjects, restoreObjects } from './stores/kubernetes.ts';
import { directoryIdOf, dumpLDAP } from './stores/ldap.ts';
import { dumpMySQL, restoreMySQL } from './stores/mysql.ts';
import { startWebhookService, type WebhookService } from './webhook-service.ts';

const folder = join(import.meta.dirname, 'releases');
const timestamp = /\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(?=(\.\d+)?Z)/g;

/** A release's state, on servers of its own, with no operator running. */
export interface Restored extends Site {
  cluster: ControlPlane;
  /** The objects as they were put into etcd, which is without a `resourceVersion`. */
  objects: KubeObject[];
}

/** The names of the recorded releases. */
export function releases(): string[] {
  return readdirSync(folder);
}

/** Returns what each external server holds, as SQL or LDIF. */
export async function dumpServers({ mysql, mariadb, ldap }: Servers): Promise<Record<keyof Servers, string>> {
  return { mysql: await dumpMySQL(mysql), mariadb: await dumpMySQL(mariadb), ldap: await dumpLDAP(ldap) };
}

/** Writes the folder `releases/<release>`. The operators must have stopped. */
export async function save({ release, cluster, servers, webhooks }: Site): Promise<void> {
  const write = (file: string, text: string): Promise<void> => writeFile(join(folder, release, file), text);
  await mkdir(join(folder, release));
  await write('recorded-at.txt', `${new Date().toISOString()}\n`);

  const dumps = await dumpServers(servers);
  await write('mysql.sql', dumps.mysql);
  await write('mariadb.sql', dumps.mariadb);
  await write('ldap.ldif', dumps.ldap);

  const files = Map.groupBy(await dumpObjects(cluster), ({ metadata }) => metadata.namespace ?? 'cluster');
  const placeholders = await placeholdersFor(servers, webhooks);
  for (const [name, objects] of files) {
    let yaml = objects.map((object) => stringify(toReadable(object), { lineWidth: 0 })).join('---\n');
    for (const [placeholder, value] of placeholders) yaml = yaml.replaceAll(value, placeholder);
    await write(`${name}.yaml`, yaml);
  }
}

/** Starts servers that hold what a release stored, as if it had stopped a moment ago. */
export async function restore(release: string): Promise<Restored> {
  const read = (file: string): Promise<string> => readFile(join(folder, release, file), 'utf8');
  const [cluster, servers] = await Promise.all([startControlPlane(), read('ldap.ldif').then(startServers)]);
  const webhooks = await startWebhookService();
  await restoreMySQL(servers.mysql, await read('mysql.sql'));
  await restoreMySQL(servers.mariadb, await read('mariadb.sql'));

  // Every time moves by the same number of seconds, so each deadline is as far off as it was then.
  const age = Math.floor((Date.now() - Date.parse((await read('recorded-at.txt')).trim())) / 1000) * 1000;
  const moved = (time: string): string => new Date(Date.parse(`${time}Z`) + age).toISOString().slice(0, 19);
  const files = await Promise.all(
    readdirSync(join(folder, release))
      .filter((file) => file.endsWith('.yaml'))
      .map(read),
  );
  let yaml = files.join('---\n').replaceAll(timestamp, moved);
  for (const [placeholder, value] of await placeholdersFor(servers, webhooks))
    yaml = yaml.replaceAll(placeholder, value);
  const objects = parseAllDocuments(yaml).map((document) => fromReadable(document.toJS() as Readable));
  await restoreObjects(cluster, objects);
  return { release, cluster, servers, webhooks, objects };
}

/** Returns the values that differ from run to run, each after the text that stands for it in a recording. */
async function placeholdersFor({ ldap }: Servers, webhooks: WebhookService): Promise<[string, string][]> {
  return [
    ['ldap://directory.example.com', ldap.clusterUrl],
    ['id-of-the-directory', await directoryIdOf(ldap)],
    ['https://webhooks.example.com', webhooks.url],
  ];
}

/** An object as it stands in a file: a Secret has its text in `stringData`, and only binary values in `data`. */
type Readable = KubeObject & { data?: Record<string, string>; stringData?: Record<string, string> };

function toReadable(object: KubeObject): object {
  const { apiVersion, kind, metadata, ...body } = object;
  const head = { apiVersion, kind, metadata: { ...metadata, resourceVersion: undefined } };
  return { ...head, ...body, ...(kind === Secret.kind && readableValues(object as Secret)) };
}

function readableValues(secret: Secret): Pick<Readable, 'data' | 'stringData'> {
  const values: Pick<Readable, 'data' | 'stringData'> = { data: undefined, stringData: {} };
  for (const [key, base64] of Object.entries(secret.data ?? {})) {
    const bytes = Buffer.from(base64, 'base64');
    if (isUtf8(bytes)) values.stringData = { ...values.stringData, [key]: bytes.toString() };
    else values.data = { ...values.data, [key]: base64 };
  }
  return values;
}

function fromReadable({ stringData, ...object }: Readable): KubeObject {
  if (!stringData) return object;
  const data = Object.entries(stringData).map(([key, text]) => [key, Buffer.from(text).toString('base64')]);
  return Object.assign(object, { data: { ...object.data, ...(Object.fromEntries(data) as object) } });
}
