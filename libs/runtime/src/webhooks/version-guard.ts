/**
 * Refuses a write that would lose a field in a conversion. The conversion itself must not refuse: it cannot tell a write
 * from a read, and one object that it refuses fails every list. The API server calls this hook in two cases:
 *
 *     an update through another version     by any subresource. The stored object must survive the way there and back,
 *                                           and the write must not drop the annotation with its hidden fields
 *     the object has the mark `too-large`   a conversion has just found no room for what only one version has
 */
import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { Client } from '../client/client.ts';
import { differencesBetween } from '../fields/differences.ts';
import { formatPath, valueAt } from '../fields/path.ts';
import type { CustomKind } from '../kinds/custom-resource.ts';
import { remainderAnnotation, tooLarge } from '../kinds/stored-names.ts';
import { roundedIntegerIn } from '../objects/exact-numbers.ts';
import { convert, type Versioned } from '../versions/convert.ts';
import { validates, type Webhook } from './hook.ts';
import { anyObject, requestIn, type Handler } from './review.ts';
import { verdictOn } from './validation.ts';

const guardRequest = z.object({
  uid: z.string(),
  operation: z.string(),
  name: z.string().default(''),
  namespace: z.string().optional(),
  requestResource: z.object({ version: z.string() }),
  object: anyObject,
  oldObject: z.object({ metadata: z.object({ resourceVersion: z.string().optional() }) }).nullish(),
});

function versionsOf({ version, schema }: CustomKind): string[] {
  return [version, ...Object.keys(schema.versions ?? {})];
}

export function versionGuard(kind: CustomKind): Webhook {
  const name = `${kind.kind.toLowerCase().slice(0, 41)}-versions`;
  const marks = versionsOf(kind).map(
    (each) => `object.metadata.?annotations[?'${remainderAnnotation(each)}'].orValue('') == '${tooLarge}'`,
  );
  const condition = [
    `request.operation == 'UPDATE' && request.requestResource.version != '${kind.version}'`,
    `request.?subResource.orValue('') == '' && (${marks.join(' || ')})`,
  ].join(' || ');
  // `guardHandler` answers in place of the function.
  const webhook = validates(kind, { name, reads: { stored: kind } }, () => undefined);
  return { ...webhook, condition, subresources: ['status', 'scale'] };
}

export function guardHandler(kind: CustomKind, client: Pick<Client, 'get'>): Handler {
  function lossIn({ metadata }: Versioned): string | undefined {
    const version = versionsOf(kind).find(
      (each) => metadata.annotations?.[remainderAnnotation(each)] === tooLarge,
    );
    const advice = version === kind.version ? `Write it in ${version}` : 'Make them smaller';
    return version && `the fields that only ${version} has are too large to convert. ${advice}`;
  }

  function lossOnTheWay(stored: Versioned, version: string): string | undefined {
    const back = convert(kind, convert(kind, stored, version), kind.version);
    const [before, after] = [{ spec: stored.spec }, { spec: back.spec }];
    const lost = differencesBetween(before, after, 32).find((difference) => difference.before !== undefined);
    const problem =
      roundedIntegerIn(before) ?? (lost && `${formatPath(before, lost.path)} would not survive`);
    return lossIn(back) ?? (problem && `${problem}. Write it in ${kind.version}`);
  }

  /** Compares the write with what it would be with the stored object's hidden fields, and with none. */
  function lossByWrite(stored: Versioned, object: Versioned, version: string): string | undefined {
    // A write to `scale` comes as a Scale, and leaves the annotations alone.
    if (object.apiVersion !== kind.apiVersion) return undefined;
    const key = remainderAnnotation(kind.version);
    const written = convert(kind, object, version);
    const specWith = (remainder = ''): object => {
      const annotations = { ...written.metadata.annotations, [key]: remainder };
      return {
        spec: convert(kind, { ...written, metadata: { ...written.metadata, annotations } }, kind.version)
          .spec,
      };
    };
    const [kept, bare] = [specWith(convert(kind, stored, version).metadata.annotations?.[key]), specWith()];
    const lost = differencesBetween(kept, { spec: object.spec }, 32).find(
      ({ path, before, after }) =>
        before !== undefined && (after === undefined || isDeepStrictEqual(after, valueAt(bare, path))),
    );
    return (
      lost &&
      `this write would lose ${formatPath(kept, lost.path)}, which ${version} cannot show. Write it in ${kind.version}, or use a patch`
    );
  }

  return async (body) => {
    const { uid, operation, name, namespace, requestResource, object, oldObject } = requestIn(
      body,
      'AdmissionReview',
      guardRequest,
    );
    // The request's own `oldObject` has been through the conversion already.
    const signal = AbortSignal.timeout(5000);
    const stored =
      operation === 'UPDATE' ? await client.get(kind, { name, namespace }, { signal }) : undefined;
    const { version } = requestResource;
    // If the object has changed meanwhile, the API server will not store this write, or will ask again.
    const isCurrent = stored && stored.metadata.resourceVersion === oldObject?.metadata.resourceVersion;
    const spec =
      lossIn(object) ??
      (isCurrent ? (lossOnTheWay(stored, version) ?? lossByWrite(stored, object, version)) : undefined);
    const response = { uid, ...verdictOn(kind, name, { spec }, (text) => text) };
    return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response };
  };
}
