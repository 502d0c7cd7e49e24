import preset from './jest.preset.js';

/** The unit tests: every spec that stands beside its source. */
export default {
  ...preset,
  roots: ['libs', 'apps', 'tools'],
  // The starter's spec runs in the operators that are generated from it.
  testPathIgnorePatterns: ['/node_modules/', '/tools/generator/starter/'],
  testTimeout: 60_000,
  maxWorkers: 2,
};
