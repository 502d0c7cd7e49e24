import assert from 'node:assert/strict';
import { Namespace, type Kind } from '@windlass/runtime';
import {
  RequestError,
  runCommand,
  type Environment,
  type OperatorPackage,
  type TestNamespace,
} from '@windlass/testing';
import { ignoreNotFoundOrConflict, type Acts, type Scenario } from './scenario.ts';

/** A second namespace of an operator, which is deleted at any moment with a resource in it, and made again. */
export class Guests {
  readonly namespace: TestNamespace;
  readonly #create: NonNullable<Scenario['createGuest']>;

  constructor(home: TestNamespace, create: NonNullable<Scenario['createGuest']>) {
    this.namespace = home.cluster.in(`${home.name}-guest`);
    this.#create = create;
  }

  get acts(): Acts {
    return {
      'create a namespace': () =>
        this.#moveIn().then(
          () => 'guest',
          (error: unknown) => {
            // Nothing can be created in a namespace that is still being deleted.
            if (error instanceof RequestError && error.status === 403) return 'missed';
            throw error;
          },
        ),
      'delete a namespace': () =>
        this.namespace.cluster.delete(Namespace, this.namespace.name).then(() => 'guest'),
    };
  }

  async assertConverged(): Promise<void> {
    const { cluster, name } = this.namespace;
    assert(!(await cluster.find(Namespace, name))?.metadata.deletionTimestamp, `${name} is not gone yet`);
  }

  /**
   * A restore of etcd can make an operator forget the guest's account. So it gets the account back, and then goes. Its
   * namespace is a new one, which gets an account only from an administrator.
   */
  async removeAll(operator: OperatorPackage, env: Environment | undefined): Promise<void> {
    const { namespace } = this;
    await this.#moveOut();
    const kind = await this.#moveIn();
    const guest = await namespace.waitForCondition(kind, 'guest', { type: 'Ready' });
    if (JSON.stringify(guest).includes('earlier namespace')) {
      const args = ['hand-over', '--all', '--yes', `--namespaces=${namespace.name}`];
      const { code, stderr } = await runCommand(namespace.cluster, operator, args, { env });
      assert.equal(code, 0, stderr);
      await namespace.annotate(kind, 'guest', { 'windlass.dev/retry': 'handed over' });
      await namespace.waitForReady(kind, 'guest');
    }
    await this.#moveOut();
  }

  async #moveIn(): Promise<Kind> {
    const { cluster, name } = this.namespace;
    await cluster.namespace({ name }).catch(ignoreNotFoundOrConflict);
    return this.#create(this.namespace);
  }

  async #moveOut(): Promise<void> {
    const { cluster, name } = this.namespace;
    await cluster.delete(Namespace, name).catch(ignoreNotFoundOrConflict);
    await cluster.waitForDeletion(Namespace, name, { timeout: 150_000 });
  }
}
