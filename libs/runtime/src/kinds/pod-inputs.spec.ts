import { expect, test } from '@jest/globals';
import { inputsOf } from './pod-inputs.ts';

test('every place in which a pod names a Secret or ConfigMap is found', () => {
  const items = [{ key: 'b', path: 'b' }];
  const inputs = inputsOf({
    initContainers: [{ name: 'init', envFrom: [{ configMapRef: { name: 'all', optional: true } }] }],
    containers: [
      {
        name: 'app',
        env: [
          { name: 'A', valueFrom: { secretKeyRef: { name: 'one', key: 'a' } } },
          { name: 'B', value: 'plain' },
        ],
      },
    ],
    volumes: [
      { name: '1', secret: { secretName: 'files', items } },
      { name: '2', projected: { sources: [{ configMap: { name: 'projected' } }] } },
      { name: '3', csi: { driver: 'any', nodePublishSecretRef: { name: 'storage' } } },
      { name: '4', emptyDir: {} },
    ],
    imagePullSecrets: [{ name: 'registry' }],
  });

  expect(inputs).toEqual([
    { kind: 'ConfigMap', name: 'all', optional: true, as: 'variables' },
    { kind: 'Secret', name: 'one', keys: ['a'], optional: false, as: 'variables' },
    { kind: 'Secret', name: 'files', keys: ['b'], optional: false, as: 'files' },
    { kind: 'ConfigMap', name: 'projected', optional: false, as: 'files' },
    { kind: 'Secret', name: 'storage', optional: false, as: 'login' },
    { kind: 'Secret', name: 'registry', optional: true, as: 'login' },
  ]);
});
