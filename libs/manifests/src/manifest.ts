/** One Kubernetes object, as `kubectl apply` takes it. */
export interface Manifest {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
  };
  [field: string]: unknown;
}

/** The labels of everything that installs an operator. They also select its pods. */
export function labelsOf({ name }: { name: string }): Record<string, string> {
  return { 'app.kubernetes.io/name': name };
}

/** Where an operator is installed. */
export interface Placement {
  /** The namespace of its pods, ServiceAccount and Lease. Default: the operator's name. */
  namespace?: string;
}
