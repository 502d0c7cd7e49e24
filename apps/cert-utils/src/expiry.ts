import {
  milliseconds,
  service,
  setting,
  type Alert,
  type Measure,
  type Pass,
  type Secret,
} from '@windlass/runtime';
import { asksFor, durationOf, isOn } from './annotations.ts';
import { withFallback } from './fallback.ts';
import { certificatesIn } from './sources.ts';

/** Declares the flag `--all-certificates`. */
export const gaugeSettings = service({
  settings: {
    allCertificates: setting.toggle('all-certificates', {
      description: 'Publish the gauges of every TLS Secret, annotated or not. It then fetches every Secret',
    }),
  },
  open: (settings) => settings,
});

// The gauges and the Event's reason have cert-utils-operator's names, so that its users' alert rules keep working.
const reason = 'Certs Soon to Expire';
const issueTime: Measure = {
  name: 'certutils_certificate_issue_time',
  help: "The latest start of validity in a Secret's chain, in seconds since the epoch",
  controllerLabel: false,
};
const expiryTime: Measure = {
  name: 'certutils_certificate_expiry_time',
  help: "The earliest end of validity in a Secret's chain, in seconds since the epoch",
  controllerLabel: false,
};

export const expiring: Alert = {
  alert: 'WindlassCertificateExpiring',
  expr: (scope) => `min by (namespace, name) (${expiryTime.name}{${scope}}) - time() < 7 * 86400`,
  for: '15m',
  severity: 'warning',
  summary: 'The certificate in a Secret is about to expire',
  description: 'A certificate in {{ $labels.namespace }}/{{ $labels.name }} has less than 7 days left.',
};

/** Sets a TLS Secret's gauges. If the Secret asks for an expiry alert, also warns when its expiry is near. */
export async function watchExpiry(pass: Pass<Secret>): Promise<void> {
  const { metadata } = pass.primary;
  const outcome = await pass.attempt(async () => {
    const chain = certificatesIn(pass.primary, 'tls.crt');
    const expiries = chain.map(({ expires }) => expires);
    const expiry = Math.min(...expiries);
    pass.measure(issueTime, Math.max(...chain.map(({ starts }) => starts)) / 1000);
    pass.measure(expiryTime, expiry / 1000);
    if (isOn(metadata, 'generate-cert-expiry-alert'))
      await warnIfExpiring(pass, `Certificate ${expiries.indexOf(expiry) + 1} of tls.crt`, expiry);
  });
  if (outcome.state === 'failed') throw outcome.error;
  // Without an alert, either the outputs report a broken tls.crt, or the Secret never opted in and gets no Event.
  if (outcome.state !== 'ready' && asksFor('generate-cert-expiry-alert')(metadata))
    pass.warn(outcome.reason, `Cannot watch for expiry: ${outcome.message}`);
}

async function warnIfExpiring(pass: Pass<Secret>, certificate: string, expiry: number): Promise<void> {
  const threshold = await durationOr(pass, 'cert-soon-to-expire-threshold', '2160h');
  const every = await durationOr(pass, 'cert-soon-to-expire-check-frequency', '1h', '5s');
  // This annotation is validated but not used. `wakeAt` starts a pass exactly at the threshold, so nothing polls.
  await durationOr(pass, 'cert-expiry-check-frequency', '168h');

  const warnFrom = expiry - threshold;
  if (pass.now < warnFrom) {
    pass.wakeAt(warnFrom);
    return;
  }
  const hasExpired = pass.now >= expiry;
  if (!hasExpired) pass.wakeAt(expiry);
  const verb = hasExpired ? 'expired' : 'expires';
  pass.warn(reason, `${certificate} ${verb} at ${new Date(expiry).toISOString()}. Renew it`, { every });
}

/** A malformed duration gets a Warning and counts as the default, so that a typo cannot silence the alert. */
function durationOr(pass: Pass<Secret>, name: string, byDefault: string, minimum?: string): Promise<number> {
  const fallback = milliseconds(byDefault);
  const read = (): number => durationOf(pass.primary.metadata, name, minimum) ?? fallback;
  return withFallback(pass, { consequence: `Using ${byDefault}`, fallback }, read);
}
