import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { z } from 'zod';
import { describeError } from '../errors.ts';
import { SettingsError } from '../settings/setting.ts';
import { decodeText } from '../text.ts';

const text = z
  .string()
  .nullish()
  .transform((value) => (value === '' ? undefined : (value ?? undefined)));
const listOf = <S extends z.ZodType>(item: S): z.ZodType<z.output<S>[]> =>
  z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);

const isTrue = z
  .boolean()
  .nullish()
  .transform((value) => value ?? false);

/** Entries are checked only once they are chosen, so that an odd one for another cluster does no harm. */
const namedEntries = listOf(z.looseObject({ name: z.unknown().optional() }).nullable());

const ClusterEntry = z.object({
  server: z.url({ protocol: /^https?$/ }),
  'certificate-authority': text,
  'certificate-authority-data': text,
  'insecure-skip-tls-verify': isTrue,
  'tls-server-name': text,
  'proxy-url': text.pipe(z.url({ protocol: /^(https?|socks5)$/ }).optional()),
  extensions: namedEntries,
});

const UserEntry = z.object({
  token: text,
  tokenFile: text,
  'client-certificate': text,
  'client-certificate-data': text,
  'client-key': text,
  'client-key-data': text,
  as: text,
  'as-uid': text,
  'as-groups': listOf(z.string()),
  'as-user-extra': z.record(z.string(), listOf(z.string())).nullish(),
  exec: z
    .object({
      apiVersion: z.string(),
      command: z.string(),
      args: listOf(z.string()),
      env: listOf(z.object({ name: z.string(), value: text })),
      provideClusterInfo: isTrue,
      interactiveMode: text,
      installHint: text,
    })
    .nullish(),
  'auth-provider': z.null('is not supported: use an exec plugin').optional(),
  password: text.pipe(z.undefined('is not supported: use a token or a client certificate')),
});

const ContextEntry = z.object({ cluster: text, user: text, namespace: text });

const Kubeconfig = z.object({
  'current-context': text,
  clusters: namedEntries,
  users: namedEntries,
  contexts: namedEntries,
});

/** An entry's fields, and a way to find the files that it names. */
export type Entry<Fields> = Fields & { path: (relative: string) => string };
export type ClusterEntry = Entry<z.output<typeof ClusterEntry>>;
export type UserEntry = Entry<z.output<typeof UserEntry>>;

export interface Context {
  cluster: ClusterEntry;
  user: UserEntry | undefined;
  namespace: string | undefined;
}

/** Merges kubeconfig files as kubectl does (the first to define a name wins) and picks one context. */
export async function readContext(files: string[], chosen: string | undefined): Promise<Context> {
  const configs = await Promise.all(
    files.map(async (file) => ({ file, ...check(Kubeconfig, await readYaml(file), file) })),
  );

  function find<S extends z.ZodObject>(
    type: 'cluster' | 'user' | 'context',
    name: string,
    schema: S,
  ): Entry<z.output<S>> | undefined {
    for (const { file, [`${type}s` as const]: named } of configs) {
      const entry = named.find((candidate) => candidate && (candidate.name ?? '') === name);
      if (!entry) continue;
      const path = (relative: string): string => resolve(dirname(file), relative);
      return { ...check(schema, entry[type] ?? {}, `${file}: ${type} "${name}"`), path };
    }
    return undefined;
  }
  const missing = (type: string, name: string): never => {
    throw new SettingsError(`There is no ${type} "${name}" in ${files.join(', ')}`);
  };

  const name = chosen ?? configs.map((config) => config['current-context']).find(Boolean);
  if (!name) throw new SettingsError(`${files.join(', ')} has no current context: pass --context`);
  const {
    cluster = '',
    user = '',
    namespace,
  } = find('context', name, ContextEntry) ?? missing('context', name);
  return {
    cluster: find('cluster', cluster, ClusterEntry) ?? missing('cluster', cluster),
    // As with kubectl, a user that is not defined has no credentials.
    user: find('user', user, UserEntry),
    namespace,
  };
}

async function readYaml(file: string): Promise<unknown> {
  // An operator in a pod never gets here, and so never pays for loading the parser.
  const { parseAllDocuments } = await import('yaml');
  let source: string;
  try {
    source = decodeText(readFileSync(file));
  } catch (error) {
    throw new SettingsError(`Cannot read the kubeconfig: ${describeError(error)}`);
  }
  // kubectl reads the first document, as YAML 1.1, and lets a repeated key replace the earlier one.
  const [document] = parseAllDocuments(source, { version: '1.1', uniqueKeys: false });
  const [problem] = document?.errors ?? [];
  // The parser's message quotes the line, which may hold a token.
  if (problem) throw new SettingsError(`${file} is not valid YAML at line ${problem.linePos?.[0].line ?? 1}`);
  return document?.toJS() ?? {};
}

function check<S extends z.ZodType>(schema: S, value: unknown, where: string): z.output<S> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new SettingsError(
    ...result.error.issues.map(({ path, message }) => [where, ...path, message].join(': ')),
  );
}
