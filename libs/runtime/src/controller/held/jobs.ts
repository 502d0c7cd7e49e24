import { Job } from '../../kinds/built-in.ts';
import { finalizerName, ownerLabel } from '../../kinds/stored-names.ts';
import { addressOf, keyOf, type KubeObject } from '../../kinds/wire.ts';
import { annotatedOwnerOf, controllerOf } from '../../ownership/whose.ts';
import type { Environment } from '../../pass/environment.ts';
import type { Definition } from '../definition.ts';
import type { TurnEnd } from '../queue.ts';
import { Holder, ignoreMissingCrd, lookAgain } from './holder.ts';

/** Lets the deleted Job of a run go once its owner is gone. Until then, the owner's passes see to it. */
export class HeldJobs extends Holder {
  constructor(definition: Definition, environment: Environment) {
    super(definition, environment, Job, finalizerName(environment.operator, definition.name));
  }

  protected noticed({ metadata }: KubeObject): void {
    if (metadata.deletionTimestamp) this.queue.add(keyOf(metadata), undefined, 'fresh');
  }

  protected async review(key: string): Promise<TurnEnd> {
    const job = this.cache.known(addressOf(key));
    if (!job?.metadata.deletionTimestamp || !this.isHeld(job)) return {};
    if (!(await this.#hasLostItsOwner(job))) return lookAgain;
    await this.letGo(job);
    return {};
  }

  async #hasLostItsOwner(job: KubeObject): Promise<boolean> {
    const { cache, client } = this.environment;
    const { kind } = this.definition;
    const named = annotatedOwnerOf(job)?.replace(/^[^/]*\//, '');
    const controller = controllerOf(job);
    const namespace = kind.namespaced ? job.metadata.namespace : undefined;
    const address = controller ? { name: controller.name, namespace } : named && addressOf(named);
    if (!address) return true;
    const uid = controller?.uid ?? job.metadata.labels?.[ownerLabel];
    // An owner that is being deleted without our finalizer gets no cleanup, and may itself wait for the Job.
    const looksAfterIt = (owner: KubeObject | undefined): boolean =>
      !!owner &&
      owner.metadata.uid === (uid ?? owner.metadata.uid) &&
      (!owner.metadata.deletionTimestamp || this.needsCleanup(owner));
    if (looksAfterIt(cache.of(kind).known(address))) return false;
    return !looksAfterIt(await client.get(kind, address).catch(ignoreMissingCrd));
  }
}
