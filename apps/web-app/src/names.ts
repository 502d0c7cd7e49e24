import { hash } from 'node:crypto';
import type { WebApp } from './resource.ts';

/** Server pods and migration pods have different labels, so that the Service never sends a request to a migration. */
export const serverLabel = 'apps.windlass.dev/server';
export const migrationLabel = 'apps.windlass.dev/migration';

/**
 * Returns a name that is valid for a Service and as a label value. It is the WebApp's own name, unless that is too
 * long, has a dot or starts with a digit. For example, `shop.example.com` gives `app-shop-example-com-<digest>`.
 */
export function nameOf({ metadata: { name } }: WebApp): string {
  if (/^[a-z][a-z0-9-]{0,62}$/.test(name)) return name;
  return `app-${name.replaceAll('.', '-').slice(0, 48)}-${hash('sha256', name).slice(0, 10)}`;
}

export function configNameOf(app: WebApp): string {
  return `${nameOf(app)}-config`;
}

export function serverLabels(app: WebApp): Record<string, string> {
  return { [serverLabel]: nameOf(app) };
}
