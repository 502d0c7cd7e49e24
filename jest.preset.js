/** What unit tests and e2e tests have in common. Jest needs `--experimental-vm-modules` for it. */
export default {
  testEnvironment: 'node',
  testMatch: ['**/*.spec.ts'],
  modulePathIgnorePatterns: ['/dist/', '/\\.nx/'],
  extensionsToTreatAsEsm: ['.ts'],
  testTimeout: 60_000,
  maxWorkers: 2,
  // On a busy machine, Node needs more than Jest's half second to end a worker that has no work left.
  workerGracefulExitTimeout: 10_000,
  transform: {
    '\\.ts$': ['@swc/jest', { swcrc: false, jsc: { parser: { syntax: 'typescript' }, target: 'esnext' } }],
  },
};
