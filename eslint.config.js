import js from '@eslint/js';
import nx from '@nx/eslint-plugin';
import jest from 'eslint-plugin-jest';
import { defineConfig, globalIgnores } from 'eslint/config';
import typescript from 'typescript-eslint';
import noImportCycles from './tools/lint/no-import-cycles.js';

/** The runtime's layers, lowest first. Each imports only from those before it. */
const layers = [
  'time',
  'kinds',
  'schemas',
  'outcome',
  'telemetry',
  'settings',
  'fields',
  'client',
  'cache',
  'objects',
  'pass',
  'report',
  'ownership',
  'dependents',
  'workflow',
  'controller',
  'versions',
  'webhooks',
  'operator',
  'process',
  'plan',
  'commands',
];

/** Which projects may import which, by their Nx tags. */
const depConstraints = [
  { sourceTag: '*', onlyDependOnLibsWithTags: ['type:lib'] },
  { sourceTag: 'layer:runtime', onlyDependOnLibsWithTags: [] },
];

/** `allow` lists the relative imports into other projects that these files may have. */
const boundaries = (files, ...allow) => ({
  files: [files],
  plugins: { '@nx': nx },
  rules: { '@nx/enforce-module-boundaries': ['error', { depConstraints, allow }] },
});
const anOperatorsSource = '^(\\.\\./)+apps/[^/]+/src/';

const clientNode = {
  regex: '^@kubernetes/client-node',
  allowTypeImports: true,
  message: 'The runtime uses only its types: see docs/architecture.md.',
};

const forbid = (files, ...patterns) => ({
  files: [files],
  rules: {
    '@typescript-eslint/no-restricted-imports': ['error', { patterns: [clientNode, ...patterns] }],
  },
});

export default defineConfig(
  globalIgnores(['**/dist/', '.nx/']),
  js.configs.recommended,
  {
    files: ['**/*.{js,mjs}'],
    languageOptions: { globals: { process: 'readonly', console: 'readonly', URL: 'readonly' } },
  },
  {
    files: ['**/*.ts'],
    extends: [typescript.configs.strictTypeChecked, typescript.configs.stylisticTypeChecked],
    // One program for all projects. With one each, `eslint .` would run out of memory.
    languageOptions: { parserOptions: { project: 'tsconfig.json', tsconfigRootDir: import.meta.dirname } },
    rules: {
      // The rules on imports do not see a type that is written as `import('…').Type`.
      'no-restricted-syntax': ['error', { selector: 'TSImportType', message: 'Use "import type".' }],
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': [
        'error',
        { ignoreArrowShorthand: true, ignoreVoidReturningFunctions: true },
      ],
      '@typescript-eslint/no-invalid-void-type': ['error', { allowAsThisParameter: true }],
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true, ignoreUsingDeclarations: true },
      ],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    plugins: { windlass: { rules: { 'no-import-cycles': noImportCycles } } },
    rules: { 'windlass/no-import-cycles': 'error' },
  },
  boundaries('{apps,libs}/**/*.{js,ts}'),
  boundaries('tools/**/*.{js,ts}', anOperatorsSource),
  boundaries('tools/demo/*.ts', anOperatorsSource, '^(\\.\\./)+e2e/[^/]+/server\\.ts$'),
  boundaries('e2e/**/*.ts', anOperatorsSource, '^(\\.\\./)+support/'),
  // These run all the operators, and use the helpers of each one's own tests.
  boundaries('e2e/system/**/*.ts', '^(\\.\\./)+(?!\\.\\./|libs/|tools/)'),
  // It checks the runtime's private functions against a real API server.
  boundaries('e2e/runtime/fields/fields.spec.ts', '^(\\.\\./)+libs/runtime/src/fields/'),
  { ...forbid('libs/runtime/**/*.ts'), ignores: ['libs/runtime/src/kubernetes.ts'] },
  forbid('libs/runtime/src/{errors,json,pem,text}.ts', {
    regex: '^(@windlass/|\\./.*/)',
    message: 'These lie below every layer.',
  }),
  layers.map((layer, index) =>
    forbid(`libs/runtime/src/${layer}/**/*.ts`, {
      regex: `^(@windlass/|\\.\\./(${['index', ...layers.slice(index + 1)].join('|')}))`,
      message: 'A layer imports only from the layers below it.',
    }),
  ),
  forbid('apps/*/src/server/**/*.ts', {
    regex: '^(\\.\\./|@windlass/(?!credentials/driver$))',
    message: 'A driver knows only its server, and @windlass/credentials/driver.',
  }),
  {
    // The benchmark's peers have their own install.
    files: ['tools/bench/peers/*.ts'],
    extends: [typescript.configs.disableTypeChecked],
  },
  {
    files: ['**/*.spec.ts'],
    plugins: { jest },
    rules: {
      'jest/expect-expect': ['error', { assertFunctionNames: ['expect', 'expect*', 'fc.assert'] }],
      'jest/no-disabled-tests': 'error',
      'jest/no-focused-tests': 'error',
      'jest/no-identical-title': 'error',
      'jest/valid-expect': 'error',
      // Tests need no type annotations, so values in them may be untyped.
      '@typescript-eslint/explicit-function-return-type': 'off',
      '@typescript-eslint/no-non-null-assertion': 'off',
      '@typescript-eslint/no-unsafe-argument': 'off',
      '@typescript-eslint/no-unsafe-assignment': 'off',
      '@typescript-eslint/no-unsafe-call': 'off',
      '@typescript-eslint/no-unsafe-member-access': 'off',
      '@typescript-eslint/no-unsafe-return': 'off',
    },
  },
);
