import { service, setting, type OperatorService } from '@windlass/runtime';
import { z } from 'zod';

const lengthAdvice = 'a whole number from 16 to 128';

/** The flags `--installation` and `--password-length`. List it in the operator's `services`. */
export const accountSettings: OperatorService<{ installation: string; passwordLength: number }> = service({
  settings: {
    installation: setting.flag(
      'installation',
      z
        .string()
        .toLowerCase()
        .regex(
          /^[a-z0-9][a-z0-9._-]{0,62}$/,
          'must be up to 63 letters, digits, dots, dashes and underscores',
        ),
      { description: 'Names this cluster, so that several can share a server. It must never change.' },
    ),
    passwordLength: setting.flag(
      'password-length',
      z
        .string()
        .transform(Number)
        .refine(
          (length) => Number.isInteger(length) && length >= 16 && length <= 128,
          `must be ${lengthAdvice}`,
        ),
      { description: `The length of generated passwords: ${lengthAdvice}.`, default: '32' },
    ),
  },
  open: (values) => values,
});
