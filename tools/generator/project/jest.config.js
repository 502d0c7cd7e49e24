export default {
  roots: ['src', 'e2e'],
  testMatch: ['**/*.spec.ts'],
  extensionsToTreatAsEsm: ['.ts'],
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc: { parser: { syntax: 'typescript' }, target: 'esnext' } }],
  },
  setupFilesAfterEnv: ['@windlass/testing/jest'],
  // Longer than a few waits of 60 s, so that a wait times out first and explains itself.
  testTimeout: 240_000,
  maxWorkers: 2,
};
