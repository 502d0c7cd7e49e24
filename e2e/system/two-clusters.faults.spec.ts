/** What only clusters of our own can show about accounts: two that are alive at once, and the deletion of a CRD. */
import { describe, expect, test } from '@jest/globals';
import { CustomResourceDefinition, Secret, secretText } from '@windlass/runtime';
import { runCommand, startControlPlane, uniqueName } from '@windlass/testing';
import { subject as ldapSubject } from '../ldap-account/subject.ts';
import { subjectOn } from '../mysql-schema/subject.ts';

const subjects = await Promise.all([subjectOn('mysql'), ldapSubject()]);
const crds = subjects.flatMap(({ operator }) => operator.crds);
const clusters = await Promise.all([startControlPlane({ crds }), startControlPlane({ crds })]);

describe.each(subjects)('$operator.name', ({ operator, kind, secretName, server }) => {
  const name = uniqueName('team');
  const spec = { deletionPolicy: 'Delete' };
  const keysIn = async (namespace) => secretText(await namespace.get(Secret, secretName('shop')));

  test.concurrent(
    'two clones do not take turns, and the deletion of the CRD leaves the account working',
    async () => {
      const [production, clone] = await Promise.all(clusters.map((cluster) => cluster.namespace({ name })));
      await using _ = await production.startOperator(operator, { env: server.env });
      await using other = await clone.startOperator(operator, { env: server.env });
      const shows = async (namespace, reason) => {
        await namespace.annotate(kind, 'shop', { touched: uniqueName('now') });
        await namespace.waitForCondition(kind, 'shop', { type: 'Ready', reason });
      };
      await production.create(kind, 'shop', { spec });
      await shows(production, 'Reconciled');
      const keys = await keysIn(production);
      await server.addData(keys);
      await clone.create(kind, 'shop', { spec });
      await shows(clone, 'Conflict');

      // With the Secret, the clone is a restore. Production has the same password, and still does not take it back.
      const { metadata, data } = await production.get(Secret, secretName('shop'));
      await clone.create(Secret, metadata.name, { metadata: { annotations: metadata.annotations }, data });
      await shows(clone, 'Reconciled');
      await shows(production, 'Conflict');

      const env = { ...server.env, WINDLASS_NAMESPACES: name };
      expect(
        await runCommand(production.cluster, operator, ['hand-over', '--all', '--yes'], { env }),
      ).toMatchObject({ code: 0 });
      await shows(production, 'Reconciled');
      await shows(clone, 'Conflict');
      await clone.delete(kind, 'shop');
      await clone.waitForDeletion(kind, 'shop');
      await other.stop();

      const crd = `${kind.plural}.${kind.group}`;
      await production.cluster.delete(CustomResourceDefinition, crd);
      await production.cluster.waitForDeletion(CustomResourceDefinition, crd);
      expect((await production.get(Secret, metadata.name)).metadata.ownerReferences).toBeUndefined();
      expect([await keysIn(production), await server.canLogIn(keys), await server.hasData(keys)]).toEqual([
        keys,
        true,
        true,
      ]);
    },
  );
});
