import { withRules } from '@windlass/runtime';
import { schemas } from '@windlass/runtime/schemas';
import { z } from 'zod';

export const command = z.array(z.string().max(4096)).min(1).max(64);

const files = withRules(z.record(z.string(), z.string().max(32_768)).meta({ maxProperties: 32 }), {
  rule: 'self.all(name, size(name) <= 253)',
  message: "a file's name may have 253 characters",
});

// A budget of zero would keep the cluster's administrators from draining a node.
const podCountOrPercentage = withRules(schemas.intOrString, {
  rule: "type(self) == int ? self > 0 : self.matches('^([1-9][0-9]?|100)%$')",
  message: 'must be a number from 1 up, or a share from 1% to 100%',
});

const migration = z.object({
  command: command.describe('What to run in the new image.'),
  timeoutSeconds: z.int().min(1).max(86_400).default(600).describe('It fails if it has not ended by then.'),
  ttlSecondsAfterFinished: z.int32().min(0).optional().describe('When to delete the Job after its end.'),
});

const ingress = z.object({
  host: schemas.dnsSubdomain.describe('The host name to serve.'),
  className: schemas.dnsSubdomain.optional().describe("The IngressClass. Default: the cluster's."),
});

const tls = z.object({
  issuer: schemas.dnsSubdomain
    .optional()
    .describe('A cert-manager Issuer in this namespace. Default: you bring the Secret <name>-tls.'),
});

// With keys, a server-side apply in v1alpha1 can remove one entry.
const byName = { 'x-kubernetes-list-type': 'map', 'x-kubernetes-list-map-keys': ['name'] };

export const spec = z.object({
  image: z
    .string()
    .max(512)
    .regex(/^[!-~]+$/)
    .describe('The image of the application and its migration.'),
  command: command.optional().describe("What the pods run. Default: the image's entry point."),
  replicas: z.int().min(0).max(1000).default(1).describe('How many pods to run.'),
  port: z.int().min(1).max(65_535).default(8080).describe('The port on which the pods serve HTTP.'),
  readinessPath: z.string().max(1024).regex(/^\//).optional().describe('Answers once a pod is ready.'),
  config: files.default({}).describe('Files for /etc/config, by name. A change replaces the pods.'),
  env: z.array(schemas.EnvVar).max(64).meta(byName).optional().describe('Variables, as in a container.'),
  envFrom: z.array(schemas.EnvFromSource).max(16).optional().describe('Sources of more variables.'),
  resources: schemas.ResourceRequirements.optional().describe('Requests and limits of each pod.'),
  tolerations: z.array(schemas.Toleration).max(64).optional().describe('Taints that the pods tolerate.'),
  runAsUser: z.int32().min(1).optional().describe("Needed unless the image's USER is a number above 0."),
  maxUnavailable: podCountOrPercentage.default('25%').describe('How many pods may be evicted at a time.'),
  migration: migration.optional().describe('A Job that must succeed before each image is rolled out.'),
  ingress: ingress.optional().describe('Makes the application reachable from outside the cluster.'),
  tls: tls.optional().describe("Serves the Ingress's host over TLS."),
});

/** All that shapes a server: its image, command, port, variables, files and so on. */
export const Release = spec.omit({
  replicas: true,
  maxUnavailable: true,
  migration: true,
  ingress: true,
  tls: true,
});
export type Release = z.output<typeof Release>;
