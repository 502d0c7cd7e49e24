import { assertTlsSettings } from '@windlass/credentials';
import { service, SettingsError } from '@windlass/runtime';
import { Pool } from './server/pool.ts';
import { settings } from './settings.ts';

/** The connection to the directory, and the settings that say what resources may ask of it. */
export const ldap = service({
  settings,
  open({ urls, tls, ca, bindDn, bindPassword, ...rest }, _log, { reportServer }) {
    assertTlsSettings('LDAP', { tls, ca });
    if (tls === 'off' && urls.some(({ protocol }) => protocol === 'ldaps:'))
      throw new SettingsError('LDAP_TLS is off, but LDAP_URL is ldaps://. Change one of them');
    const servers = urls.map((url) => ({ url, tls, ca }));
    // All URLs share one series. The pool leaves a spare server alone, so a series for it could stay at 0 for ever.
    const name = urls.map(({ href }) => href).join();
    const pool = new Pool(servers, { dn: bindDn, password: bindPassword }, (isUp) =>
      reportServer(name, isUp),
    );
    return { ...rest, urls, tls, ca, pool };
  },
  close: ({ pool }) => pool.close(),
});
