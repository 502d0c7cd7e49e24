import { segment } from '../client/client.ts';
import { service, type OperatorService } from '../settings/service.ts';
import type { RuntimeHost } from './service-host.ts';

/** Reads from the API server what is no watched object, such as a pod's log. */
export interface ApiServer {
  /** Returns the text of the response. Give each step of the path by itself, so that it is escaped. */
  get(path: string[], query: Record<string, string>, signal: AbortSignal): Promise<string>;
}

/** List it in the operator's `services`, and the rights that it needs in `permissions`. */
export const apiServer: OperatorService<ApiServer> = service({
  settings: {},
  optional: true,
  open: (_settings, _log, host): ApiServer => ({
    get: (steps, query, signal) => {
      const path = `/${steps.map(segment).join('/')}?${new URLSearchParams(query).toString()}`;
      return (host as RuntimeHost).transport.text({
        method: 'GET',
        path,
        accept: 'application/json, */*',
        signal,
      });
    },
  }),
});
