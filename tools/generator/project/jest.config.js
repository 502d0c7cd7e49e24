const onKind = process.env.WINDLASS_BACKEND === 'kind';

export default {
  roots: ['src', 'e2e'],
  testMatch: ['**/*.spec.ts'],
  // A spec's name says if it can run on only one back end.
  testPathIgnorePatterns: [onKind ? '\\.(faults|local)\\.spec\\.ts$' : '\\.kind\\.spec\\.ts$'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc: { parser: { syntax: 'typescript' }, target: 'esnext' } }],
  },
  testEnvironment: '@windlass/testing/jest-environment',
  setupFilesAfterEnv: ['@windlass/testing/jest'],
  // Longer than a few waits of 60 s, so that a wait times out first and explains itself.
  testTimeout: 240_000,
  maxWorkers: 2,
  // On a busy machine, Node needs more than Jest's half second to end a worker that has no work left.
  workerGracefulExitTimeout: 10_000,
  // On kind each test may start two pods.
  maxConcurrency: onKind ? 4 : 5,
};
