import { Secret, secretText } from '@windlass/runtime';
import { PostgresDatabase } from '../../apps/postgres-database/src/resource.ts';
import { server } from '../../e2e/postgres-database/server.ts';
import type { Chapter } from './chapter.ts';

export const servers = [server];

export const chapter: Chapter = async (stage) => {
  const postgres = await stage.server('PostgreSQL', server);
  await stage.startOperator({ env: await postgres.install() });
  const namespace = await stage.applyExample('orders.yaml');

  await stage.step('The PostgresDatabase is Ready', async () => {
    await namespace.waitForReady(PostgresDatabase, 'orders');
    return namespace.kubectl(['get', 'postgresdatabase', 'orders']);
  });
  const { username: user, password, database } = secretText(await namespace.get(Secret, 'orders-secret'));

  await stage.step('Log in with the Secret, and create a table', async () => {
    await postgres.query("CREATE TABLE items AS SELECT 'anchor' AS name", { user, password, database });
    return JSON.stringify(await postgres.query('SELECT name FROM items', { user, password, database }));
  });
  await stage.step('That role cannot enter the database that holds the claims', () =>
    postgres.query('SELECT 1', { user, password, database: 'windlass' }).then(
      () => Promise.reject(new Error('It was let in')),
      (error: unknown) => (error as Error).message,
    ),
  );

  return ['kubectl -n demo describe postgresdatabase orders'];
};
