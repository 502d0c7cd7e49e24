import type {
  Cluster,
  FaultProxy,
  OperatorOptions,
  OperatorPackage,
  RunningOperator,
  TestNamespace,
} from '@windlass/testing';

/** An operator with a namespace and a fault proxy all to itself. */
export interface Rig extends AsyncDisposable {
  namespace: TestNamespace;
  proxy: FaultProxy;
  operator: RunningOperator;
}

export async function behindProxy(
  cluster: Cluster,
  operatorPackage: OperatorPackage,
  options: OperatorOptions = {},
): Promise<Rig> {
  const [namespace, proxy] = await Promise.all([cluster.namespace(), cluster.startProxy()]);
  const operator = await namespace.startOperator(operatorPackage, { ...options, proxy });
  return {
    namespace,
    proxy,
    operator,
    async [Symbol.asyncDispose]() {
      await operator[Symbol.asyncDispose]();
      await proxy[Symbol.asyncDispose]();
    },
  };
}
