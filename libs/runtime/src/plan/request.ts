/** Turns what the user asked of `plan` into changes in the sandbox, and primaries that are to have a pass. */
import pLimit from 'p-limit';
import { everything } from '../cache/lookup.ts';
import { ApiError } from '../client/api-error.ts';
import { getsPasses } from '../controller/lifecycle.ts';
import type { Definition } from '../controller/definition.ts';
import { describeError } from '../errors.ts';
import { isRecord } from '../json.ts';
import { idsOfVersions, isCustom } from '../kinds/custom-resource.ts';
import { Namespace } from '../kinds/built-in.ts';
import { kindId, titleOf, type Kind } from '../kinds/kind.ts';
import { isSecret, Secret } from '../kinds/secret.ts';
import type { Address } from '../kinds/wire.ts';
import type { Environment } from '../pass/environment.ts';
import type { Redactor } from '../telemetry/redaction.ts';
import { applyManifest } from './apply-manifest.ts';
import type { Manifest } from './files.ts';
import { planOf, type Plan } from './plan.ts';
import { Simulation } from './simulation.ts';
import type { Sandbox } from './sandbox.ts';
import { SecretFlow } from './visibility.ts';

export interface PlanRequest {
  /** A directory need not hold any of the operator's resources. A file that holds none is probably the wrong one. */
  mayBeEmpty: boolean;
  /** The objects of `--filename`, or `undefined` without that flag. */
  manifests: Manifest[] | undefined;
  /** Plan only for the primary of this name. */
  name: string | undefined;
  /** The value of `--namespace`. */
  namespace: string | undefined;
  /** For a name or a manifest without a namespace. */
  defaultNamespace: string;
  deletes: boolean;
  /** How many manifests are tried, and how many passes run, at a time. */
  atOnce: number;
}

export interface PlanContext {
  definitions: Definition[];
  environment: Environment;
  sandbox: Sandbox;
  redactor: Redactor;
  /** Throws, and says why, unless some controller of this kind can work in the namespace. */
  assertServed: (kind: Kind, namespace: string | undefined) => void;
}

interface Target {
  kind: Kind;
  address: Address;
  manifest?: Manifest;
}

export async function makePlan(request: PlanRequest, context: PlanContext): Promise<Plan> {
  const { definitions, environment, sandbox, redactor, assertServed } = context;
  const { cache, operator } = environment;
  const isPrimary = ({ kind }: Target): boolean =>
    definitions.some((each) => kindId(each.kind) === kindId(kind));
  await assertKindsExist(request.manifests ?? [], context);
  const targets = request.manifests ? targetsInFiles(request, context) : targetsInCluster(request, context);
  if (request.manifests && !targets.some(isPrimary) && !request.mayBeEmpty) {
    const kinds = [...new Set(definitions.map(({ kind }) => kindId(kind)))].join(', ');
    const named = request.name ? ` named ${request.name}` : '';
    throw new Error(`The file holds no resource of ${operator}${named}. Its kinds are ${kinds}`);
  }

  for (const { manifest } of targets)
    if (manifest && isSecret(manifest)) redactor.learn(Secret.of(asText(manifest)).body);

  const simulation = new Simulation(definitions, environment, sandbox);
  for (const { kind, address } of targets.filter(isPrimary)) assertServed(kind, address.namespace);
  await stageAll(targets, request.atOnce, async (target) => {
    const { kind, address, manifest } = target;
    if (request.deletes && isPrimary(target) && !(await sandbox.get(kind, address)))
      throw new Error(`${titleOf(kind, address)} does not exist, so it cannot be deleted`);
    if (request.deletes) await sandbox.markDeleted(kind, address);
    else if (manifest)
      await applyManifest(sandbox, kind, address, manifest).catch((error: unknown) => {
        throw refusalOf(titleOf(kind, address), error, redactor);
      });
  });
  for (const { kind, address, manifest } of targets) {
    const watched = cache.kinds.find((each) => kindId(each.kind) === kindId(kind));
    if (request.deletes || manifest) await watched?.refresh(address);
    const primary = watched?.known(address);
    for (const definition of definitions)
      if (primary && kindId(definition.kind) === kindId(kind)) simulation.add(definition, primary);
  }
  if (!request.deletes) sandbox.takeAsBaseline();

  const subjects = await simulation.run(request.atOnce);
  for (const { pass } of subjects.flatMap(({ passes }) => passes)) redactor.learnFrom(pass.redactor);
  return planOf(sandbox.altered, subjects, {
    redact: redactor.redact,
    flow: new SecretFlow(operator, definitions),
  });
}

/**
 * Stages several at once, but each after the earlier ones for its namespace and for itself. Throws the first's error.
 * If that is a refusal, the others are added, so that the user can correct them all at once.
 */
async function stageAll(
  targets: Target[],
  atOnce: number,
  stage: (target: Target) => Promise<void>,
): Promise<void> {
  const limit = pLimit(atOnce);
  const latest = new Map<string, Promise<void>>();
  const staged = targets.map(async (target) => {
    const title = titleOf(target.kind, target.address);
    const home = titleOf(Namespace, { name: target.address.namespace ?? '' });
    const done = Promise.all([latest.get(title), latest.get(home)]).then(() => limit(stage, target));
    latest.set(title, done);
    return done;
  });
  const errors = (await Promise.allSettled(staged)).flatMap((each): unknown[] =>
    each.status === 'rejected' ? [each.reason] : [],
  );
  if (errors.length === 0) return;
  if (!(errors[0] instanceof Refused)) throw errors[0];
  throw new Refused([...new Set(errors.map((error) => describeError(error)))].join('\n'));
}

/** The API server would refuse a manifest for what it says. */
export class Refused extends Error {}

function refusalOf(title: string, error: unknown, { redact }: Redactor): Error {
  if (!(error instanceof ApiError)) return new Error(`Cannot try ${title}: ${redact(describeError(error))}`);
  // The server quotes the whole object if it cannot decode it.
  const detail = error.detail.replace(/Invalid value: "[{m].*": /s, '');
  const cause = redact(
    detail.replace(/expected string, got &value\.\w+\{.*/s, 'expected text. Put the value in quotes'),
  );
  if (error.code === 403 && /User ".*" cannot /.test(cause))
    return new Error(`Cannot try ${title}: ${cause}. Run the plan as somebody who may apply the file`);
  const isOfServer = error.code >= 500 && !cause.includes('failed to create typed');
  return new (isOfServer || error.code === 404 ? Error : Refused)(`${title} would be refused: ${cause}`);
}

/** A misspelt kind or group would otherwise be left out like any that the operator does not watch. */
async function assertKindsExist(
  manifests: Manifest[],
  { definitions, environment, sandbox }: PlanContext,
): Promise<void> {
  const own = definitions.map(({ kind }) => kind).filter(isCustom);
  const known = environment.cache.kinds.map(({ kind }) => `${kind.group} ${kind.kind}`);
  for (const { apiVersion, kind, metadata } of manifests) {
    const [group = ''] = apiVersion.split('/');
    const looksOurs = own.some((each) => each.group === group || each.kind === kind);
    if (!looksOurs || known.includes(`${group} ${kind}`)) continue;
    // Another operator may share the group, or the kind's name.
    if (!(await sandbox.kindsServedIn(apiVersion)).includes(kind))
      throw new Error(`${kind} ${metadata.name}: ${apiVersion} has no such kind`);
  }
}

/** An object of a kind that the operator does not watch can make no difference, and is left out. */
function targetsInFiles(request: PlanRequest, { environment, definitions }: PlanContext): Target[] {
  const kinds = [...environment.cache.kinds.map(({ kind }) => kind), Namespace];
  return (request.manifests ?? []).flatMap((manifest) => {
    const kind = kinds.find((each) => idsOfVersions(each).includes(kindId(manifest)));
    const inOtherVersion = kinds.find(
      ({ group, kind }) => kind === manifest.kind && manifest.apiVersion.startsWith(`${group}/`),
    );
    if (!kind && inOtherVersion)
      throw new Error(
        `${manifest.kind} ${manifest.metadata.name} has the apiVersion ${manifest.apiVersion}, and the operator uses ${inOtherVersion.apiVersion}`,
      );
    if (!kind) return [];
    const { name, namespace } = manifest.metadata;
    const isPrimary = definitions.some((each) => kindId(each.kind) === kindId(kind));
    if (isPrimary && request.name !== undefined && request.name !== name) return [];
    if (kind.namespaced && namespace && request.namespace && namespace !== request.namespace)
      throw new Error(`${titleOf(kind, { name, namespace })} is not in the namespace that --namespace names`);
    const home = kind.namespaced ? (namespace ?? request.namespace ?? request.defaultNamespace) : undefined;
    return [{ kind, address: { name, namespace: home }, manifest }];
  });
}

function targetsInCluster(
  request: PlanRequest,
  { environment, definitions, assertServed }: PlanContext,
): Target[] {
  const { name } = request;
  const namespace = request.namespace ?? (name === undefined ? undefined : request.defaultNamespace);
  const caches = new Set(definitions.map(({ kind }) => environment.cache.of(kind)));
  for (const { kind, options } of definitions)
    if (!options.optional) assertServed(kind, kind.namespaced ? namespace : undefined);
  const targets = [...caches].flatMap((cache) =>
    cache
      .find({ ...everything, namespace: cache.kind.namespaced ? namespace : undefined })
      .filter((object) => name === undefined || object.metadata.name === name)
      .filter((object) =>
        definitions.some(
          (each) => kindId(each.kind) === kindId(object) && getsPasses(each, environment, object),
        ),
      )
      .map(({ metadata }) => ({
        kind: cache.kind,
        address: { name: metadata.name, namespace: metadata.namespace },
      })),
  );
  if (namespace !== undefined && targets.length === 0)
    throw new Error(
      `${environment.operator} has no resource ${name === undefined ? '' : `named ${name} `}in the namespace ${namespace}`,
    );
  return targets;
}

/** The values of a Secret that may be invalid, as far as they are text. */
function asText(manifest: Manifest): Pick<Secret, 'data' | 'stringData'> {
  const [data, stringData] = [manifest.data, manifest.stringData].map((values) =>
    Object.fromEntries(
      Object.entries(isRecord(values) ? values : {}).map(([key, value]) => [key, String(value)]),
    ),
  );
  return { data, stringData };
}
