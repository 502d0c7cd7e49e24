/**
 * Refuses a write that would lose a field in a conversion. The conversion itself must not refuse: it cannot tell a write
 * from a read, and one object that it refuses fails every list. The API server calls this hook in two cases:
 *
 *     an update through another version     by any subresource. The stored object must survive the way there and back
 *     the object has the mark `too-large`   a conversion has just found no room for what only one version has
 */
import { z } from 'zod';
import type { Client } from '../client/client.ts';
import { differencesBetween } from '../fields/differences.ts';
import { formatPath } from '../fields/path.ts';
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

  return async (body) => {
    const { uid, operation, name, namespace, requestResource, object } = requestIn(
      body,
      'AdmissionReview',
      guardRequest,
    );
    // The request's own `oldObject` has been through the conversion already.
    const signal = AbortSignal.timeout(5000);
    const stored =
      operation === 'UPDATE' ? await client.get(kind, { name, namespace }, { signal }) : undefined;
    const spec = lossIn(object) ?? (stored && lossOnTheWay(stored, requestResource.version));
    const response = { uid, ...verdictOn(kind, name, { spec }, (text) => text) };
    return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response };
  };
}
