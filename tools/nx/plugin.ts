/** Gives projects their tags, and the targets that Nx's own plugins do not infer. See docs/workspace.md. */
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { CreateNodes, ProjectConfiguration, TargetConfiguration } from '@nx/devkit';

type Project = Omit<ProjectConfiguration, 'root'>;

const inWorkspace = (...paths: string[]): string[] => paths.map((path) => `{workspaceRoot}/${path}`);

function operator(name: string): Project {
  const generated = ['{deploy,overlays}/**/*.yaml', 'README.md', 'Dockerfile', '.dockerignore'];
  return {
    projectType: 'application',
    tags: ['type:app'],
    targets: {
      build: {
        command: `node tools/build/main.ts ${name}`,
        cache: true,
        inputs: ['production', '^production', ...inWorkspace('libs/manifests/src/**/*', 'tools/build/*')],
        outputs: ['{projectRoot}/dist'],
      },
      manifests: {
        command: `node tools/manifests/main.ts ${name}`,
        cache: true,
        inputs: [
          'production',
          '^production',
          ...inWorkspace(
            'libs/manifests/src/**/*',
            'tools/{build,manifests}/*',
            'tools/generator/samples.ts',
          ),
        ],
        outputs: generated.map((path) => `{projectRoot}/${path}`),
      },
      serve: { command: `node tools/dev/main.ts ${name}`, continuous: true },
      image: { command: `docker build --tag localhost/${name}:dev {projectRoot}`, dependsOn: ['build'] },
    },
  };
}

function suite(name: string, testsAnOperator: boolean): Project {
  return {
    name: `${name}-e2e`,
    projectType: 'application',
    tags: ['type:e2e'],
    // Its specs run the operator's bundle, which no import shows.
    implicitDependencies: testsAnOperator ? [name] : [],
    targets: {
      e2e: {
        command: `node tools/e2e/project.ts ${name}`,
        dependsOn: ['^build'],
        cache: true,
        inputs: [
          'default',
          '^production',
          'alsoReads',
          ...inWorkspace('tools/{build,dev,e2e,setup}/*', 'e2e/jest.config.js', 'jest.preset.js'),
          // Progress goes to stderr, which Nx would hash too.
          { runtime: 'PATH="node_modules/.bin:$PATH" node tools/e2e/versions.ts 2>/dev/null' },
        ],
      },
      // Two runs would share the kept cluster, if there is one.
      'e2e-kind': { command: `node tools/e2e/kind.ts e2e/${name}/`, parallelism: false },
    },
  };
}

/** Nx's own plugins infer a target from each of these files. A project that lacks the file gets this target. */
const fallbackTargets: Record<string, Record<string, TargetConfiguration>> = {
  'package.json': { lint: { command: 'eslint {projectRoot}' } },
  'tsconfig.json': { typecheck: { command: 'tsc --project tsconfig.source.json' } },
  'jest.config.js': { test: { command: 'jest --roots {projectRoot}' } },
};

function projectAt(root: string, exists: (path: string) => boolean): Project {
  const name = basename(root);
  const library: Project = { projectType: 'library', tags: ['type:lib'] };
  const isSuite = root.startsWith('e2e/');
  const project = isSuite
    ? suite(name, exists(`apps/${name}/package.json`))
    : root.startsWith('apps/')
      ? operator(name)
      : library;
  for (const [file, targets] of Object.entries(fallbackTargets)) {
    if (!exists(`${root}/${file}`) && !(isSuite && targets.test))
      project.targets = { ...project.targets, ...targets };
  }
  return project;
}

export const createNodes: CreateNodes = [
  '{{apps,libs}/*/package.json,e2e/*/**/*.spec.ts}',
  (files, _options, { workspaceRoot }) =>
    files.map((file) => {
      const root = file.split('/', 2).join('/');
      const project = projectAt(root, (path) => existsSync(join(workspaceRoot, path)));
      return [file, { projects: { [root]: project } }];
    }),
];
