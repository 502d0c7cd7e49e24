import { runOperator } from '@windlass/runtime';
import { operator } from './operator.ts';

await runOperator(operator);
