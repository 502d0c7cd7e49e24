import { apiServer, type Operator } from '@windlass/runtime';
import { webApps } from './controller.ts';
import { validation } from './webhook.ts';

export const operator: Operator = {
  name: 'web-app',
  controllers: [webApps],
  webhooks: [validation],
  // The service and the permissions are for reading a failed migration's log. All other RBAC is derived from
  // the workflow.
  services: [apiServer],
  permissions: [
    { group: '', resource: 'pods', namespaced: true, verbs: ['list'] },
    { group: '', resource: 'pods/log', namespaced: true, verbs: ['get'] },
  ],
};
