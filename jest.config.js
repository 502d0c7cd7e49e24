import preset from './jest.preset.js';

/** The unit tests: every spec that stands beside its source. */
export default { ...preset, roots: ['libs', 'apps', 'tools'], testTimeout: 60_000, maxWorkers: 2 };
