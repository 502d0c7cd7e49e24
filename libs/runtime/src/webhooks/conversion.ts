/** Answers a ConversionReview. */
import { z } from 'zod';
import { describeError } from '../errors.ts';
import type { CustomKind } from '../kinds/custom-resource.ts';
import { titleOf } from '../kinds/kind.ts';
import type { Address } from '../kinds/wire.ts';
import type { Log } from '../telemetry/log.ts';
import { convert, type Versioned } from '../versions/convert.ts';
import { conversionPath } from './requirements.ts';
import { anyObject, requestIn, type Handler } from './review.ts';

const conversionRequest = z.object({
  uid: z.string(),
  desiredAPIVersion: z.string(),
  // One by one, to stop at the first that is bad.
  objects: z.array(z.unknown()).superRefine((objects, context) => {
    const bad = objects.findIndex((object) => !anyObject.safeParse(object).success);
    if (bad >= 0) context.addIssue({ code: 'custom', path: [bad], message: 'is no Kubernetes object' });
  }),
});

/** `failed` is called for each request that cannot be converted. */
export function conversionHandler(kinds: CustomKind[], log: Log, failed: () => void): Handler {
  function convertOne(object: z.output<typeof anyObject>, apiVersion: string): Versioned {
    const [group, version = ''] = apiVersion.split('/');
    const kind = kinds.find((each) => each.kind === object.kind && each.group === group);
    try {
      if (!kind) throw new Error('The operator has no converters for that kind');
      return convert(kind, object, version);
    } catch (cause) {
      const title = titleOf(object, object.metadata as unknown as Address);
      throw new Error(`Cannot convert ${title} to ${apiVersion}`, { cause });
    }
  }

  function responseTo({ desiredAPIVersion, objects }: z.output<typeof conversionRequest>): object {
    try {
      const convertedObjects = objects.map((object) =>
        convertOne(anyObject.parse(object), desiredAPIVersion),
      );
      return { result: { status: 'Success' }, convertedObjects };
    } catch (error) {
      failed();
      log.error(describeError(error), { webhook: conversionPath });
      return { result: { status: 'Failure', message: describeError(error) } };
    }
  }

  return (body) => {
    const request = requestIn(body, 'ConversionReview', conversionRequest);
    const response = { uid: request.uid, ...responseTo(request) };
    return { apiVersion: 'apiextensions.k8s.io/v1', kind: 'ConversionReview', response };
  };
}
