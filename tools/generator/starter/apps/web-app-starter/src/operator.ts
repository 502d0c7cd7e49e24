import type { Operator } from '@windlass/runtime';
import { webApps } from './controller.ts';

export const operator: Operator = { name: 'web-app-starter', controllers: [webApps] };
