/** Answers an AdmissionReview by running a hook. */
import { z } from 'zod';
import type { Client } from '../client/client.ts';
import { describeError } from '../errors.ts';
import { idsOfVersions } from '../kinds/custom-resource.ts';
import { kindId } from '../kinds/kind.ts';
import { isSecret } from '../kinds/secret.ts';
import { keyOf, type KubeObject } from '../kinds/wire.ts';
import { Deadline } from '../time/deadline.ts';
import { parsedOrSalvaged } from '../objects/parsing.ts';
import { publishable } from '../report/message.ts';
import type { UseService } from '../settings/service.ts';
import type { Logs } from '../telemetry/log.ts';
import { currentRedactor, Redactor } from '../telemetry/redaction.ts';
import type { Clock } from '../time/clock.ts';
import { inVersionOf } from '../versions/convert.ts';
import { mayHaveLargeIntegers, parseExactly } from './exact-json.ts';
import type { Admission, Operation, Webhook } from './hook.ts';
import { mutate } from './mutation.ts';
import { LiveReader } from './reads.ts';
import { allText, anyObject, HttpError, requestIn, type Handler } from './review.ts';
import { validate } from './validation.ts';

export interface AdmissionOptions {
  client: Pick<Client, 'get' | 'pages'>;
  clock: Clock;
  logs: Logs;
  use: UseService;
  secretSettings: ReadonlySet<string>;
  /** Called for each hook that throws or is late. */
  failed: () => void;
}

const admissionRequest = z.object({
  uid: z.string(),
  operation: z.enum(['CREATE', 'UPDATE', 'DELETE']).transform((text) => text.toLowerCase() as Operation),
  namespace: z.string().optional(),
  userInfo: z.object({
    username: z.string().default(''),
    groups: z.custom<string[]>((groups) => Array.isArray(groups) && allText(groups)).default([]),
  }),
  object: anyObject.nullish(),
  oldObject: anyObject.nullish(),
  dryRun: z.boolean().default(false),
});

export function admissionHandler(webhook: Webhook, options: AdmissionOptions): Handler {
  const { kind, path, type } = webhook;
  const { client, clock, logs, use, secretSettings } = options;

  return async (body, text) => {
    // A mutation can move a value, and must then send it as it came.
    const exact = type === 'mutating' && mayHaveLargeIntegers(text) ? parseExactly(text) : body;
    const request = requestIn(exact, 'AdmissionReview', admissionRequest);
    const { uid, operation, userInfo: user, dryRun } = request;
    const sent = (operation === 'delete' ? request.oldObject : request.object) as KubeObject | undefined;
    if (!sent || !idsOfVersions(kind).includes(kindId(sent)))
      throw new HttpError(400, `${path} takes a ${kindId(kind)}, and the request has none`);
    // While a release that stores another version rolls out, its configuration reaches our replicas too.
    const inOurVersion = (object: KubeObject): KubeObject => inVersionOf(kind, object, kind.version);
    const stored = (operation === 'update' ? request.oldObject : undefined) as KubeObject | undefined;
    const old = stored ? inOurVersion(stored) : undefined;

    const home = kind.namespaced ? request.namespace : undefined;
    const redactor = new Redactor(secretSettings);
    for (const object of [sent, old]) if (object && isSecret(object)) redactor.learn(object);
    const { name = '' } = sent.metadata as { name?: string };
    const log = logs(redactor.redact, () => ({
      webhook: path,
      object: keyOf({ name, namespace: home }),
      request: uid,
    }));
    const clean = (message: string): string => publishable(message, redactor.redact);
    const deadline = new Deadline(clock, webhook.timeout, 'The hook');
    const { signal } = deadline;
    const warnings = new Set<string>();
    const admission: Omit<Admission<KubeObject>, 'object'> = {
      ...{ operation, user, dryRun, signal, log, use },
      old: old && parsedOrSalvaged(kind, old),
      now: clock.now(),
      // The API server drops a warning that has a line break.
      warn: (message) => void warnings.add(clean(message).replaceAll(/\p{Cc}+/gu, ' ')),
    };
    const readers = Object.entries(webhook.reads).map(
      ([key, read]) => [key, new LiveReader(read, { client, home, signal, redactor })] as const,
    );
    const copyOf = (object: KubeObject): KubeObject => {
      const blanks = { name, uid: '', resourceVersion: '', ...(home && { namespace: home }) };
      const own = structuredClone({ ...object, metadata: { ...blanks, ...object.metadata } });
      own.metadata.creationTimestamp ||= '';
      return own;
    };
    const ask = async (object: KubeObject): Promise<unknown> =>
      currentRedactor.run(redactor, () =>
        webhook.hook({ ...admission, object }, Object.fromEntries(readers)),
      );

    try {
      const verdict = await deadline.within<{ allowed: boolean }>(() =>
        type === 'mutating'
          ? mutate(kind, sent, { copyOf, ask })
          : validate(kind, inOurVersion(sent), { operation, ask: (object) => ask(copyOf(object)), clean }),
      );
      log.debug('Request answered', { operation, allowed: verdict.allowed, user: user.username, dryRun });
      const response = { uid, ...verdict, warnings: [...warnings] };
      return { apiVersion: 'admission.k8s.io/v1', kind: 'AdmissionReview', response };
    } catch (error) {
      options.failed();
      log.error('The hook failed', { error });
      // An error, and not a refusal, so that the API server applies the failure policy.
      throw new HttpError(500, clean(describeError(error)));
    } finally {
      deadline.end();
    }
  };
}
