import { expect, test } from '@jest/globals';
import { Inbox, RecentWrites } from './inbox.ts';

const at = (version) => ({
  apiVersion: 'v1',
  kind: 'Secret',
  metadata: { name: 'a', uid: 'a', resourceVersion: version },
});
const change = (before, after) => ({ key: 'x/a', before: before && at(before), after: after && at(after) });

function triggersAfter(during) {
  const triggers: unknown[] = [];
  const inbox = new Inbox({ wake: (trigger) => triggers.push(trigger) }, new RecentWrites());
  inbox.passStarted();
  during(inbox);
  inbox.passEnded();
  return triggers;
}

test('our own write causes no pass, even when its event overtakes its response', () => {
  const triggers = triggersAfter((inbox) => {
    inbox.receive(change('1', '2'));
    inbox.wrote(at('2'), false);
    inbox.wrote(at('2'), true);
    inbox.receive(change('2', undefined));
  });
  expect(triggers).toEqual([]);
});

test("somebody else's change right after our write is not swallowed", () => {
  const triggers = triggersAfter((inbox) => {
    inbox.receive(change('1', '2'));
    inbox.receive(change('2', '3'));
    inbox.wrote(at('2'), false);
  });
  expect(triggers).toEqual([{ cause: 'changed', object: 'Secret x/a' }]);
});
