import type { Connection } from '../client/connection.ts';
import type { Transport } from '../client/transport.ts';
import type { RunningController } from '../controller/running-controller.ts';
import { kindId } from '../kinds/kind.ts';
import type { ServiceHost } from '../settings/service.ts';

/** What the runtime's own services get besides. */
export interface RuntimeHost extends ServiceHost {
  connection: Connection;
  transport: Pick<Transport, 'credentials' | 'text'>;
}

export function triggerFor(controllers: RunningController[]): ServiceHost['trigger'] {
  return (kind, primary) => {
    const ofKind = controllers.filter(({ definition }) => kindId(definition.kind) === kindId(kind));
    if (ofKind.length === 0)
      throw new Error(`No controller reconciles ${kind.kind}, so it has no pass to trigger`);
    const { name, namespace } = typeof primary === 'string' ? { name: primary } : primary;
    if (kind.namespaced !== Boolean(namespace))
      throw new Error(
        `To trigger a ${kind.kind}, give its name ${kind.namespaced ? 'and' : 'and no'} namespace`,
      );
    return ofKind.map((controller) => controller.trigger({ name, namespace })).includes(true);
  };
}
