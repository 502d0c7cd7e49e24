import { access, Ingress, reject, Secret, type Need, type Service, type Workflow } from '@windlass/runtime';
import { Certificate } from './kinds/certificate.ts';
import { nameOf } from './names.ts';
import type { WebApp } from './resource.ts';

const tlsSecretOf = (app: WebApp): string => `${nameOf(app)}-tls`;

/** cert-manager puts this annotation on each Secret that it writes. */
const madeFor = 'cert-manager.io/certificate-name';
const certificateOf = ({ metadata }: Secret): string => metadata.annotations?.[madeFor] ?? '';

/** The Ingress does not wait for the Certificate, because some issuers sign only after they have reached the host. */
export function ownIngress(workflow: Workflow<WebApp>, service: Need<Service>): void {
  workflow.owns('Ingress', Ingress, {
    needs: { service },
    when: ({ primary }) => primary.spec.ingress,
    name: nameOf,
    desired({ primary, when: { host, className } }, { service }) {
      const backend = { service: { name: service.metadata.name, port: { name: 'http' } } };
      return Ingress.of({
        spec: {
          ingressClassName: className,
          rules: [{ host, http: { paths: [{ path: '/', pathType: 'Prefix', backend }] } }],
          tls: primary.spec.tls && [{ hosts: [host], secretName: tlsSecretOf(primary) }],
        },
      });
    },
  });
}

/** The certificate is either brought by the user or ordered from cert-manager. */
export function awaitCertificate(workflow: Workflow<WebApp>): void {
  workflow.reads('TlsSecret', Secret, {
    when: ({ primary: { spec } }) => spec.tls && spec.tls.issuer === undefined,
    name: ({ primary }) => tlsSecretOf(primary),
    keep: certificateOf,
  });
  workflow.owns('Certificate', Certificate, {
    needs: { secrets: access(Secret, 'get') },
    // Of the Secret, it reads only an annotation.
    showInPlan: true,
    // A cluster without cert-manager holds up only those who ask for a certificate.
    optional: true,
    // What `when` returns switches the dependent on, and is passed to `desired`.
    when: ({
      primary: {
        spec: { ingress, tls },
      },
    }) => ingress && tls?.issuer !== undefined && { host: ingress.host, issuer: tls.issuer },
    name: nameOf,
    async desired({ primary, when: { host, issuer } }, { secrets }) {
      const [name, secretName] = [nameOf(primary), tlsSecretOf(primary)];
      const owner = await secrets.get(secretName, certificateOf);
      if (owner !== undefined && owner !== name)
        reject(
          'Conflict',
          `cert-manager did not make Secret ${secretName} for this WebApp, and would replace its key. To go on serving it, remove spec.tls.issuer. Or save a copy of the Secret and annotate it with ${madeFor}=${name}`,
        );
      // Never a ClusterIssuer, which signs with credentials from outside the namespace.
      const issuerRef = { kind: 'Issuer', name: issuer };
      return Certificate.of({ spec: { secretName, dnsNames: [host], issuerRef } });
    },
    ready({ metadata, status }) {
      const ready = status?.conditions?.find(
        ({ type, observedGeneration }) => type === 'Ready' && observedGeneration === metadata.generation,
      );
      return ready?.status === 'True' || (ready?.message ?? 'cert-manager has yet to issue the certificate');
    },
  });
}
