import {
  keyOf,
  NotWatchedError,
  service,
  setting,
  wait,
  type Access,
  type ConfigMap,
  type KubeObject,
  type Pass,
  type Secret,
} from '@windlass/runtime';
import { annotations, consentOf, sourcesOf, type Source } from './annotations.ts';
import { parsePem, textOf, type Certificate, type Contents } from './pem.ts';

export const policy = service({
  settings: {
    allowAnySource: setting.toggle('allow-any-source', {
      description:
        "Let a target take the ca.crt of a source in another namespace without that source's consent",
    }),
  },
  open: (settings) => settings,
});

interface Readers {
  secrets: Pick<Access<Secret>, 'get'>;
  configMaps: Pick<Access<ConfigMap>, 'get'>;
}

/** All that is kept of a source. Its private key is not. */
interface Offer {
  consent: string[];
  /** Nothing if there is no `ca.crt`. */
  contents: Contents | undefined;
}

/** The certificates of all the target's sources. If one is unusable it waits: half a bundle would break clients. */
export async function readSources(pass: Pass<KubeObject>, readers: Readers): Promise<Certificate[]> {
  const { namespace } = pass.primary.metadata;
  const certificates: Certificate[] = [];
  for (const source of sourcesOf(pass.primary.metadata)) {
    const title = `${source.kind} ${keyOf(source)}`;
    const offer = await offerOf(source, readers);
    const needsConsent = namespace && namespace !== source.namespace && !pass.use(policy).allowAnySource;
    // One message for both, or a target could find out which Secrets another namespace has.
    if (needsConsent && !offer?.consent.some((allowed) => allowed === namespace || allowed === '*'))
      wait(`${title} does not exist, or does not list ${namespace} in its annotation ${annotations.consent}`);

    const { contents } = offer ?? wait(`${title} does not exist. Create it`);
    if (!contents) wait(`${title} has no key ca.crt. Add it`);
    if (contents.problem) wait(`The ca.crt of ${title} cannot be injected: ${contents.problem}`);
    certificates.push(...contents.certificates);
  }
  return certificates;
}

async function offerOf(source: Source, { secrets, configMaps }: Readers): Promise<Offer | undefined> {
  try {
    if (source.kind === 'Secret') return await secrets.get(source, secretOffer);
    return await configMaps.get(source, configMapOffer);
  } catch (error) {
    if (!(error instanceof NotWatchedError)) throw error;
    return wait(`${source.kind} ${keyOf(source)} is in a namespace that the injector does not watch`);
  }
}

function secretOffer({ metadata, data }: Secret): Offer {
  return { consent: consentOf(metadata), contents: parseBinary(data?.['ca.crt']) };
}

function configMapOffer({ metadata, data, binaryData }: ConfigMap): Offer {
  const text = data?.['ca.crt'];
  const contents = text === undefined ? parseBinary(binaryData?.['ca.crt']) : parsePem(text);
  return { consent: consentOf(metadata), contents };
}

function parseBinary(base64: string | undefined): Contents | undefined {
  return base64 === undefined ? undefined : parsePem(textOf(Buffer.from(base64, 'base64')));
}
