import { expect, test } from '@jest/globals';
import { chosenKubernetes } from './kubernetes-version.ts';

function chosenBy(value: string) {
  process.env.WINDLASS_KUBERNETES = value;
  return chosenKubernetes();
}

test('WINDLASS_KUBERNETES takes a minor version or a whole one, and lists the choices for anything else', () => {
  expect(['', '1.31', ' v1.33 ', '1.35.1'].map(chosenBy)).toEqual([undefined, '1.31.4', '1.33.4', '1.35.1']);
  expect(() => chosenBy('latest')).toThrow('Set it to one of 1.31, 1.32, 1.33, 1.34');
});
