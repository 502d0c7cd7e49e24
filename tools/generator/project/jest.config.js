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
  // Jest skips the clean-up of a file in which -t picks no test, and would wait for its operator for ever.
  forceExit: process.argv.some((arg) => /^(-t|--testNamePattern)/.test(arg)),
};
