import { allNamespaces, validates } from '@windlass/runtime';
import { WebApp } from './resource.ts';

/** Matches an image with no tag, or with the tag `latest`. */
const unversionedImage = /(^|\/)[^/:@]+(:latest)?$/;

/** Does what a CEL rule in the CRD cannot: it compares with other objects, returns a warning, and sees every version. */
export const validation = validates(
  WebApp,
  { reads: { apps: WebApp } },
  async ({ object, old, warn }, { apps }) => {
    const { image, migration, ingress, tls } = object.spec;
    if (migration && unversionedImage.test(image))
      warn(`${image} is migrated only once, however often it is pushed. Give each build a tag of its own`);

    // The CRD has this rule too, but only for writes in v1.
    if (tls && !ingress) return { 'spec.tls': 'needs an ingress' };
    if (!ingress || ingress.host === old?.spec.ingress?.host) return undefined;
    const { name, namespace } = object.metadata;
    const appsWithHost = await apps.list({
      namespace: allNamespaces,
      fields: { 'spec.ingress.host': ingress.host },
    });
    const isTaken = appsWithHost.some(
      ({ metadata }) => metadata.name !== name || metadata.namespace !== namespace,
    );
    // The message does not name the other WebApp, which may belong to another tenant.
    return { 'spec.ingress.host': isTaken && `${ingress.host} is served by another WebApp` };
  },
);
