export { crds } from './crd/crds.ts';
export { deployFiles } from './deploy-files.ts';
export type { Manifest } from './manifest.ts';
export { rbac, type Placement } from './rbac.ts';
