export { crds } from './crd/crds.ts';
export { updateManifests, type UpdateOptions } from './folder.ts';
export type { Manifest } from './manifest.ts';
export { rbac, type Placement } from './rbac.ts';
