import preset from '../jest.preset.js';

export default {
  ...preset,
  setupFilesAfterEnv: ['@windlass/testing/jest'],
  // Longer than a few waits of 60 s, so that a wait times out first and explains itself.
  testTimeout: 240_000,
  maxWorkers: 2,
  maxConcurrency: 8,
};
