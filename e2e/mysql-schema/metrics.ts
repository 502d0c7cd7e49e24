import { expect } from '@jest/globals';
import type { RunningOperator } from '@windlass/testing';
import type { Tenant } from './tenant.ts';

/** Each series of `windlass_external_server_up`, by the server's name. */
export async function serversUp(operator: RunningOperator): Promise<Record<string, number>> {
  const { samples } = await operator.metrics();
  const series = samples.filter(({ name }) => name === 'windlass_external_server_up');
  return Object.fromEntries(series.map(({ labels, value }) => [labels.server ?? '', value]));
}

/** A resource's rotation gauges, in the form that status has. A time is `undefined` if its series is absent. */
async function rotationGauges(
  operator: RunningOperator,
  tenant: Tenant,
): Promise<Record<string, string | undefined>> {
  const { samples } = await operator.metrics();
  const own = samples.filter(
    ({ labels }) => labels.namespace === tenant.namespace.name && labels.name === tenant.name,
  );
  const time = (metric: string): string | undefined => {
    const sample = own.find(({ name }) => name === metric);
    return sample && new Date(Math.round(sample.value * 1000)).toISOString();
  };
  return {
    lastRotationTime: time('windlass_password_last_rotation_timestamp_seconds'),
    nextRotationTime: time('windlass_password_next_rotation_timestamp_seconds'),
  };
}

/** It waits, because a pass sets its gauges after it has written the status. */
export async function expectGauges(
  operator: RunningOperator,
  tenant: Tenant,
  times: Record<string, string | undefined>,
): Promise<void> {
  await tenant.namespace.eventually(async () =>
    expect(await rotationGauges(operator, tenant)).toEqual(times),
  );
}
