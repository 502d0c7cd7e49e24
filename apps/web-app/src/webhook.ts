import { allNamespaces, Ingress, keyOf, validates } from '@windlass/runtime';
import { WebApp } from './resource.ts';

/** Matches an image with no tag, or with the tag `latest`. */
const unversionedImage = /(^|\/)[^/:@]+(:latest)?$/;

/** Does what a CEL rule in the CRD cannot: it compares with other objects, returns a warning, and sees every version. */
export const validation = validates(
  WebApp,
  { reads: { apps: WebApp, ingresses: Ingress } },
  async ({ object, old, warn }, { apps, ingresses }) => {
    const { image, migration, ingress, tls } = object.spec;
    if (migration && unversionedImage.test(image))
      warn(`${image} is migrated only once, however often it is pushed. Give each build a tag of its own`);

    // The CRD has this rule too, but only for writes in v1.
    if (tls && !ingress) return { 'spec.tls': 'needs an ingress' };
    if (!ingress || ingress.host === old?.spec.ingress?.host) return undefined;

    // The messages do not name the other object, which may belong to another tenant.
    const { host } = ingress;
    const appsWithHost = await apps.list({ namespace: allNamespaces, fields: { 'spec.ingress.host': host } });
    if (appsWithHost.some(({ metadata }) => keyOf(metadata) !== keyOf(object.metadata)))
      return { 'spec.ingress.host': `${host} is served by another WebApp` };
    const isTaken = isServedElsewhere(host, object, await ingresses.list({ namespace: allNamespaces }));
    return { 'spec.ingress.host': isTaken && `${host} is served by an Ingress in another namespace` };
  },
);

/** A namespace that has an Ingress for this very host takes nothing from another, as when it is restored. */
function isServedElsewhere(host: string, app: WebApp, ingresses: Ingress[]): boolean {
  const isAtHome = ({ metadata }: Ingress): boolean => metadata.namespace === app.metadata.namespace;
  const serving = (name: string): Ingress[] =>
    ingresses.filter(({ spec }) => spec?.rules?.some((rule) => rule.host === name));
  const exact = serving(host);
  if (exact.some(isAtHome)) return false;
  const wildcard = host.replace(/^[^.]+/, '*');
  return ![...exact, ...serving(wildcard)].every(isAtHome);
}
