import type { Operator } from '@windlass/runtime';
import { secretWatches } from './controller.ts';

export const operator: Operator = { name: 'secret-watcher', controllers: [secretWatches] };
