import { quote, type Certificate } from '@windlass/certificates';
import { reject, Secret, type Handle, type Metadata, type Workflow } from '@windlass/runtime';
import { isOn, prefix, annotationValue } from './annotations.ts';
import { withFallback } from './fallback.ts';
import { Route } from './route.ts';
import { certificatesIn, identityIn, isBlank } from './sources.ts';

/**
 * For each annotation that names a Secret, the values of `spec.tls.termination` with which OpenShift allows its
 * fields.
 */
const terminations = {
  'certs-from-secret': ['edge', 'reencrypt'],
  'destinationCA-from-secret': ['reencrypt'],
};

export function namesSecret(metadata: Metadata): boolean {
  return Object.keys(terminations).some((annotation) => annotationValue(metadata, annotation));
}

/** Sets the key and certificates that the router presents to clients. They change together, or not at all. */
export function patchCertificate(workflow: Workflow<Route>): void {
  workflow.patchesPrimary('Certificate', {
    needs: { secret: secretNamedBy(workflow, 'CertificateSecret', 'certs-from-secret') },
    async desired(pass, { secret }) {
      const written = pass.ours.spec?.tls;
      const onProblem = { consequence: `Cannot use Secret ${secret.metadata.name}`, fallback: written };
      const tls = await withFallback(pass, onProblem, () => {
        const { key, chain } = identityIn(secret);
        const fields = { key: key.pem, certificate: textOf(chain) };
        if (!isOn(pass.current.metadata, 'inject-CA', true)) return fields;

        // ca.crt is optional. But if it goes missing while the certificate stays the same, `certificatesIn` throws, and
        // the Route keeps its CA. A new certificate drops the old CA, which may not have issued it.
        const needsCA = written?.caCertificate && fields.certificate === pass.current.spec.tls?.certificate;
        if (isBlank(secret, 'ca.crt') && !needsCA) return fields;
        return { ...fields, caCertificate: textOf(certificatesIn(secret, 'ca.crt')) };
      });
      return tls && Route.patch({ spec: { tls } }, { takeOver: true });
    },
  });
}

/** Sets the CAs with which the router verifies the pods behind it. */
export function patchDestinationCA(workflow: Workflow<Route>): void {
  workflow.patchesPrimary('DestinationCA', {
    needs: { secret: secretNamedBy(workflow, 'DestinationSecret', 'destinationCA-from-secret') },
    async desired(pass, { secret }) {
      const written = pass.ours.spec?.tls;
      const onProblem = { consequence: `Cannot use Secret ${secret.metadata.name}`, fallback: written };
      const tls = await withFallback(pass, onProblem, () => ({
        destinationCACertificate: textOf(certificatesIn(secret, 'ca.crt')),
      }));
      return tls && Route.patch({ spec: { tls } }, { takeOver: true });
    },
  });
}

/**
 * Reads the Secret that an annotation names. While the annotation is unset or does not fit the Route's termination,
 * `when` returns `undefined`, and the runtime removes the fields that were written from the Secret.
 */
function secretNamedBy(
  workflow: Workflow<Route>,
  id: string,
  annotation: keyof typeof terminations,
): Handle<Secret> {
  const allowed = terminations[annotation];
  return workflow.reads(id, Secret, {
    when({ primary: { metadata, spec }, warn }) {
      const name = annotationValue(metadata, annotation);
      if (!name || allowed.includes(spec.tls?.termination ?? '')) return name;
      const needed = `spec.tls.termination to be ${allowed.join(' or ')}`;
      warn('InvalidSpec', `The annotation ${prefix}${annotation} needs ${needed}`);
      return undefined;
    },
    name({ when: name }) {
      if (/^[a-z0-9][a-z0-9.-]{0,252}$/.test(name)) return name;
      const advice = "Write the name of one Secret in the Route's own namespace";
      return reject('InvalidSpec', `The annotation ${prefix}${annotation} holds ${quote(name)}. ${advice}`);
    },
  });
}

function textOf(certificates: Certificate[]): string {
  return certificates.map(({ pem }) => pem).join('');
}
