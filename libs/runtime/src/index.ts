export * from './kinds/built-in.ts';
export * from './kinds/custom-resource.ts';
export * from './kinds/kind.ts';
export * from './kinds/secret.ts';
export * from './kinds/wire.ts';
