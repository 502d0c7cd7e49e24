import preset from '../jest.preset.js';

const onKind = process.env.WINDLASS_BACKEND === 'kind';

export default {
  ...preset,
  testEnvironment: '@windlass/testing/jest-environment',
  setupFilesAfterEnv: ['@windlass/testing/jest'],
  // A spec's name says if it can run on only one back end.
  testPathIgnorePatterns: [
    '/node_modules/',
    onKind ? '\\.(faults|local)\\.spec\\.ts$' : '\\.kind\\.spec\\.ts$',
    ...(process.env.WINDLASS_LEAVE_OUT_SLOW ? ['\\.slow\\.[^/]*$'] : []),
  ],
  // Longer than a few waits of 60 s, so that a wait times out first and explains itself.
  testTimeout: 240_000,
  // On kind each test may start two pods.
  maxConcurrency: onKind ? 4 : 8,
};
