import type { CustomKind } from '../kinds/custom-resource.ts';
import { remainderAnnotation, tooLarge } from '../kinds/stored-names.ts';
import { validates, type Webhook } from './hook.ts';

/**
 * Refuses to store an object of which a conversion has lost a part. The conversion itself must not refuse: it cannot
 * tell a write from a read, and one object that it refuses fails every list. The API server calls this hook for no
 * other object.
 */
export function tooLargeGuard(kind: CustomKind): Webhook {
  const versions = [kind.version, ...Object.keys(kind.schema.versions ?? {})];
  const webhook = validates(
    kind,
    { name: `${kind.kind.toLowerCase().slice(0, 41)}-versions` },
    ({ object }) => {
      const version = versions.find(
        (each) => object.metadata.annotations?.[remainderAnnotation(each)] === tooLarge,
      );
      const advice = version === kind.version ? `Write it in ${version}` : 'Make them smaller';
      return { spec: version && `the fields that only ${version} has are too large to convert. ${advice}` };
    },
  );
  const tests = versions.map(
    (each) => `object.metadata.?annotations[?'${remainderAnnotation(each)}'].orValue('') == '${tooLarge}'`,
  );
  return { ...webhook, condition: tests.join(' || ') };
}
