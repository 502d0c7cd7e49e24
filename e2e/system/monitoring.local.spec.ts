import { expect, test } from '@jest/globals';
import { sharedCluster, sharedMySQL, TcpProxy } from '@windlass/testing';
import { createAdmin, through } from '../mysql-schema/admin.ts';
import { Tenant } from '../mysql-schema/tenant.ts';
import { app } from '../support/app.ts';
import { shippedWith, startPrometheus, type Rule } from './prometheus.ts';

const [cluster, mysql] = await Promise.all([sharedCluster(), sharedMySQL()]);
const [mysqlSchema, webApp] = await Promise.all([shippedWith('mysql-schema'), shippedWith('web-app')]);

/** The metrics that these rules read. Prometheus makes `up` itself. */
function metricsIn(rules: Rule[]) {
  const names = rules.flatMap(({ expr }) => expr.match(/\w+(?=\{)/g) ?? []);
  return [...new Set(names)].filter((name) => name !== 'up');
}

const declaredIn = ({ text }: { text: string }) => text.match(/(?<=^# TYPE )\w+/gm);

test.concurrent('Prometheus alerts when mysql-schema loses its server', async () => {
  const namespace = await cluster.namespace();
  await using proxy = await TcpProxy.start(mysql.address);
  await using operator = await namespace.startOperator(await app('mysql-schema'), {
    env: through(proxy, await createAdmin(mysql)),
    flags: ['--leader-elect'],
  });
  const { endpoint, rules } = mysqlSchema;
  const { port } = await operator.waitForLog({ msg: 'Serving metrics' });
  // The rules run as shipped, except that they do not wait for minutes. alerts.local.spec.ts covers the waits.
  const impatient = rules.map((rule) => ({ ...rule, for: undefined }));
  await using prometheus = await startPrometheus(
    { port: Number(port), namespace: 'ops' },
    endpoint,
    impatient,
  );
  const tenant = new Tenant(mysql, namespace);
  await tenant.provision({ rotation: { every: '720h' } });
  expect(declaredIn(await operator.metrics())).toEqual(expect.arrayContaining(metricsIn(rules)));

  proxy.refuse();
  proxy.resetConnections();
  await tenant.touch();

  const install = { job: 'mysql-schema/mysql-schema', namespace: 'ops' };
  await namespace.eventually(() => {
    expect(prometheus.fired()).toContainEqual({
      ...install,
      alertname: 'WindlassExternalServerDown',
      severity: 'critical',
      server: 'default',
    });
    expect(prometheus.fired()).toContainEqual({
      ...install,
      namespace: namespace.name,
      alertname: 'WindlassResourcesNotReady',
      severity: 'warning',
      controller: 'mysqlschema',
      reason: 'Failed',
    });
  });
});

test.concurrent('an operator with webhooks exports the metrics of its further alerts', async () => {
  const common = metricsIn(mysqlSchema.rules);
  const further = metricsIn(webApp.rules).filter((name) => !common.includes(name));
  const namespace = await cluster.namespace();
  await using operator = await namespace.startOperator(await app('web-app'));

  expect(further).not.toEqual([]);
  expect(declaredIn(await operator.metrics())).toEqual(expect.arrayContaining(further));
});
