/**
 * Status records which schema, users and server the applications use. These checks stop the operator from switching
 * them to other data, as could happen after a restore or a change of settings.
 */
import { assertSameName, assertSameServer } from '@windlass/credentials';
import { reject, type Pass } from '@windlass/runtime';
import { derivedSchemaName, type FurtherUser, type WantedUser } from './names.ts';
import type { AnyPass, MySQLSchema } from './resource.ts';
import { jdbcUrl } from './server/address.ts';
import { existsAndIsOurs, isOurs } from './server/claims.ts';
import { findSchema, type ObservedSchema } from './server/schemas.ts';
import { findServerId } from './server/server-id.ts';

/** Rejects with `Conflict` unless the operator is about to use the schema and users that status names. */
export function assertSameNames(
  pass: Pass<MySQLSchema>,
  schema: ObservedSchema,
  { user, furtherUsers }: { user: WantedUser; furtherUsers: FurtherUser[] },
): void {
  const { spec, status } = pass.primary;
  assertSameName('status.schemaName', {
    recorded: status?.schemaName,
    wanted: isOurs(schema) ? schema.name : (spec.schemaName ?? derivedSchemaName(pass)),
    field: 'spec.schemaName',
  });
  assertSameName('status.userName', { recorded: status?.userName, wanted: user.userName, field: user.field });
  for (const { name, userName, field } of furtherUsers) {
    const recorded = status?.users?.find((each) => each.name === name)?.userName;
    assertSameName(`The account of ${name} in status.users`, { recorded, wanted: userName, field });
  }
}

/** Rejects with `Conflict` if status names a schema whose data this server does not have. */
export function assertSameData(pass: Pass<MySQLSchema>, schema: ObservedSchema, serverId: string): void {
  const { status } = pass.primary;
  if (status?.schemaName === undefined) return;
  assertServerOfStatus(pass, serverId, existsAndIsOurs(schema));
  // We create a missing schema again only if its claim is still there and the address is unchanged. At a new address,
  // the schema may simply not have been copied yet.
  const mayBeMadeAgain = schema.claim.state === 'active' && status.url === jdbcUrl(pass, schema.name);
  if (schema.found === 'nothing' && !mayBeMadeAgain) {
    const advice = 'Restore the schema and its claim. To start empty, create a resource of another name';
    reject(
      'Conflict',
      `The server does not have the schema ${schema.name}, which this resource has used. ${advice}`,
    );
  }
  if (status.serverId !== undefined && status.serverId !== serverId)
    pass.warn(
      'ServerChanged',
      `This is another server than before. It has ${schema.name} and its claim, so that copy is used`,
    );
}

/**
 * Wraps the `observe` of each external dependent. During deletion, when the preflight does not run, it rejects with
 * `Conflict` on another server than status names. That server would look clean already, and the real users would be left
 * working.
 */
export async function onSameServer<T>(pass: AnyPass, observe: () => Promise<T>): Promise<T> {
  if (pass.primary.metadata.deletionTimestamp) {
    const { claim } = await findSchema(pass);
    const serverId = await findServerId(pass);
    assertServerOfStatus(pass, serverId, claim.state === 'active');
    // We accepted this new server because it has our claim. Cleanup deletes that claim, so store the new id now, or a
    // later pass of the same deletion would reject the server.
    if ((pass.primary.status?.serverId ?? serverId) !== serverId) await pass.checkpoint({ serverId });
  }
  return observe();
}

function assertServerOfStatus(pass: AnyPass, serverId: string, isClaimed: boolean): void {
  const { serverId: recorded, schemaName, url } = pass.primary.status ?? {};
  if (recorded !== undefined) assertSameServer('status.serverId', { recorded, found: serverId, isClaimed });
  // The first release recorded only the server's address.
  else if (schemaName)
    assertSameServer('status.url', { recorded: url, found: jdbcUrl(pass, schemaName), isClaimed });
}
