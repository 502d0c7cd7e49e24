import { service, setting } from '@windlass/runtime';
import { z } from 'zod';

/** The way to the external system of the fixtures: see `support/ledger.ts`. */
export const ledger = service({
  settings: {
    url: setting.env('LEDGER_URL', z.url(), { description: "The ledger's address" }),
    token: setting.secret('LEDGER_TOKEN', { description: 'Who we are to the ledger' }),
  },
  open:
    ({ url, token }) =>
    async (method: 'GET' | 'PUT' | 'DELETE', key: string, signal?: AbortSignal, body?: string) => {
      const headers = { authorization: token() };
      const response = await fetch(`${url}/${key}`, { method, headers, body, signal });
      const text = await response.text();
      // As careless as a real driver, whose errors quote the statement and the credentials.
      if (response.status >= 500) throw new Error(`${token()} could not ${method} ${body ?? key}: ${text}`);
      return response.ok ? text : undefined;
    },
});
