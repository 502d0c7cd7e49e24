import { customResource } from '@windlass/runtime';
import { z } from 'zod';

/** The benchmark's resource. Every contender turns it into one owned Secret and a Ready status. */
export const Widget = customResource({
  group: 'bench.windlass.dev',
  version: 'v1',
  kind: 'Widget',
  spec: z.object({ greeting: z.string().default('hello') }),
});
