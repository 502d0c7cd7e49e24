import type { Measure, Salvaged, Workflow } from '@windlass/runtime';
import type { RotationStatus } from './status.ts';

const lastRotation: Measure = {
  name: 'windlass_password_last_rotation_timestamp_seconds',
  help: "When the resource's oldest password was set",
};
const nextRotation: Measure = {
  name: 'windlass_password_next_rotation_timestamp_seconds',
  help: "When the resource's next scheduled rotation is due",
};

/**
 * Declares the gauges of the last and the next rotation. Each shows the earliest time among the resource's stored
 * statuses, of which there is one for each Secret. So an overdue rotation shows even while the server is down.
 */
export function rotationGauges<P>(
  workflow: Workflow<P>,
  statusesOf: (primary: Salvaged<P>) => readonly (RotationStatus | undefined)[],
): void {
  const earliest = (field: 'lastRotationTime' | 'nextRotationTime') => (primary: Salvaged<P>) => {
    const times = statusesOf(primary)
      .map((status) => Date.parse(status?.[field] ?? ''))
      .filter(Number.isFinite);
    return times.length > 0 ? Math.min(...times) / 1000 : undefined;
  };
  workflow.gauge(lastRotation, earliest('lastRotationTime'));
  workflow.gauge(nextRotation, earliest('nextRotationTime'));
}
