import { ConfigMap, controller, reject, Secret } from '@windlass/runtime';
import { asksFor } from './annotations.ts';
import { expiring, gaugeSettings, watchExpiry } from './expiry.ts';
import { infoOf } from './info.ts';
import { outputsPatch } from './outputs.ts';
import { namesSecret, patchCertificate, patchDestinationCA } from './route-certificates.ts';
import { Route } from './route.ts';
import { configMapTrustStore, keyStore, trustStore } from './stores.ts';

const secretOptsIn = asksFor('generate-java-keystores', 'generate-cert-info', 'generate-cert-expiry-alert');

/** If the Secret has no room for every output, the earlier ones win. So the stores come before the text. */
const secretOutputs = [keyStore, trustStore, infoOf('tls.crt'), infoOf('ca.crt')];

export const secrets = controller(
  Secret,
  (workflow) => {
    // These keys hold public text, so the runtime need not redact their values from logs and Events.
    workflow.nonSecretKeys('tls.crt.info', 'ca.crt.info');
    // This step is only a gate: its `when` switches the two dependents below on or off.
    const tls = workflow.step('Type', {
      when({ primary: { type, metadata } }) {
        if (type === 'kubernetes.io/tls') return true;
        if (!secretOptsIn(metadata)) return false;
        return reject('InvalidSpec', 'Its annotations work only on a Secret of the type kubernetes.io/tls');
      },
      run: () => undefined,
    });
    workflow.patchesPrimary('Outputs', {
      needs: { tls },
      desired: (pass) => outputsPatch(pass, secretOutputs),
    });
    workflow.step('Expiry', { needs: { tls }, run: watchExpiry });
    workflow.alert(expiring);
  },
  // `select` sees only metadata, which lacks the Secret's type. So `--all-certificates` has to select every Secret.
  { plan: true, select: (metadata, use) => secretOptsIn(metadata) || use(gaugeSettings).allCertificates },
);

export const configMaps = controller(
  ConfigMap,
  (workflow) => {
    workflow.patchesPrimary('Outputs', { desired: (pass) => outputsPatch(pass, [configMapTrustStore]) });
  },
  { select: asksFor('generate-java-truststore') },
);

export const routes = controller(
  Route,
  (workflow) => {
    patchCertificate(workflow);
    patchDestinationCA(workflow);
  },
  // Only OpenShift has Routes. Elsewhere this controller waits, and the other two run.
  { select: namesSecret, optional: true },
);
